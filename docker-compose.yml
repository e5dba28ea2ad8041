# Forgebook on PostgreSQL. Put POSTGRES_PASSWORD and ADMIN_TOKEN in a .env file beside this one.
services:
  api:
    build: .
    init: true
    restart: unless-stopped
    stop_grace_period: 30s
    depends_on:
      db:
        condition: service_healthy
    environment:
      # The database is on a network of these two containers alone, and has no certificate.
      DATABASE_URL: postgresql://forgebook@db/forgebook?sslmode=disable
      # Apart from the URL, so that it needs no escaping.
      PGPASSWORD: ${POSTGRES_PASSWORD:?set it in .env to a long random value}
      ADMIN_TOKEN: ${ADMIN_TOKEN:?set it in .env to a long random value}
      CORS_ORIGINS:
      LOG_LEVEL:
      RATE_LIMIT:
      SAMPLE_CAMPAIGN:
      TRUST_PROXY:
      WEBHOOK_ALLOW:
    ports:
      # Docker takes only an IP address here.
      - ${PUBLISH_ADDRESS:-127.0.0.1}:${PORT:-4000}:4000

  db:
    image: postgres:17-bookworm
    restart: unless-stopped
    environment:
      POSTGRES_USER: forgebook
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?set it in .env to a long random value}
    volumes:
      - database:/var/lib/postgresql/data
    healthcheck:
      # Over TCP, as the image's first start runs a temporary server on the socket alone.
      test: [CMD, pg_isready, --host=127.0.0.1, --username=forgebook]
      interval: 5s
      timeout: 5s
      start_period: 30s

volumes:
  database:
