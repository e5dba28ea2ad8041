import type { AddressInfo } from "node:net";
import type { FastifyInstance } from "fastify";
import type { GraphQLSchema } from "graphql";
import { adminSession } from "../campaign/features.js";
import { seedSample } from "../campaign/sample.js";
import { createSignInCode } from "../campaign/seats/sign-in.js";
import { scheduleBackups } from "../db/backups/schedule.js";
import { type DatabaseLocation, openDatabase } from "../db/database.js";
import { discardAbandoned } from "../engine/discard.js";
import { finishUpgrades } from "../engine/upgrade.js";
import { apiSchema } from "../resolvers/schema.js";
import { readItemName } from "../rules/catalogue/item-names.js";
import { DEFAULT_HOUSE_RULES } from "../rules/house-rules.js";
import { itemRules } from "../rules/items/item-rules.js";
import { localUrl, networkUrls } from "./addresses.js";
import { type AppParts, type AppSettings, buildApp } from "./app.js";
import { Metrics } from "./metrics.js";
import { WebhookCourier } from "./webhooks/courier.js";

/** Under the ten seconds that Docker waits before it kills. */
const DRAIN_TIMEOUT_MS = 8_000;
const IDLE_SWEEP_MS = 50;

export interface ServerSettings extends AppSettings {
  /** A function is asked at each request, for a token that may be replaced meanwhile. */
  adminToken: string | (() => string);
  host: string;
  /** 0 takes any free port. */
  port: number;
  database: DatabaseLocation;
  /** Whether an empty database gets the sample campaign. */
  sampleCampaign: boolean;
  /** The private addresses and ranges that webhooks may reach. */
  webhookAllow: string[];
}

/** What tests look through or replace. */
export interface ServerOptions {
  onStatement?: (sql: string) => void;
  logStream?: AppParts["logStream"];
  schema?: GraphQLSchema;
  /** False spares a throwaway database its backups, hourly and on stopping. */
  schedulesBackups?: boolean;
}

export interface RunningServer {
  /** The API's address, ending in /graphql. */
  url: string;
  /** Where other devices find the app, the likeliest first. */
  networkUrls: string[];
  /** A code with which the admin can sign in once. */
  createAdminCode(): Promise<string>;
  /** Finishes the requests in flight, closes the sockets and the database, and backs that up. */
  close(): Promise<void>;
}

export async function startServer(
  settings: ServerSettings,
  {
    onStatement,
    logStream = process.stderr,
    schema = apiSchema,
    schedulesBackups = true,
  }: ServerOptions = {},
): Promise<RunningServer> {
  const metrics = new Metrics();
  const db = await openDatabase(settings.database, { onStatement });
  const { adminToken: given } = settings;
  const admin = {
    ...adminSession(db),
    adminToken: typeof given === "string" ? () => given : given,
  };
  const courier = new WebhookCourier(admin, settings.webhookAllow);
  let app: FastifyInstance | undefined;
  let address: AddressInfo | undefined;
  let finishBackups: (() => Promise<void>) | undefined;
  const findUrls = (): string[] => (address ? networkUrls(address) : []);

  async function close(): Promise<void> {
    if (app) await drain(app);
    await courier.stop();
    admin.feed.close();
    await db.close();
    await finishBackups?.();
  }

  try {
    await finishUpgrades(admin);
    await discardAbandoned(admin);
    if (settings.sampleCampaign) await seedSample(admin);
    // The first name that is looked up in vain builds every index of the catalogue, while all else waits.
    readItemName("Ring of no such thing", itemRules(DEFAULT_HOUSE_RULES).catalogue);
    const served = { ...admin, courier, onCommit: metrics.countCommit, networkUrls: findUrls };
    app = await buildApp(settings, { schema, admin: served, metrics, logStream });
    await app.listen({ host: settings.host, port: settings.port });
    await courier.start(app.log);
    address = app.server.address() as AddressInfo;
    if (schedulesBackups && db.backups) {
      finishBackups = scheduleBackups(db.backups, (err) => {
        app?.log.error({ err }, "A backup failed");
      });
    }
    return {
      url: `${localUrl(address)}graphql`,
      networkUrls: findUrls(),
      createAdminCode: async () => (await createSignInCode(admin, {})).code,
      close,
    };
  } catch (error) {
    await close();
    throw error;
  }
}

async function drain(app: FastifyInstance): Promise<void> {
  // Node closes only the connections that are idle at first, not those that then fall idle.
  const sweep = setInterval(() => {
    app.server.closeIdleConnections();
  }, IDLE_SWEEP_MS);
  const deadline = setTimeout(() => {
    app.server.closeAllConnections();
  }, DRAIN_TIMEOUT_MS);
  await app.close();
  clearInterval(sweep);
  clearTimeout(deadline);
}
