// Fills a campaign up to its limits.
import { expect, it } from "vitest";
import { openDatabase } from "../../src/db/database.js";
import { twoPlayers } from "../proposals/support.js";
import { useServer } from "../support/api.js";
import { reasonsOf } from "../support/shops.js";
import { openTable } from "../support/table.js";

const on = useServer();

it("stops open projects at a fifth of the limit for a player, and at the limit for all, where time still passes", async () => {
  const { gm, campaignId, characterId, addCharacter, playerOf } = await openTable(on.admin);
  const player = await playerOf(characterId);
  const spyId = await addCharacter({ hidden: true });
  const study = (id: string) => ({ characterId: id, name: "Study", days: 9 });
  const { project } = await player.must("startActivity", study(characterId));
  const db = await openDatabase(on.server.location);
  const row = await db.read.project.findUniqueOrThrow({
    where: { id: project.id },
    omit: { itemQuote: true },
  });
  const copy = (crafterId: string, length: number) =>
    db.write((tx) =>
      tx.project.createMany({
        data: Array.from({ length }, (_, n) => ({
          ...row,
          assistantIds: [],
          crafterId,
          id: `${crafterId}${n}`,
        })),
      }),
    );
  const reasons = async (api: any, mutation: string, input: object) =>
    (await api.attempt(mutation, input, "problems { reason }")).problems.map(
      ({ reason }: any) => reason,
    );

  await copy(characterId, 999);
  expect(await reasons(player, "startActivity", study(characterId))).toEqual(["seat.full"]);
  const cancelled = await player.must("cancelProject", { projectId: project.id });
  await copy(spyId, 4_001);
  await db.close();
  expect(await reasons(gm, "startActivity", study(spyId))).toEqual(["campaign.full"]);
  expect(await reasons(gm, "undoEvent", { eventId: cancelled.event.id })).toEqual([
    "campaign.full",
  ]);
  await gm.must("passTime", { campaignId, days: 1 });
});

it("gives a player at most a fifth of a campaign's 1,000 standing orders", async () => {
  const { gm, campaignId, characterId, playerOf } = await openTable(on.admin);
  const player = await playerOf(characterId);
  const input = { campaignId, name: "Alms", fromOwnerId: characterId, amount: 1, everyDays: 1 };
  const changes = Array(100).fill({ createStandingOrder: input });
  for (let round = 0; round < 2; round++)
    await player.must("applyChanges", { campaignId, changes });
  expect(await player.refusal("createStandingOrder", input)).toMatchObject([
    { message: expect.stringContaining("200 ") },
  ]);
  for (let round = 2; round < 10; round++) await gm.must("applyChanges", { campaignId, changes });
  expect(await gm.refusal("createStandingOrder", input)).toMatchObject([
    { message: expect.stringContaining("at most 1,000 ") },
  ]);
});

it("lets a seat have at most 50 proposals waiting, each of at most 100 changes", async () => {
  const { player, other, campaignId, characterId, propose } = await twoPlayers(on.admin);
  const changes = [{ grantGold: { ownerId: characterId, amount: 1 } }];
  const long = { campaignId, changes: Array.from({ length: 101 }, () => changes[0]) };
  expect(await reasonsOf(player, "createProposal", long)).toEqual(["batch.wrongSize"]);
  const ids = await Promise.all(Array.from({ length: 50 }, () => propose(changes)));
  expect(await reasonsOf(player, "createProposal", { campaignId, changes })).toEqual([
    "proposal.tooMany",
  ]);
  await propose(changes, {}, other);
  await player.must("withdrawProposal", { proposalId: ids[0] });
  await propose(changes);
  const waiting = "proposals(status: WAITING) { totalCount nodes { problems { code } } }";
  expect((await player.get("campaign", campaignId, waiting)).proposals.totalCount).toBe(50);
});
