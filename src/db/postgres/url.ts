// A PostgreSQL URL as hosts hand it out: with psql's options, or with Prisma's.
import { DatabaseSetupError } from "../errors.js";

export const UNREADABLE_URL =
  "Can't read the PostgreSQL URL. Write it as postgresql://user:password@host:port/database, and percent-encode any symbols in the password.";

export interface PostgresUrl {
  /** URLs for pg, to try in turn. Some SSL modes allow a connection both with and without. */
  connectionStrings: string[];
  schema: string;
  connectionLimit: number;
  saysPgBouncer: boolean;
}

/** What each mode tries, in order. `no-verify` is pg's own. */
const SSL_ATTEMPTS = new Map([
  ["disable", ["disable"]],
  ["allow", ["disable", "require"]],
  ["prefer", ["require", "disable"]],
  ["require", ["require"]],
  ["no-verify", ["prefer"]],
  ["verify-ca", ["verify-ca"]],
  ["verify-full", ["verify-full"]],
]);

const DEFAULT_CONNECTION_LIMIT = 20;

export function readPostgresUrl(url: string, env = process.env): PostgresUrl {
  // An unescaped / ? or # would spill the password into the host and path, which errors do show.
  if (/\/\/[^/?#@]*[/?#][^=]*@/.test(url)) throw new DatabaseSetupError(UNREADABLE_URL);
  const [address = "", ...query] = url.split("?");
  const options = new URLSearchParams(query.join("?"));

  const schema = options.get("schema") || "public";
  // Prisma doesn't escape the name, and PostgreSQL would cut a longer one short.
  if (/["\0]/.test(schema) || Buffer.byteLength(schema) > 63) {
    throw badOption("schema", "a name of up to 63 bytes, with no double quote");
  }
  const connectionLimit = Number(options.get("connection_limit") || DEFAULT_CONNECTION_LIMIT);
  if (!Number.isInteger(connectionLimit) || connectionLimit < 1) {
    throw badOption("connection_limit", "a whole number from 1 up");
  }
  return {
    connectionStrings: sslAttempts(options, env).map((each) => `${address}?${each.toString()}`),
    schema,
    connectionLimit,
    saysPgBouncer: options.get("pgbouncer") === "true",
  };
}

function sslAttempts(options: URLSearchParams, env: NodeJS.ProcessEnv): URLSearchParams[] {
  const authority = options.get("sslrootcert") || env.PGSSLROOTCERT;
  // Without a file, Node's own certificate authorities are trusted.
  const authorityFile = authority === "system" ? undefined : authority;
  // The first is psql's way to ask for that, the second Prisma's, and the third pg's.
  const wantsProof =
    authority === "system" ||
    (options.get("sslaccept") === "strict" && options.get("sslmode") !== "disable") ||
    (["true", "1"].includes(options.get("ssl") ?? "") && !options.has("sslmode"));
  const named = options.get("sslmode") || env.PGSSLMODE || "prefer";
  const modes = SSL_ATTEMPTS.get(wantsProof ? "verify-full" : named);
  if (!modes) throw badOption("sslmode", `one of ${[...SSL_ATTEMPTS.keys()].join(", ")}`);

  return modes.map((mode) => {
    const attempt = new URLSearchParams(options);
    attempt.set("uselibpqcompat", "true");
    // A public authority signs for anyone, so its word counts only with the host's name.
    attempt.set("sslmode", mode === "verify-ca" && !authorityFile ? "verify-full" : mode);
    attempt.set("sslrootcert", authorityFile ?? "");
    return attempt;
  });
}

function badOption(name: string, expected: string): DatabaseSetupError {
  return new DatabaseSetupError(`In the PostgreSQL URL, ${name} must be ${expected}.`);
}
