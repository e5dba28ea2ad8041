import type pg from "pg";
import { cantUse, connectByAny } from "./connect.js";
import { isDirect } from "./prepared.js";
import { WATCH_CONNECTION } from "./settings.js";
import { readPostgresUrl } from "./url.js";

/** What the URL and the server behind it allow. */
export interface Host {
  config: pg.ClientConfig;
  connectionLimit: number;
  keepsPreparedStatements: boolean;
  /** True from PostgreSQL 14, but never on Windows. */
  canWatchConnection: boolean;
}

// -1 stands for no limit.
const READ_CONNECTION_LIMIT = `
  SELECT least(
    nullif(rolconnlimit, -1),
    nullif(datconnlimit, -1),
    current_setting('max_connections')::int - current_setting('superuser_reserved_connections')::int
  ) AS allowed
  FROM pg_roles, pg_database WHERE rolname = session_user AND datname = current_database()`;

export async function inspectHost(url: string): Promise<Host> {
  const { connectionStrings, connectionLimit, saysPgBouncer } = readPostgresUrl(url);
  const { client, config } = await connectByAny(connectionStrings);
  try {
    const { rows } = await client.query<{ allowed: number }>(READ_CONNECTION_LIMIT);
    return {
      config,
      connectionLimit: Math.max(1, Math.min(connectionLimit, rows[0]?.allowed ?? Infinity)),
      keepsPreparedStatements: !saysPgBouncer && (await isDirect(client)),
      canWatchConnection: await client.query(`SELECT; SET LOCAL ${WATCH_CONNECTION}`).then(
        () => true,
        () => false,
      ),
    };
  } catch (error) {
    throw cantUse(client, error);
  } finally {
    await client.end();
  }
}
