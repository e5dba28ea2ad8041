import { randomUUID } from "node:crypto";
import { beforeAll, describe, expect, test } from "vitest";
import { type PostgresCluster, startPostgresCluster } from "../../scripts/postgres-cluster.js";
import { openDatabase } from "../../src/db/database.js";
import { insert } from "../../src/db/insert.js";
import { readPostgresUrl } from "../../src/db/postgres/url.js";
import { createPostgresDatabase, queryPostgres } from "../support/database.js";
import { addCampaign, campaignIds, migrate, open, provider, raiseCount } from "./fixtures.js";

test.for([
  ["sslmode=maybe", /sslmode must be one of disable/],
  ["connection_limit=0", /connection_limit must be a whole number/],
  ['schema=a"b', /schema must be a name/],
] as const)("a URL with %s is refused by name", ([option, message]) => {
  expect(() => readPostgresUrl(`postgresql://db/forgebook?${option}`)).toThrow(message);
});

test.for([
  ["db.example/games", "require"],
  ["db.example/games?sslmode=disable", "disable"],
  ["localhost/games?host=db.example", "require"],
  ["localhost/games", "disable"],
  ["[::1]/games", "disable"],
  ["%2Frun%2Fpostgresql/games?sslmode=require", "disable"],
])("%s has the SSL mode %s", ([place, mode]) => {
  const { config } = readPostgresUrl(`postgresql://${place}`, {});
  expect(config.connectionString).toContain(`sslmode=${mode}`);
});

describe.runIf(provider === "postgresql")("on a host", () => {
  let cluster: PostgresCluster;
  beforeAll(async () => {
    cluster = await startPostgresCluster({ ssl: true });
    return () => cluster.destroy();
  });
  const newUrl = async () => (await createPostgresDatabase(cluster.url)).location.postgresUrl;

  /** The URL of a new user, who may create schemas in the database but owns nothing. */
  async function asTenant(url: string, limits = "") {
    const tenant = new URL(url);
    tenant.username = `tenant_${randomUUID().slice(0, 8)}`;
    await queryPostgres(
      url,
      `CREATE ROLE ${tenant.username} LOGIN PASSWORD '${tenant.password}' ${limits};
       GRANT CREATE ON DATABASE ${tenant.pathname.slice(1)} TO ${tenant.username}`,
    );
    return tenant.href;
  }

  test("a Unix socket connects, in each way that pg writes one", async () => {
    const { password, port } = new URL(cluster.url);
    const [user, folder] = [`postgres:${password}`, cluster.socketFolder];
    for (const postgresUrl of [
      `postgresql://${user}@/postgres?host=${folder}&port=${port}&channel_binding=prefer`,
      `postgresql://${user}@${encodeURIComponent(folder)}:${port}/postgres`,
      `socket://${user}@${folder}?db=postgres&port=${port}`,
    ]) {
      expect(await campaignIds((await open({ postgresUrl })).read)).toEqual([]);
    }
  });

  test("a database that isn't UTF-8 is refused untouched", async () => {
    await queryPostgres(
      cluster.url,
      "CREATE DATABASE latin ENCODING LATIN1 LOCALE_PROVIDER libc TEMPLATE template0",
    );
    const postgresUrl = cluster.url.replace(/postgres$/, "latin");
    await expect(openDatabase({ postgresUrl })).rejects.toThrow(/LATIN1, and Forgebook needs UTF8/);
    expect(await queryPostgres(postgresUrl, "SELECT FROM pg_stat_user_tables")).toEqual([]);
  });

  describe("with a self-signed certificate", () => {
    async function isEncrypted(postgresUrl: string) {
      const { read } = await open({ postgresUrl });
      const [row] = await read.$queryRaw<
        { ssl: boolean }[]
      >`SELECT ssl FROM pg_stat_ssl WHERE pid = pg_backend_pid()`;
      return row?.ssl;
    }

    test.for([
      ["", false],
      ["sslmode=disable", false],
      ["sslmode=prefer", true],
      ["sslmode=require", true],
      ["sslmode=require&channel_binding=require", true],
      ["sslmode=no-verify", true],
    ] as const)("%j connects, encrypted: %s", async ([options, encrypted]) => {
      expect(await isEncrypted(`${cluster.url}?${options}`)).toBe(encrypted);
    });

    test.for(["sslmode=verify-ca", "sslmode=verify-full", "sslaccept=strict", "ssl=true"])(
      "%s refuses it",
      async (options) => {
        await expect(isEncrypted(`${cluster.url}?${options}`)).rejects.toThrow(/self-signed/);
      },
    );

    test("sslrootcert trusts it, and verify-full also checks the host's name", async () => {
      const trusting = `${cluster.url}?sslrootcert=${cluster.certificate}&sslmode=`;
      expect(await isEncrypted(`${trusting}verify-ca`)).toBe(true);
      await expect(isEncrypted(`${trusting}verify-full&host=127.0.0.1`)).rejects.toThrow(
        /does not match/,
      );
      expect(await isEncrypted(`${trusting}verify-full&host=localhost`)).toBe(true);
    });
  });

  describe("with a schema in the URL", () => {
    const schemasOfCampaigns = (url: string) =>
      queryPostgres(
        url,
        "SELECT schemaname FROM pg_tables WHERE tablename = 'Campaign' ORDER BY 1",
      );

    test("each schema is a database of its own", async () => {
      const url = await newUrl();
      for (const name of ["Friday's table", "monday"]) {
        const database = await open({ postgresUrl: `${url}?schema=${encodeURIComponent(name)}` });
        await database.write((tx) => addCampaign(tx, name));
        expect(await campaignIds(database.read)).toEqual([name]);
      }
      expect(await schemasOfCampaigns(url)).toEqual([
        { schemaname: "Friday's table" },
        { schemaname: "monday" },
      ]);
    });

    test("another Prisma application is left alone, and start-up advises a schema", async () => {
      const postgresUrl = await newUrl();
      const theirs = {
        name: "20250101_init",
        sql: `CREATE TABLE "Event" (id INT);`,
        checksum: "theirs",
      };
      const inPublic = { postgresUrl: `${postgresUrl}?schema=public` };
      await migrate(inPublic, [theirs]);
      await expect(openDatabase(inPublic)).rejects.toThrow(/another application.*\?schema=/);
      await open({ postgresUrl });
      expect(await schemasOfCampaigns(postgresUrl)).toEqual([{ schemaname: "forgebook" }]);
    });

    test("a user who may not create tables there is told what to do", async () => {
      const postgresUrl = await asTenant(await newUrl());
      await expect(openDatabase({ postgresUrl: `${postgresUrl}?schema=public` })).rejects.toThrow(
        /permission denied.*\?schema=/,
      );
      await (await open({ postgresUrl })).ping();
    });
  });

  test.for(["SQL, DMY", "German", "Postgres, MDY"])(
    "times survive DateStyle %s and a time zone",
    async (style) => {
      const postgresUrl = await newUrl();
      const alter = `ALTER DATABASE ${new URL(postgresUrl).pathname.slice(1)} SET`;
      await queryPostgres(
        postgresUrl,
        `${alter} DateStyle = '${style}'; ${alter} TimeZone = 'Asia/Kathmandu'`,
      );
      const database = await open({ postgresUrl });
      const createdAt = new Date("2026-03-04T23:05:06.789Z");
      await database.write(async (tx) => {
        const written = await tx.campaign.create({
          data: { id: "a", name: "A", houseRules: {}, createdAt },
        });
        expect(written.createdAt).toEqual(createdAt);
        await insert(tx, "Campaign", [{ ...written, id: "b", houseRules: {} }]);
      });
      const query = { where: { createdAt }, select: { createdAt: true } };
      expect(await database.read.campaign.findMany(query)).toEqual([{ createdAt }, { createdAt }]);
      expect(await database.snapshot((tx) => tx.campaign.findFirst(query))).toEqual({ createdAt });
    },
  );

  test("that allows a user three connections, requests wait their turn", async () => {
    const tenant = await asTenant(await newUrl(), "CONNECTION LIMIT 3");
    const database = await open({ postgresUrl: `${tenant}?schema=forgebook` });
    await database.write((tx) => addCampaign(tx, "a"));
    await Promise.all(
      Array.from({ length: 20 }).flatMap(() => [
        database.write((tx) => raiseCount(tx, "a")),
        database.snapshot(campaignIds),
        database.ping(),
      ]),
    );
    expect(await database.read.campaign.findMany()).toMatchObject([{ eventCount: 20 }]);
  });
});
