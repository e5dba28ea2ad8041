import type pg from "pg";
import { withConnection } from "./connect.js";
import { WATCH_CONNECTION } from "./settings.js";
import { readPostgresUrl } from "./url.js";

/** What the URL and the server behind it allow. */
export interface Host {
  config: pg.ClientConfig;
  connectionLimit: number;
  canWatchConnection: boolean;
}

// A limit of -1 stands for none.
const READ_HOST = `
  SELECT pg_encoding_to_char(encoding) AS encoding, least(
    nullif(rolconnlimit, -1),
    nullif(datconnlimit, -1),
    current_setting('max_connections')::int - current_setting('superuser_reserved_connections')::int
  ) AS allowed
  FROM pg_roles, pg_database WHERE rolname = session_user AND datname = current_database()`;

export function inspectHost(url: string): Promise<Host> {
  const { config, connectionLimit } = readPostgresUrl(url);
  return withConnection(config, async (client) => {
    const [host] = (await client.query<{ encoding: string; allowed: number }>(READ_HOST)).rows;
    if (host?.encoding !== "UTF8") {
      throw new Error(`its encoding is ${String(host?.encoding)}, and Forgebook needs UTF8`);
    }
    return {
      config,
      connectionLimit: Math.max(1, Math.min(connectionLimit, host.allowed)),
      // Only trying tells. PostgreSQL refuses it before 14 and on Windows, and would fail every query.
      canWatchConnection: await client.query(`SELECT; SET LOCAL ${WATCH_CONNECTION}`).then(
        () => true,
        () => false,
      ),
    };
  });
}
