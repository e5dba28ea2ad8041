import assert from "node:assert/strict";
import { randomUUID } from "node:crypto";
import type { PrismaClient } from "../src/db/generated/sqlite/client.js";
import { newId } from "../src/engine/ids.js";
import { type Finding, milliseconds, perSecond, rates, residentMb, type Work } from "./measure.js";
import { mutate, openTable, type Stage, type Table } from "./stage.js";
import { stockPrisma } from "./stock-prisma.js";

const CLIENTS = 16;
const MOST_DAYS = 10_000;
const STARTING_CP = 10_000_000;

/** All clients at one purse, where they queue for its lock; then each in a campaign of its own. */
export async function spending(stage: Stage): Promise<Finding[]> {
  const location = await stage.database();
  const server = await stage.forgebook(location);
  const prisma = await stockPrisma(stage, location);

  const findings: Finding[] = [];
  for (const [shape, count] of [
    ["one purse", 1],
    [`${CLIENTS} campaigns`, CLIENTS],
  ] as const) {
    const openTables = (): Promise<Table[]> =>
      Promise.all(Array.from({ length: count }, () => openTable(server, 1)));
    const { real, baseline } = await rates(CLIENTS, {
      real: spendGold(await openTables()),
      baseline: bareTransaction(prisma, await openTables()),
    });
    findings.push({
      work: `spendGold ÷ bare Prisma, ${shape}, ${stage.databaseName}`,
      figures: `${perSecond(real)} against ${perSecond(baseline)}`,
      result: real / baseline,
      bar: { atLeast: 1.2 },
    });
  }
  return [
    ...findings,
    {
      work: `Resident MB under that load, ${stage.databaseName}`,
      figures: "peak",
      result: residentMb(server.pid).peak,
      bar: { atMost: 250 },
    },
  ];
}

/** One client, against the built checkout that `RELEASE_1_0_0` names. */
export async function alone(stage: Stage): Promise<Finding[]> {
  const release = process.env.RELEASE_1_0_0;
  if (!release) return [];
  const spendOn = async (checkout: string): Promise<Work> =>
    spendGold([await openTable(await stage.forgebook(await stage.database(), checkout), 1)]);
  const { now, before } = await rates(1, {
    now: await spendOn("."),
    before: await spendOn(release),
  });
  return [
    {
      work: `One client's spendGold, time ÷ 1.0.0's, ${stage.databaseName}`,
      figures: `${milliseconds(now)} against ${milliseconds(before)}`,
      result: before / now,
      bar: { atMost: 1 },
    },
  ];
}

/** What sharing a commit gains. The writes go to each of a campaign's characters in turn. */
export async function writers(stage: Stage): Promise<Finding[]> {
  const server = await stage.forgebook(await stage.database());
  const { ask, characterIds } = await openTable(server, CLIENTS);
  const projectIds = await Promise.all(
    characterIds.map(async (characterId) => {
      const input = { characterId, name: "Mending sails", days: MOST_DAYS };
      const { project } = await mutate<{ project: { id: string } }>(
        ask,
        "startActivity",
        "StartActivityInput",
        input,
        "project { id }",
      );
      return project.id;
    }),
  );
  const keyed =
    (name: string, inputType: string, inputOf: () => object): Work =>
    async () => {
      const input = { ...inputOf(), idempotencyKey: randomUUID() };
      const { event } = await mutate<{ event: object | null }>(
        ask,
        name,
        inputType,
        input,
        "event { id }",
      );
      assert.ok(event);
    };
  let turn = 0;
  const writes = {
    logDowntime: keyed("logDowntime", "LogDowntimeInput", () => ({
      projectId: projectIds[turn++ % CLIENTS],
      days: 1,
    })),
    buyItem: keyed("buyItem", "BuyItemInput", () => ({
      ownerId: characterIds[turn++ % CLIENTS],
      item: { name: "Torch" },
    })),
  };
  const findings: Finding[] = [];
  for (const [name, write] of Object.entries(writes)) {
    const { many, one } = await rates({ many: CLIENTS, one: 1 }, { many: write, one: write });
    findings.push({
      work: `${name}, ${CLIENTS} writers ÷ one, ${stage.databaseName}`,
      figures: `${perSecond(many)} against ${perSecond(one)}`,
      result: many / one,
      bar: { atLeast: 2.5 },
    });
  }
  return findings;
}

export async function batches(stage: Stage): Promise<Finding[]> {
  const server = await stage.forgebook(await stage.database());
  const { ask, campaignId, characterIds } = await openTable(server, 6);
  const inputs = Array.from({ length: 100 }, (_, index) => ({
    ownerId: characterIds[index % characterIds.length],
    amount: "1 cp",
  }));
  const changes = inputs.map((spendGold) => ({ spendGold }));
  const { together, apart } = await rates(
    1,
    {
      together: () => mutate(ask, "applyChanges", "ApplyChangesInput", { campaignId, changes }),
      async apart() {
        for (const input of inputs) await mutate(ask, "spendGold", "GoldInput", input);
      },
    },
    500,
  );
  return [
    {
      work: `100 spends, applyChanges ÷ 100 requests, ${stage.databaseName}`,
      figures: `${milliseconds(together)} against ${milliseconds(apart)}`,
      result: together / apart,
      bar: { atLeast: 5 },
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
