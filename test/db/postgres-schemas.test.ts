import { describe, expect, test } from "vitest";
import { openDatabase } from "../../src/db/database.js";
import { findPending, READ_HISTORY, readMigrations } from "../../src/db/migrations.js";
import { queryPostgres } from "../support/database.js";
import { campaignIds, migrate, newPostgresUrl, open, provider } from "./fixtures.js";

const shipped = readMigrations("postgresql");
const RELEASES = { "1.0.0": shipped.slice(0, 1), "1.1.0": shipped.slice(0, 7) };

/** A database with one campaign in `public`, as a release left it. */
async function madeBy(release: keyof typeof RELEASES) {
  const url = await newPostgresUrl();
  await migrate({ postgresUrl: `${url}?schema=public` }, RELEASES[release]);
  if (release === "1.0.0") await queryPostgres(url, "UPDATE _prisma_migrations SET logs = NULL");
  await queryPostgres(
    url,
    `INSERT INTO "Campaign" (id, name, "houseRules") VALUES ('old', 'Old', '{}')`,
  );
  return url;
}

const campaignsAt = async (postgresUrl: string) => campaignIds((await open({ postgresUrl })).read);

async function objectsInPublic(url: string) {
  const rows = await queryPostgres(
    url,
    `SELECT typname FROM pg_type
     WHERE typnamespace = 'public'::regnamespace AND typtype IN ('c', 'e') ORDER BY 1`,
  );
  return rows.map(({ typname }) => typname);
}

describe.runIf(provider === "postgresql")("the schema public", () => {
  test("gets nothing of a new database", async () => {
    const url = await newPostgresUrl();
    expect(await campaignsAt(url)).toEqual([]);
    expect(await objectsInPublic(url)).toEqual([]);
  });

  test.for(["1.0.0", "1.1.0"] as const)(
    "loses the tables of %s once, keeps others', and is then refused by that release",
    async (release) => {
      const url = await madeBy(release);
      await queryPostgres(
        url,
        `CREATE TABLE "Notes" (id INT); CREATE TYPE "Mood" AS ENUM ('GRIM')`,
      );
      expect(await Promise.all([url, url].map(campaignsAt))).toEqual([["old"], ["old"]]);
      expect(await objectsInPublic(url)).toEqual(["Mood", "Notes", "_prisma_migrations"]);
      const history: any[] = await queryPostgres(url, READ_HISTORY);
      expect(() => findPending(RELEASES[release], history)).toThrow(/newer release/);
      await expect(campaignsAt(`${url}?schema=public`)).rejects.toThrow(
        /moved to the schema forgebook/,
      );
    },
  );

  test("keeps the tables if the URL names it", async () => {
    const url = await madeBy("1.1.0");
    expect(await campaignsAt(`${url}?schema=public`)).toEqual(["old"]);
    expect(await objectsInPublic(url)).toContain("Campaign");
  });

  test("gives 1.0.0's tables to the schema that its URL named", async () => {
    const url = await madeBy("1.0.0");
    expect(await campaignsAt(`${url}?schema=games`)).toEqual(["old"]);
    await expect(campaignsAt(url)).rejects.toThrow(/moved to the schema games/);
  });

  test("must be named if another database is in the default schema", async () => {
    const url = await madeBy("1.1.0");
    expect(await campaignsAt(`${url}?schema=forgebook`)).toEqual([]);
    await expect(campaignsAt(url)).rejects.toThrow(/both in use/);
  });

  test("is left as it is by a command that only reads", async () => {
    const postgresUrl = await madeBy("1.0.0");
    const before = await objectsInPublic(postgresUrl);
    await expect(openDatabase({ postgresUrl }, { migrate: false })).rejects.toThrow(/only reads/);
    expect(await objectsInPublic(postgresUrl)).toEqual(before);
  });
});
