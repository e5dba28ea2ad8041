import { expect, test } from "vitest";
import { insert } from "../../src/db/insert.js";
import { useServer } from "../support/api.js";
import { openTable } from "../support/table.js";
import { addCampaign, open } from "./fixtures.js";

const on = useServer();

test("a list may have more values than a statement has parameters", async () => {
  const database = await open();
  const ids = Array.from({ length: 70_000 }, (_, n) => `${n}`);
  const stored = ids.filter((_, n) => n % 10 === 0);
  await database.write(async (tx) => {
    const first = await addCampaign(tx, "first");
    await insert(
      tx,
      "Campaign",
      stored.map((id) => ({ ...first, id, houseRules: {} })),
    );
  });
  // Prisma reads such a list in a transaction of its own, which must not be taken for a write's.
  let hasRead = false;
  const reading = database.read.campaign
    .findMany({ where: { id: { in: ids } }, select: { id: true } })
    .finally(() => (hasRead = true));
  const keepWriting = async (writer: string) => {
    for (let n = 0; !hasRead; n++) await database.write((tx) => addCampaign(tx, `${writer}${n}`));
  };
  const [found] = await Promise.all([reading, keepWriting("a"), keepWriting("b")]);
  expect(found.map(({ id }) => id).sort()).toEqual(stored.sort());
});

test("a loader's largest batch of ranges is within SQLite's limit on depth", async () => {
  const ranges = Array.from({ length: 500 }, (_, n) => ({
    ownerId: `${n}`,
    position: { gt: 0, lte: 200 },
  }));
  expect(await (await open()).read.ledgerEntry.findMany({ where: { OR: ranges } })).toEqual([]);
});

test("a player with 100 characters reads the longest pages", async () => {
  const { gm, campaignId, characterId, addCharacter, playerOf } = await openTable(on.admin);
  const characterIds = [characterId];
  while (characterIds.length < 100) characterIds.push(await addCharacter({ spells: [] }));
  for (let round = 0; round < 20; round++) {
    await gm.must("splitGold", { characterIds, amount: 100 });
  }
  const player = await playerOf(...characterIds);
  const { characters, events } = await player.get(
    "campaign",
    campaignId,
    `characters(first: 200) { nodes { purse { totals { kind } entries(first: 200) { nodes { event { id } } } } } }
     events(first: 200) { nodes { characters { id } entries { kind } } }`,
  );
  expect(characters.nodes.flatMap(({ purse }: any) => purse.entries.nodes)).toHaveLength(2_100);
  expect(events.nodes.flatMap(({ entries }: any) => entries)).toHaveLength(2_100);
});
