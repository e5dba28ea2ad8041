// Servers and databases for one benchmark, all on loopback and all removed afterwards.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { dirname, join } from "node:path";
import { createInterface } from "node:readline";
import type { DatabaseLocation } from "../src/db/database.js";
import { createPostgresDatabase, createSqliteDatabase } from "../test/support/database.js";
import { type Ask, clientOf } from "./measure.js";

export const ADMIN_TOKEN = "admin-token-for-the-benchmark";

export interface Server {
  url: string;
  pid: number;
  stop: () => Promise<unknown>;
}

export interface Table {
  campaignId: string;
  characterIds: string[];
  /** Asks with the GM's token, so that each request pays for its look-up. */
  ask: Ask;
  token: string;
}

export class Stage {
  private readonly cleanups: (() => Promise<unknown>)[] = [];

  /** With no URL, its databases are SQLite files. */
  constructor(private readonly postgresUrl?: string) {}

  get databaseName(): string {
    return this.postgresUrl ? "PostgreSQL" : "SQLite";
  }

  atEnd(cleanup: () => Promise<unknown>): void {
    this.cleanups.unshift(cleanup);
  }

  async clear(): Promise<void> {
    for (const cleanup of this.cleanups.splice(0)) await cleanup();
  }

  async database(): Promise<DatabaseLocation> {
    const { location, drop } = await (this.postgresUrl
      ? createPostgresDatabase(this.postgresUrl)
      : createSqliteDatabase());
    this.atEnd(drop);
    return location;
  }

  /** The built server, as `npm start` runs it. */
  forgebook(location: DatabaseLocation, checkout = "."): Promise<Server> {
    const where =
      "sqliteFile" in location
        ? { DATA_DIR: dirname(location.sqliteFile) }
        : { DATABASE_URL: location.postgresUrl };
    return this.process([join(checkout, "dist/cli/main.js"), "serve"], {
      ...where,
      ADMIN_TOKEN,
      PORT: "0",
      RATE_LIMIT: "0",
      SAMPLE_CAMPAIGN: "false",
    });
  }

  /** A Node process that prints its URL when it is ready. */
  async process(args: string[], env: NodeJS.ProcessEnv): Promise<Server> {
    const child = spawn(process.execPath, args, {
      env: { NODE_ENV: "production", NODE_OPTIONS: process.env.NODE_OPTIONS, ...env },
      stdio: ["ignore", "pipe", "inherit"],
    });
    const stop = async (): Promise<unknown> => child.kill() && once(child, "exit");
    this.atEnd(stop);
    for await (const line of createInterface(child.stdout)) {
      const url = /http:\S+\/graphql/.exec(line)?.[0];
      if (url && child.pid) return { url, pid: child.pid, stop };
    }
    throw new Error(`${args.join(" ")} ended before it was ready.`);
  }
}

/** Runs a mutation that must succeed, and returns its payload. */
export async function mutate<Payload>(
  ask: Ask,
  name: string,
  inputType: string,
  input: object,
  selection = "",
): Promise<Payload> {
  const { payload } = await ask<{ payload: Payload & { problems: unknown[] } }>(
    `mutation ($input: ${inputType}!) { payload: ${name}(input: $input) { problems { message } ${selection} } }`,
    { input },
  );
  if (payload.problems.length > 0) throw new Error(JSON.stringify(payload.problems));
  return payload;
}

export async function openTable({ url }: Server, size: number, sheet: object = {}): Promise<Table> {
  const admin = clientOf(url, ADMIN_TOKEN);
  const { campaign } = await mutate<{ campaign: { id: string } }>(
    admin,
    "createCampaign",
    "CreateCampaignInput",
    { name: "Bench" },
    "campaign { id }",
  );
  const campaignId = campaign.id;
  const { token } = await mutate<{ token: string }>(
    admin,
    "createAccessToken",
    "CreateAccessTokenInput",
    { campaignId, role: "GM", label: "GM" },
    "token",
  );
  const characterIds: string[] = [];
  while (characterIds.length < size) {
    const input = {
      campaignId,
      name: `Crafter ${characterIds.length + 1}`,
      classes: [{ name: "Bard", level: 9 }],
      abilities: { dexterity: 16 },
      proficiencies: ["WEAVERS_TOOLS", "JEWELERS_TOOLS", "ARCANA"].map((tool) => ({
        tool,
        expertise: true,
      })),
      spells: ["Fly"],
      startingGold: 100_000,
      ...sheet,
    };
    const { character } = await mutate<{ character: { id: string } }>(
      admin,
      "createCharacter",
      "CreateCharacterInput",
      input,
      "character { id }",
    );
    characterIds.push(character.id);
  }
  return { campaignId, characterIds, ask: clientOf(url, token), token };
}
