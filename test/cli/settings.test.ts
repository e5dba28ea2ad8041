import { resolve } from "node:path";
import { expect, it } from "vitest";
import { readSettings } from "../../src/cli/settings.js";

it("has a default for everything, and takes an empty setting as unset", () => {
  expect(readSettings({})).toEqual({
    host: "127.0.0.1",
    port: 4000,
    dataDir: resolve("data"),
    database: { sqliteFile: resolve("data/forgebook.db") },
    adminToken: null,
    corsOrigins: null,
    requestsPerMinute: 3_000,
    trustedProxies: [],
    webhookAllow: [],
    sampleCampaign: true,
    logLevel: "warn",
  });
  expect(readSettings({ PORT: "", DATABASE_URL: "", ADMIN_TOKEN: " " })).toEqual(readSettings({}));
});

it.each([
  [{ PORT: " 8080\r" }, { port: 8080 }],
  [{ RATE_LIMIT: "0" }, { requestsPerMinute: 0 }],
  [{ SAMPLE_CAMPAIGN: "No" }, { sampleCampaign: false }],
  [{ SAMPLE_CAMPAIGN: "0" }, { sampleCampaign: false }],
  [{ LOG_LEVEL: "INFO" }, { logLevel: "info" }],
  [{ ADMIN_TOKEN: "x" }, { adminToken: "x" }],
  [{ CORS_ORIGINS: "*" }, { corsOrigins: null }],
  [
    { CORS_ORIGINS: "https://Table.example:443/, http://localhost:5173,capacitor://localhost" },
    { corsOrigins: ["https://table.example", "http://localhost:5173", "capacitor://localhost"] },
  ],
  [{ TRUST_PROXY: "10.0.0.0/8, ::1" }, { trustedProxies: ["10.0.0.0/8", "::1"] }],
  [{ WEBHOOK_ALLOW: "127.0.0.1,10.1.0.0/16" }, { webhookAllow: ["127.0.0.1", "10.1.0.0/16"] }],
  [{ DATABASE_URL: "postgres://u:p@db/f" }, { database: { postgresUrl: "postgres://u:p@db/f" } }],
  [
    { DATABASE_URL: "postgresql://u@/f?host=/run/postgresql" },
    { database: { postgresUrl: "postgresql://u@/f?host=/run/postgresql" } },
  ],
])("reads %j", (environment, expected) => {
  expect(readSettings(environment)).toMatchObject(expected);
});

it.each([
  ["PORT", "eighty"],
  ["PORT", "65536"],
  ["RATE_LIMIT", "-1"],
  ["RATE_LIMIT", "1.5"],
  ["DATABASE_URL", "mysql://user:hunter2@db/forgebook"],
  ["ADMIN_TOKEN", "hunter2-é"],
  ["CORS_ORIGINS", "table.example"],
  ["CORS_ORIGINS", "localhost:5173"],
  ["CORS_ORIGINS", "https://table.example/app"],
  ["CORS_ORIGINS", "https://*.example"],
  ["TRUST_PROXY", "true"],
  ["TRUST_PROXY", "0.0.0.0/0"],
  ["SAMPLE_CAMPAIGN", "maybe"],
  ["LOG_LEVEL", "loud"],
])("refuses %s=%s in one line that names it and hides its value", (name, value) => {
  const read = () => readSettings({ [name]: value });
  expect(read).toThrow(new RegExp(`^${name} must [^\\n]+$`));
  expect(read).not.toThrow("hunter2");
});
