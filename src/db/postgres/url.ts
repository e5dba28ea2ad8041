// A PostgreSQL URL as hosts hand it out: with psql's options, or with Prisma's.
import pg from "pg";
import { DatabaseSetupError, toSetupError } from "../errors.js";
import { isLoopback } from "../loopback.js";

const UNREADABLE_URL =
  "Can't read the PostgreSQL URL. Write it as postgresql://user:password@host:port/database, and percent-encode any symbols in the password.";

export interface PostgresUrl {
  config: pg.ClientConfig;
  /** Null if the URL names none. */
  schema: string | null;
  connectionLimit: number;
}

/**
 * An unescaped / ? or # would spill the password into the host and path, which errors do show. The
 * sign is an @ outside any option's value. After an earlier @, a host must follow it, as a database's
 * name may hold one.
 */
const SPILLED_PASSWORDS = [
  /\/\/[^/?#@]*:[^/?#@]*(\/[^?]*|#.*|[/?][^=]*)@/s,
  /\/\/[^/?#@]*:[^/?#]*(\/[^?]*|#.*|[/?][^=]*)@[^/?]*[/:]/s,
];

const SSL_MODES = ["disable", "prefer", "require", "no-verify", "verify-ca", "verify-full"];
const DEFAULT_CONNECTION_LIMIT = 20;

export function readPostgresUrl(url: string, env = process.env): PostgresUrl {
  if (SPILLED_PASSWORDS.some((shape) => shape.test(url)))
    throw new DatabaseSetupError(UNREADABLE_URL);
  const [address = "", ...query] = url.split("?");
  const options = new URLSearchParams(query.join("?"));

  const schema = options.get("schema") || null;
  // Prisma doesn't escape the name, and PostgreSQL would cut a longer one short.
  if (schema && (/["\0]/.test(schema) || Buffer.byteLength(schema) > 63)) {
    throw badOption("schema", "a name of up to 63 bytes, with no double quote");
  }
  const connectionLimit = Number(options.get("connection_limit") || DEFAULT_CONNECTION_LIMIT);
  if (!Number.isInteger(connectionLimit) || connectionLimit < 1) {
    throw badOption("connection_limit", "a whole number from 1 up");
  }
  // With this, pg gives the SSL modes the meanings that they have in psql.
  options.set("uselibpqcompat", "true");
  const host = options.get("host") || createClient({ connectionString: address }).host;
  for (const [name, value] of Object.entries(sslOptions(host, options, env))) {
    options.set(name, value);
  }
  const config = {
    connectionString: `${address}?${options.toString()}`,
    enableChannelBinding: ["prefer", "require"].includes(options.get("channel_binding") ?? ""),
    fallback_application_name: "forgebook",
  };
  return { config, schema, connectionLimit };
}

/** A connection that leaves this machine is encrypted, unless the URL says otherwise. */
function sslOptions(
  host: string,
  options: URLSearchParams,
  env: NodeJS.ProcessEnv,
): { sslmode: string; sslrootcert: string } {
  // PostgreSQL offers no SSL on a Unix socket, whose host is a folder.
  if (host.startsWith("/")) return { sslmode: "disable", sslrootcert: "" };
  const authority = options.get("sslrootcert") || env.PGSSLROOTCERT || "";
  // Without a file, Node's own certificate authorities are trusted.
  const sslrootcert = authority === "system" ? "" : authority;
  const named =
    options.get("sslmode") || env.PGSSLMODE || (isLoopback(host) ? "disable" : "require");
  if (!SSL_MODES.includes(named)) throw badOption("sslmode", `one of ${SSL_MODES.join(", ")}`);
  const wantsProof =
    // psql's way to ask for it, Prisma's, and pg's.
    authority === "system" ||
    (options.get("sslaccept") === "strict" && options.get("sslmode") !== "disable") ||
    (["true", "1"].includes(options.get("ssl") ?? "") && !options.has("sslmode")) ||
    // A public authority signs for anyone, so its word counts only with the host's name.
    (named === "verify-ca" && !sslrootcert);
  if (wantsProof) return { sslmode: "verify-full", sslrootcert };
  if (named === "no-verify") return { sslmode: "require", sslrootcert: "" };
  return { sslmode: named === "prefer" ? "require" : named, sslrootcert };
}

/** Throws `DatabaseSetupError` if pg can't read the URL, or a file that it names. */
export function createClient(config: pg.ClientConfig): pg.Client {
  try {
    return new pg.Client(config);
  } catch (error) {
    const isUnreadable = error instanceof TypeError || error instanceof URIError;
    throw isUnreadable
      ? new DatabaseSetupError(UNREADABLE_URL)
      : toSetupError("Can't use the PostgreSQL URL", error);
  }
}

function badOption(name: string, expected: string): DatabaseSetupError {
  return new DatabaseSetupError(`In the PostgreSQL URL, ${name} must be ${expected}.`);
}
