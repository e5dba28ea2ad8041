import assert from "node:assert/strict";
import { randomUUID } from "node:crypto";
import { PrismaBetterSqlite3 } from "@prisma/adapter-better-sqlite3";
import { PrismaPg } from "@prisma/adapter-pg";
import { newId } from "../src/campaign/ids.js";
import type { DatabaseLocation } from "../src/db/database.js";
import { PrismaClient as PostgresClient } from "../src/db/generated/postgresql/client.js";
import { PrismaClient } from "../src/db/generated/sqlite/client.js";
import { type Finding, perSecond, rates, type Work, residentMb } from "./measure.js";
import { mutate, openTable, type Stage, type Table } from "./stage.js";

const CLIENTS = 16;
const STARTING_CP = 10_000_000;

/** All clients at one purse, where they queue for its lock; then each in a campaign of its own. */
export async function spending(stage: Stage): Promise<Finding[]> {
  const location = await stage.database();
  const server = await stage.forgebook(location);
  const prisma = await stockClient(location);
  stage.atEnd(() => prisma.$disconnect());

  const findings: Finding[] = [];
  let peakMb = 0;
  for (const [shape, count] of [
    ["one purse", 1],
    [`${CLIENTS} campaigns`, CLIENTS],
  ] as const) {
    const openTables = (): Promise<Table[]> =>
      Promise.all(Array.from({ length: count }, () => openTable(server, 1)));
    const sampler = setInterval(() => (peakMb = Math.max(peakMb, residentMb(server.pid))), 1_000);
    const { real, baseline } = await rates(CLIENTS, {
      real: spendGold(await openTables()),
      baseline: bareTransaction(prisma, await openTables()),
    });
    clearInterval(sampler);
    findings.push({
      work: `spendGold ÷ bare Prisma, ${shape}, ${stage.databaseName}`,
      figures: `${perSecond(real)} against ${perSecond(baseline)}`,
      result: real / baseline,
      bar: { atLeast: 0.4 },
    });
  }
  return [
    ...findings,
    {
      work: `Resident MB under that load, ${stage.databaseName}`,
      figures: "peak",
      result: peakMb,
      bar: { atMost: 300 },
    },
  ];
}

function spendGold(tables: Table[]): Work {
  return async (client) => {
    const {
      ask,
      characterIds: [ownerId],
    } = tables[client % tables.length] ?? assert.fail();
    const input = { ownerId, amount: "1 cp", memo: "Ale", idempotencyKey: randomUUID() };
    const { purse } = await mutate<{ purse: { balance: { cp: number }; entryCount: number } }>(
      ask,
      "spendGold",
      "GoldInput",
      input,
      "purse { balance { cp } entryCount }",
    );
    assert.ok(purse.entryCount > 1);
    assert.equal(purse.balance.cp, STARTING_CP - (purse.entryCount - 1));
  };
}

/** One update and one insert, on the same tables, with no HTTP or GraphQL in front. */
function bareTransaction(prisma: PrismaClient, tables: Table[]): Work {
  let sequence = 1_000;
  return (client) => {
    const {
      campaignId,
      characterIds: [ownerId],
    } = tables[client % tables.length] ?? assert.fail();
    return prisma.$transaction(async (tx) => {
      await tx.purse.update({ where: { ownerId }, data: { balanceCp: { decrement: 1 } } });
      await tx.event.create({
        data: {
          id: newId(campaignId),
          campaignId,
          sequence: ++sequence,
          batchSequence: sequence,
          kind: "GOLD_SPENT",
          actor: "GM",
          summary: "Ale",
        },
      });
    });
  };
}

/** Prisma's own adapter, as durable as ours. */
async function stockClient(location: DatabaseLocation): Promise<PrismaClient> {
  if ("postgresUrl" in location) {
    return new PostgresClient({
      adapter: new PrismaPg({ connectionString: location.postgresUrl }),
    }) as unknown as PrismaClient;
  }
  const prisma = new PrismaClient({
    adapter: new PrismaBetterSqlite3({ url: location.sqliteFile }),
  });
  await prisma.$executeRaw`PRAGMA synchronous = FULL`;
  return prisma;
}
