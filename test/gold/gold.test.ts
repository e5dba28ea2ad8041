import { describe, expect, it } from "vitest";
import { useServer } from "../support/api.js";
import { HAT, openTable } from "../support/table.js";

const on = useServer();

describe("the ledger", () => {
  it("explains each movement, and totals them by kind", async () => {
    const { gm, campaignId, characterId, playerOf } = await openTable(on.admin);
    const player = await playerOf(characterId);
    await player.must("spendGold", {
      ownerId: characterId,
      amount: "3gp 5sp",
      memo: "Ale",
      gameDate: "3rd of Harvest",
    });
    await player.must("transferGold", {
      fromOwnerId: characterId,
      toOwnerId: campaignId,
      amount: 100,
    });
    const { event } = await gm.must("spendGold", { ownerId: characterId, amount: 7 });
    await gm.must("undoEvent", { eventId: event.id });

    const { purse } = await gm.get(
      "character",
      characterId,
      "purse { totals { kind total { text } } entries { nodes { kind amount { text } balanceAfter { text } memo actor gameDate } } }",
    );
    expect(purse.entries.nodes.at(-2)).toEqual({
      kind: "SPENDING",
      amount: { text: "-3 gp 5 sp" },
      balanceAfter: { text: "996 gp 5 sp" },
      memo: "Ale",
      actor: "player",
      gameDate: "3rd of Harvest",
    });
    expect(
      Object.fromEntries(purse.totals.map((each: any) => [each.kind, each.total.text])),
    ).toEqual({
      STARTING_GOLD: "1,000 gp",
      SPENDING: "-3 gp 5 sp",
      TRANSFER: "-100 gp",
    });
    expect(await gm.balance(campaignId)).toBe(10_000);
  });

  it("refuses to overdraw, says by how much, and leaves no trace", async () => {
    const { gm, campaignId, characterId } = await openTable(on.admin);
    const history = () =>
      gm.get("campaign", campaignId, "treasury { entryCount } events { nodes { id } }");
    const before = await history();
    expect(
      await gm.refusal("transferGold", {
        fromOwnerId: characterId,
        toOwnerId: campaignId,
        amount: "1,000 gp 1 cp",
      }),
    ).toEqual([
      {
        code: "INSUFFICIENT_GOLD",
        message: "Hatter has 1,000 gp and needs 1,000 gp 1 cp: 1 cp short.",
        path: ["amount"],
        shortfall: 1,
      },
    ]);
    expect(await history()).toEqual(before);
  });

  it("refuses nothing at all, a purse paying itself, and another campaign's purse", async () => {
    const [{ characterId }, other] = [await openTable(on.admin), await openTable(on.admin)];
    const transfer = (toOwnerId: string, amount: number) =>
      on.admin.refusalCodes("transferGold", { fromOwnerId: characterId, toOwnerId, amount });
    expect(await transfer(characterId, 0)).toEqual(["INVALID_INPUT", "INVALID_INPUT"]);
    expect(await transfer(other.characterId, 1)).toEqual(["NOT_FOUND"]);
    expect(await transfer(other.campaignId, 1)).toEqual(["NOT_FOUND"]);
  });

  it("holds more copper than 32 bits do", async () => {
    const { gm, characterId } = await openTable(on.admin);
    await gm.must("grantGold", { ownerId: characterId, amount: "999,999,999 gp 9 cp" });
    expect(await gm.balance(characterId)).toBe(100_000_099_909);
  });
});

describe("a split", () => {
  it("gives the odd coppers to the first named, and says so", async () => {
    const { gm, addCharacter } = await openTable(on.admin);
    const characterIds = [];
    for (const name of ["First", "Second", "Third"])
      characterIds.push(await addCharacter({ name, startingGold: 0 }));
    const { purses, event } = await gm.must(
      "splitGold",
      { characterIds, amount: "2 gp" },
      "purses { balance { cp } } event { summary }",
    );
    expect(purses.map(({ balance }: any) => balance.cp)).toEqual([67, 67, 66]);
    expect(event.summary).toBe(
      "2 gp was split 3 ways: 6 sp 6 cp each, and 1 cp more for First and Second.",
    );
  });

  it("can be undone by a payer who took a share and spent it", async () => {
    const { gm, characterId, addCharacter } = await openTable(on.admin);
    const characterIds = [characterId, await addCharacter()];
    const split = { characterIds, fromOwnerId: characterId };
    expect(await gm.refusalCodes("splitGold", { ...split, amount: 1_001 })).toEqual([
      "INSUFFICIENT_GOLD",
    ]);
    const { event } = await gm.must("splitGold", { ...split, amount: 1_000 });
    await gm.must("spendGold", { ownerId: characterId, amount: 500 });
    await gm.must("undoEvent", { eventId: event.id });
    expect(await Promise.all(characterIds.map((id) => gm.balance(id)))).toEqual([50_000, 100_000]);
  });

  it("needs each character once", async () => {
    const { gm, characterId } = await openTable(on.admin);
    for (const characterIds of [[], [characterId, characterId]]) {
      expect(await gm.refusalCodes("splitGold", { characterIds, amount: 1 })).toEqual([
        "INVALID_INPUT",
      ]);
    }
  });
});

describe("an idempotency key", () => {
  it("pays once, however many retries race, even when there is gold for only one", async () => {
    const { gm, characterId } = await openTable(on.admin, { sheet: { startingGold: 325 } });
    const input = { characterId, design: HAT, idempotencyKey: "hat" };
    const [first, ...repeats] = await Promise.all(
      [1, 2, 3, 4].map(() => gm.must("startItemProject", input)),
    );
    expect(repeats).toEqual([first, first, first]);
    expect(await gm.balance(characterId)).toBe(0);
  });

  it("makes one campaign", async () => {
    const input = { name: "Once", idempotencyKey: "once" };
    const [first, second] = await Promise.all(
      [1, 2].map(() => on.admin.must("createCampaign", input)),
    );
    expect(second).toEqual(first);
  });

  it("is tied to its request, however the amount is spelled", async () => {
    const { gm, characterId } = await openTable(on.admin);
    const input = { ownerId: characterId, amount: 1.5, idempotencyKey: "ale" };
    await gm.must("spendGold", input);
    await gm.must("spendGold", { ...input, amount: "15 sp" });
    expect(await gm.refusalCodes("spendGold", { ...input, amount: 2 })).toEqual([
      "IDEMPOTENCY_CONFLICT",
    ]);
    expect(await gm.refusalCodes("grantGold", input)).toEqual(["IDEMPOTENCY_CONFLICT"]);
    expect(await gm.balance(characterId)).toBe(99_850);
  });

  it("belongs to its caller, and is not used up by a refusal", async () => {
    const { gm, characterId, playerOf } = await openTable(on.admin, { sheet: { startingGold: 0 } });
    const input = { ownerId: characterId, amount: 1, idempotencyKey: "1" };
    expect(await gm.refusalCodes("spendGold", input)).toEqual(["INSUFFICIENT_GOLD"]);
    await gm.must("grantGold", { ownerId: characterId, amount: 2 });
    await gm.must("spendGold", input);
    await (await playerOf(characterId)).must("spendGold", input);
    expect(await gm.balance(characterId)).toBe(0);
  });

  it("answers a repeat under the caller's present access", async () => {
    const { gm, campaignId, characterId } = await openTable(on.admin);
    const { id, token } = await gm.must("createAccessToken", {
      campaignId,
      role: "PLAYER",
      label: "P",
      characterIds: [characterId],
    });
    const input = { ownerId: characterId, amount: 1, idempotencyKey: "1" };
    await gm.as(token).must("spendGold", input);
    await gm.must("updateAccessToken", { accessTokenId: id, characterIds: [] });
    await gm.must("hideCharacter", { characterId });
    expect(await gm.as(token).must("spendGold", input)).toMatchObject({ purse: null, event: null });
  });
});

it("reads afresh after each write of one request", async () => {
  const { gm, characterId } = await openTable(on.admin);
  const spend = `spendGold(input: { ownerId: "${characterId}", amount: 1 }) { purse { balance { gp } } }`;
  expect(await gm.ask(`mutation { a: ${spend} b: ${spend} }`)).toEqual({
    a: { purse: { balance: { gp: 999 } } },
    b: { purse: { balance: { gp: 998 } } },
  });
});
