// The settings, read from the environment, where options also go. docs/hosting/server.md lists them.
import { join, resolve } from "node:path";
import { Option } from "commander";
import { z } from "zod";
import type { DatabaseLocation } from "../db/database.js";
import { LOG_LEVELS } from "../server/log-levels.js";
import type { ServerSettings } from "../server/server.js";
import { CommandError } from "./errors.js";

export interface Settings extends Omit<ServerSettings, "adminToken"> {
  dataDir: string;
  /** Null when the server is to keep its own in `dataDir`. */
  adminToken: string | null;
}

function wholeNumber(max: number, error: string): z.ZodType<number, string> {
  return z.string().regex(/^\d+$/, error).transform(Number).pipe(z.number(error).max(max, error));
}

function commaSeparated(element: z.ZodType<string, string>): z.ZodType<string[], string> {
  return z
    .string()
    .transform((list) => list.split(/[\s,]+/).filter(Boolean))
    .pipe(z.array(element));
}

const origin = z.union(
  [
    z.literal("*"),
    z
      .url()
      .regex(/^[\w+.-]+:\/\/[^/*]+\/?$/)
      .transform((url) => (/^https?:/i.test(url) ? new URL(url).origin : url.replace(/\/$/, ""))),
  ],
  "must be origins such as https://example.com, with commas between",
);

const RANGE_FAULT = "must be IP addresses or ranges, such as 10.0.0.0/8";
const addressOrRange = z
  .union([z.ipv4(), z.ipv6(), z.cidrv4(), z.cidrv6()], RANGE_FAULT)
  .refine((range) => !range.endsWith("/0"), RANGE_FAULT);

const ENVIRONMENT = z.object({
  PORT: wholeNumber(65_535, "must be a whole number from 0 to 65535").default(4000),
  HOST: z.string().default("127.0.0.1"),
  DATA_DIR: z.string().default("data"),
  DATABASE_URL: z
    .string()
    .regex(/^(postgres(ql)?:\/\/|socket:)/, "must be a postgresql:// URL, or unset for SQLite")
    .optional(),
  ADMIN_TOKEN: z
    .string()
    .regex(/^[ -~]+$/, "must be plain ASCII, as it is sent in a header")
    .optional(),
  CORS_ORIGINS: commaSeparated(origin).default(["*"]),
  RATE_LIMIT: wholeNumber(1e9, "must be a number of requests a minute, or 0 for no limit").default(
    3_000,
  ),
  TRUST_PROXY: commaSeparated(addressOrRange).default([]),
  WEBHOOK_ALLOW: commaSeparated(addressOrRange).default([]),
  SAMPLE_CAMPAIGN: z.stringbool("must be true or false").default(true),
  LOG_LEVEL: z
    .string()
    .toLowerCase()
    .pipe(z.enum(LOG_LEVELS, `must be one of ${LOG_LEVELS.join(", ")}`))
    .default("warn"),
});

/** An option that stands for a setting, as each shell sets the environment in its own way. */
export function settingOption(
  flags: string,
  setting: keyof typeof ENVIRONMENT.shape,
  description: string,
): Option {
  return new Option(flags, `${description}; overrides ${setting}`).argParser(
    (value) => (process.env[setting] = value),
  );
}

export function readSettings(environment: NodeJS.ProcessEnv = process.env): Settings {
  const env = parseEnvironment(environment);
  const dataDir = resolve(env.DATA_DIR);
  const database: DatabaseLocation =
    env.DATABASE_URL === undefined
      ? { sqliteFile: join(dataDir, "forgebook.db") }
      : { postgresUrl: env.DATABASE_URL };
  return {
    host: env.HOST,
    port: env.PORT,
    dataDir,
    database,
    adminToken: env.ADMIN_TOKEN ?? null,
    corsOrigins: env.CORS_ORIGINS.includes("*") ? null : env.CORS_ORIGINS,
    requestsPerMinute: env.RATE_LIMIT,
    trustedProxies: env.TRUST_PROXY,
    webhookAllow: env.WEBHOOK_ALLOW,
    sampleCampaign: env.SAMPLE_CAMPAIGN,
    logLevel: env.LOG_LEVEL,
  };
}

function parseEnvironment(environment: NodeJS.ProcessEnv): z.output<typeof ENVIRONMENT> {
  // An empty setting is an unset one: Compose passes those on as empty.
  const given = Object.keys(ENVIRONMENT.shape).map((name) => [
    name,
    environment[name]?.trim() || undefined,
  ]);
  const result = ENVIRONMENT.safeParse(Object.fromEntries(given));
  if (result.success) return result.data;
  // The values stay out of the message, as two of them are secrets.
  const faults = result.error.issues.map(({ path, message }) => `${String(path[0])} ${message}.`);
  throw new CommandError([...new Set(faults)].join(" "));
}
