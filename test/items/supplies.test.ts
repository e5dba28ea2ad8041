// Crafting from what is held: supplies, upgrades and commissions.
import { describe, expect, it } from "vitest";
import { type Api, useServer } from "../support/api.js";
import { crawl } from "../support/crawl.js";
import { GEMS, grant, heldBy } from "../support/items.js";
import { expectSound } from "../support/ledger.js";
import { openTable, SCARF } from "../support/table.js";
import { pass } from "../support/time.js";

const on = useServer();

const MASK = {
  name: "Mask",
  base: { name: "Hat", kind: "CLOTHING", suited: true },
  spells: [{ name: "Disguise Self", usage: "AT_WILL" }],
  materials: [{ material: "GOLD" }],
  ingredients: [{ name: "Doppelganger hide", quantity: 2 }],
};

async function quote(api: Api, variables: Record<string, unknown>) {
  const { quoteItem } = await api.ask(
    `query ($design: ItemDesignInput!, $supplies: [SupplyInput!]) { quoteItem(design: $design, supplies: $supplies) {
      quote { cost { gp } lines { rule cost { gp } } gmCalls { message } warnings { message } } problems { code path shortfall } } }`,
    variables,
  );
  return quoteItem;
}

async function openWorkshop() {
  const table = await openTable(on.admin, { sheet: { spells: [] } });
  const { gm, characterId } = table;
  const supplies = [
    { itemId: await grant(gm, characterId, { name: "Hat", quantity: 3, suitedFor: "Mask" }) },
    { itemId: await grant(gm, characterId, { name: "Gold wire", value: 40 }) },
    { itemId: await grant(gm, characterId, { name: "Old scroll", scrollOf: "Disguise Self" }) },
    {
      itemId: await grant(gm, characterId, { name: "Doppelganger hide", quantity: 2 }),
      quantity: 2,
    },
  ];
  const order = { characterId, design: MASK, supplies };
  return {
    ...table,
    order,
    player: await table.playerOf(characterId),
    before: await heldBy(gm, characterId),
  };
}

describe("supplies", () => {
  it("are each a line of the quote, and settle the GM's calls", async () => {
    const { player, order } = await openWorkshop();
    const { cost, lines, gmCalls, warnings } = (await quote(player, order)).quote;
    expect([cost.gp, gmCalls]).toEqual([312.5, []]);
    expect(lines.filter(({ rule }: any) => rule.startsWith("item.supply"))).toEqual([
      { rule: "item.supply.base", cost: { gp: 0 } },
      { rule: "item.supply.material", cost: { gp: -25 } },
      { rule: "item.supply.copy", cost: { gp: 0 } },
      { rule: "item.supply.ingredient", cost: { gp: 0 } },
    ]);
    expect(warnings).toContainEqual({ message: expect.stringContaining("is lost") });
  });

  it("come back whole by undo, and only the base by cancelling", async () => {
    const { gm, player, campaignId, characterId, order, before } = await openWorkshop();
    const { project, event } = await player.must("startItemProject", order);
    expect(await heldBy(gm, characterId)).toEqual({ Hat: 2, "Old scroll": 1 });
    await player.must("cancelProject", { projectId: project.id });
    expect(await heldBy(gm, characterId)).toEqual({ Hat: 3, "Old scroll": 1 });
    await gm.must("undoEvent", { eventId: event.id, cascade: true });
    expect(await heldBy(gm, characterId)).toEqual(before);
    await expectSound(on.server.location, campaignId);
  });

  it("do not become ingredients by a new name", async () => {
    const { player, characterId } = await openWorkshop();
    for (const item of [{ name: "Sand", value: 0 }, { name: "Torch" }]) {
      const bought = await player.must("buyItem", { ownerId: characterId, item }, "item { id }");
      const itemId = bought.item.id;
      await player.must("updateItem", { itemId, name: "Doppelganger hide" });
      const { problems } = await quote(player, { design: MASK, supplies: [{ itemId }] });
      expect(problems).toContainEqual({
        code: "INVALID_INPUT",
        path: ["supplies", "0"],
        shortfall: null,
      });
    }
  });

  it("are all left alone by a refusal", async () => {
    const { gm, player, characterId, order, before, addCharacter } = await openWorkshop();
    const [hat, wire, scroll, hide] = order.supplies;
    const refused = (...supplies: unknown[]) =>
      gm.refusal("startItemProject", { ...order, supplies });
    expect(await refused(hat, scroll, { ...hide, quantity: 1 })).toMatchObject([
      { code: "MISSING_SUPPLY", shortfall: 1 },
    ]);
    expect(await refused(scroll, hide, wire, wire)).toMatchObject([
      { code: "INVALID_INPUT", path: ["supplies", "3", "itemId"] },
    ]);
    expect(await refused(scroll, hide, { ...wire, quantity: 2 })).toMatchObject([
      { code: "WRONG_STATE", shortfall: 1 },
    ]);
    const friendsWire = { itemId: await grant(gm, await addCharacter(), { name: "Gold wire" }) };
    expect(await refused(scroll, hide, friendsWire)).toMatchObject([{ code: "INVALID_INPUT" }]);
    expect(await player.refusalCodes("startItemProject", { ...order, maxCost: 1 })).toEqual([
      "COST_ABOVE_LIMIT",
    ]);
    expect(await heldBy(gm, characterId)).toEqual(before);
    const useless = { itemId: await grant(gm, characterId, GEMS) };
    expect(await refused(scroll, hide, useless)).toMatchObject([
      { code: "INVALID_INPUT", path: ["supplies", "2"] },
    ]);
  });

  it("from the stash are the GM's to give", async () => {
    const { gm, player, campaignId, order } = await openWorkshop();
    await player.must("giveItem", { itemId: order.supplies[1]?.itemId, toOwnerId: campaignId });
    await expect(player.attempt("startItemProject", order)).rejects.toMatchObject({
      code: "FORBIDDEN",
    });
    await gm.must("startItemProject", order);
    expect(await heldBy(gm, campaignId)).toEqual({});
  });

  it("are chosen by craftableItems, whose suggestion starts at its price", async () => {
    const { gm, player, campaignId, characterId } = await openWorkshop();
    const recipeId = (await gm.must("createRecipe", { campaignId, design: MASK })).recipe.id;
    const masks = async (fromHeld: boolean) => {
      const { craftableItems } = await player.get(
        "character",
        characterId,
        `craftableItems(fromHeld: ${fromHeld}, first: 200) { nodes { recipe { id } designJson quote { cost { cp } } supplies { itemId quantity } } }`,
      );
      return craftableItems.nodes.filter(({ recipe }: any) => recipe?.id === recipeId);
    };
    expect(await masks(false)).toEqual([]);
    const [{ designJson: design, supplies, quote }] = await masks(true);
    const { project } = await player.must(
      "startItemProject",
      { characterId, design, supplies },
      "project { paid { cp } }",
    );
    expect(project.paid).toEqual(quote.cost);
  });
});

describe("an upgrade", () => {
  const SMITH = {
    classes: [{ name: "Rogue", level: 9 }],
    abilities: { strength: 18 },
    proficiencies: [{ tool: "SMITHS_TOOLS", expertise: true }],
    startingGold: 4_000,
  };
  const design = { name: "Longsword +2", listedItem: "Weapon, +2", base: { name: "Longsword" } };
  const STATE = "name rarity beingUpgraded quantity";
  const AS_FOUND = { name: "Longsword +1", rarity: "UNCOMMON", beingUpgraded: false, quantity: 1 };

  it("is the GM's call, keeps the item from use, and keeps its id", async () => {
    const { gm, campaignId, characterId, start, playerOf } = await openTable(on.admin, {
      sheet: SMITH,
    });
    const itemId = await grant(gm, characterId, { name: "Longsword +1" });
    const order = { characterId, design, upgradeItemId: itemId };
    expect(await (await playerOf(characterId)).refusalCodes("startItemProject", order)).toContain(
      "NEEDS_GM",
    );
    const { projectId } = await start(design, order);
    expect(await gm.get("project", projectId, "paid { gp } daysRequired")).toEqual({
      paid: { gp: 1_800 },
      daysRequired: 40,
    });
    for (const [mutation, more] of [
      ["useUpItem"],
      ["giveItem", { toOwnerId: campaignId }],
      ["sellItem", { price: 1 }],
    ] as const)
      expect(await gm.refusalCodes(mutation, { itemId, ...more })).toEqual(["WRONG_STATE"]);
    expect(await gm.refusalCodes("startItemProject", order)).toEqual(["WRONG_STATE"]);

    const { event } = await pass(gm, campaignId, 56);
    expect(await gm.get("item", itemId, STATE)).toEqual({
      ...AS_FOUND,
      name: design.name,
      rarity: "RARE",
    });
    await expectSound(on.server.location, campaignId);
    await gm.must("undoEvent", { eventId: event.id });
    await gm.must("cancelProject", { projectId });
    expect(await gm.get("item", itemId, STATE)).toEqual(AS_FOUND);
    await expectSound(on.server.location, campaignId);
  });

  it("takes one piece of a stack, which cancelling puts back", async () => {
    const { gm, characterId, start } = await openTable(on.admin, { sheet: SMITH });
    const upgradeItemId = await grant(gm, characterId, { name: "Longsword +1", quantity: 2 });
    const { projectId } = await start(design, { upgradeItemId });
    expect(await gm.get("item", upgradeItemId, STATE)).toEqual(AS_FOUND);
    await gm.must("cancelProject", { projectId });
    expect(await gm.get("item", upgradeItemId, STATE)).toEqual({ ...AS_FOUND, quantity: 2 });
  });
});

describe("a commission", () => {
  it("is refused with the whole shortfall, fee and all", async () => {
    const {
      gm,
      characterId: payerId,
      addCharacter,
    } = await openTable(on.admin, { sheet: { startingGold: 100 } });
    const order = { characterId: await addCharacter(), design: SCARF, payerId, fee: 50 };
    expect(await gm.refusal("startItemProject", order)).toMatchObject([
      { code: "INSUFFICIENT_GOLD", shortfall: 7_500 },
    ]);
  });

  it("shows its buyer the progress and the item, and nothing of a hidden crafter", async () => {
    const { gm, campaignId, characterId, addCharacter, playerOf, start } = await openTable(
      on.admin,
    );
    const marked = (what: string) => `XYZZY ${what}`;
    const crafterId = await addCharacter({ name: marked("weaver"), hidden: true, spells: [] });
    const scroll = await grant(gm, crafterId, {
      name: marked("scroll"),
      scrollOf: "Feather Fall",
      notes: marked("notes"),
    });
    const gems = await grant(gm, crafterId, GEMS);
    await gm.must("giveItem", {
      itemId: gems,
      toOwnerId: campaignId,
      quantity: 2,
      memo: marked("memo"),
    });
    const order = {
      characterId: crafterId,
      payerId: characterId,
      fee: 20,
      supplies: [{ itemId: scroll }],
    };
    const { projectId, eventId } = await start(SCARF, order);
    expect([await gm.balance(characterId), await gm.balance(crafterId)]).toEqual([85_500, 102_000]);

    const [buyer, bystander] = [await playerOf(characterId), await playerOf(await addCharacter())];
    const seenBy = async (api: Api) =>
      (
        await api.get(
          "character",
          characterId,
          "purse { commissions { nodes { daysDone fee { gp } project { id } } } }",
        )
      ).purse.commissions.nodes;
    await pass(gm, campaignId, 1);
    expect(await seenBy(buyer)).toEqual([{ daysDone: 1, fee: { gp: 20 }, project: null }]);
    expect(await seenBy(bystander)).toEqual([]);
    await pass(gm, campaignId, 1);
    expect([await heldBy(buyer, characterId), await heldBy(buyer, campaignId)]).toEqual([
      { [SCARF.name]: 1 },
      { Moonstone: 2 },
    ]);

    const secrets = [crafterId, scroll, gems, projectId, eventId];
    const values = {
      campaignId: `"${campaignId}"`,
      characterId: `"${characterId}"`,
      level: "5",
      location: '"Crypt"',
    };
    const csv = await fetch(new URL(`/campaigns/${campaignId}/inventory.csv`, buyer.url), {
      headers: buyer.headers,
    });
    const text = (await crawl(buyer, secrets, values)) + (await csv.text());
    expect(text).toContain("A supply, read as the copy");
    expect(["XYZZY", ...secrets].filter((secret) => text.includes(secret))).toEqual([]);

    const attempts = async (itemId: string) => [
      await buyer.attempt("useItem", { itemId }),
      await buyer.attempt("startItemProject", {
        characterId,
        design: SCARF,
        supplies: [{ itemId }],
      }),
      await buyer.attempt("startItemProject", {
        characterId,
        design: SCARF,
        upgradeItemId: itemId,
      }),
      await quote(buyer, { design: SCARF, supplies: [{ itemId }] }),
    ];
    expect(await attempts(scroll)).toEqual(await attempts(`${campaignId}_nothing`));
    await expectSound(on.server.location, campaignId);
  });
});

it("takes a gem as an ingredient by its worth, and leaves one of the buyer's valuing to the GM", async () => {
  const { gm, playerOf, characterId } = await openTable(on.admin);
  const player = await playerOf(characterId);
  const buy = async (name: string) =>
    (await player.must("buyItem", { ownerId: characterId, item: { name } })).item.id;
  const codes = async (name: string, itemId: string) => {
    const design = { ...SCARF, ingredients: [{ name }] };
    const input = { characterId, design, supplies: [{ itemId }] };
    return (await player.attempt("startItemProject", input)).problems.map(({ code }: any) => code);
  };
  const chip = await buy("Diamond (1 cp)");
  expect(await codes("Diamond", chip)).toEqual(["NEEDS_GM"]);
  expect(await codes("Diamond (300 gp)", chip)).toContain("MISSING_SUPPLY");
  expect(await codes("Diamond worth 300 gp", await buy("Diamond (300 gp)"))).toEqual([]);
  expect(await codes("Diamond", await grant(gm, characterId, { name: "Diamond" }))).toEqual([]);
});
