import { describe, expect, it } from "vitest";
import { useServer } from "../support/api.js";
import { grant, heldBy } from "../support/items.js";
import { expectSound } from "../support/ledger.js";
import { reasonsOf } from "../support/shops.js";
import { HAT, SCARF } from "../support/table.js";
import { accept, twoPlayers } from "./support.js";

const on = useServer();

const SMITH = {
  abilities: { strength: 18 },
  proficiencies: [{ tool: "SMITHS_TOOLS", expertise: true }],
  spells: ["Light"],
  startingGold: 9_000,
};
const glowing = (base: object, more = {}) => ({
  name: "Glowing thing",
  base,
  spells: [{ name: "Light" }],
  ...more,
});
const PLATE = { name: "Plate" };

describe("a base that the catalogue prices", () => {
  it("is found among the crafter's plain things, used up, and given back on cancelling", async () => {
    const { gm, player, characterId } = await twoPlayers(on.admin, { sheet: SMITH });
    const start = { characterId, design: glowing({ name: "Dagger" }, { quantity: 3 }) };
    await grant(gm, characterId, { name: "Dagger +1" });
    await grant(gm, characterId, { name: "Dagger", suitedFor: "Dagger of Venom" });
    await player.must("buyItem", { ownerId: characterId, item: { name: "Dagger", quantity: 2 } });
    const [problem] = await player.refusal("startItemProject", start);
    expect(problem).toMatchObject({
      code: "NEEDS_GM",
      message: expect.stringContaining("lacks 1 piece"),
    });
    await player.must("buyItem", { ownerId: characterId, item: { name: "Dagger", quantity: 2 } });
    const { project } = await player.must("startItemProject", start);
    expect(await heldBy(gm, characterId)).toEqual({ "Dagger +1": 1, Dagger: 2 });
    await player.must("cancelProject", { projectId: project.id });
    expect(await heldBy(gm, characterId)).toEqual({ "Dagger +1": 1, Dagger: 5 });
  });

  it("is not given by an approved recipe, whose suggestion buys it", async () => {
    const { gm, player, campaignId, characterId } = await twoPlayers(on.admin, { sheet: SMITH });
    const design = glowing({ ...PLATE, suited: true });
    const { recipe } = await gm.must("createRecipe", { campaignId, design });
    expect(
      await player.refusalCodes("startItemProject", { characterId, recipeId: recipe.id }),
    ).toEqual(["NEEDS_GM"]);
    const { craftableItems } = await player.get(
      "character",
      characterId,
      "craftableItems(first: 200) { nodes { source needsGm quote { designJson } } }",
    );
    const { needsGm, quote } = craftableItems.nodes.find(({ source }: any) => source === "RECIPE");
    expect([needsGm, quote.designJson.base.source]).toEqual([false, "BOUGHT"]);
    await player.must("startItemProject", { characterId, design: quote.designJson });
  });

  it("is taken on trust from the GM, and from trusted players", async () => {
    const { gm, player, campaignId, characterId } = await twoPlayers(on.admin, { sheet: SMITH });
    await gm.must("startItemProject", { characterId, design: glowing(PLATE) });
    await gm.must("updateCampaign", { campaignId, houseRules: { trustPlayers: true } });
    await player.must("startItemProject", { characterId, design: glowing(PLATE) });
  });
});

it("takes a base that no catalogue prices on trust, but not its value", async () => {
  const { player, characterId } = await twoPlayers(on.admin, { sheet: SMITH });
  const base = { name: "Heirloom blade", kind: "WEAPON" };
  await player.must("startItemProject", { characterId, design: glowing(base) });
  const design = glowing({ ...base, price: 50_000 });
  expect(await player.refusalCodes("startItemProject", { characterId, design })).toEqual([
    "NEEDS_GM",
  ]);
});

describe("a name that a player made up", () => {
  it("meets no base", async () => {
    const { player, characterId } = await twoPlayers(on.admin, { sheet: SMITH });
    const { item } = await player.must("buyItem", {
      ownerId: characterId,
      item: { name: "Torch" },
    });
    await player.must("updateItem", { itemId: item.id, name: "Plate" });
    for (const supplies of [[], [{ itemId: item.id }]]) {
      const start = { characterId, design: glowing(PLATE), supplies };
      expect(await player.refusalCodes("startItemProject", start)).toEqual(["NEEDS_GM"]);
    }
  });

  it("meets no ingredient, whether bought, crafted or renamed", async () => {
    const { gm, player, campaignId, characterId, craft } = await twoPlayers(on.admin);
    const name = "Dragon's heart";
    const design = { ...HAT, ingredients: [{ name }] };
    const { recipe } = await gm.must("createRecipe", { campaignId, design });
    const startWith = (itemId: string) => ({
      characterId,
      recipeId: recipe.id,
      supplies: [{ itemId }],
    });
    const bought = await player.must("buyItem", {
      ownerId: characterId,
      item: { name, listedItem: "Potion of Healing" },
    });
    const renamedId = await grant(gm, characterId, { name: "Odd pebble" });
    await player.must("updateItem", { itemId: renamedId, name });
    const crafted = await craft({ ...SCARF, name });
    for (const itemId of [bought.item.id, renamedId, crafted.itemId])
      expect(await player.refusalCodes("startItemProject", startWith(itemId))).toEqual([
        "NEEDS_GM",
      ]);

    await player.must("startItemProject", startWith(await grant(gm, characterId, { name })));
    await gm.must("createRecipe", { campaignId, design: { ...SCARF, name } });
    await player.must("startItemProject", startWith(crafted.itemId));
  });

  it("makes nothing a material", async () => {
    const { player, characterId: ownerId } = await twoPlayers(on.admin);
    await player.must("buyItem", { ownerId, item: { name: "Ruby dust", value: 5 } });
    for (const item of [
      { name: "Sling bullet", quantity: 100, material: "DIAMOND" },
      { name: "Dragon's heart", material: "SAND", value: 1 },
      { name: "Ruby (from a dragon's hoard)", value: 1 },
    ]) {
      expect(await player.refusalCodes("buyItem", { ownerId, item }), item.name).toContain(
        "NEEDS_GM",
      );
    }
  });
});

it("pays wages for days that the GM banked, passed or agreed to", async () => {
  const { gm, player, campaignId, characterId, propose } = await twoPlayers(on.admin);
  const { project } = await gm.must("startActivity", {
    characterId,
    name: "Watch",
    days: 99,
    incomePerDay: 2,
  });
  const logDowntime = { projectId: project.id, days: 3 };
  await gm.must("grantDowntime", { characterIds: [characterId], days: 4 });
  await player.must("logDowntime", logDowntime);
  expect(await reasonsOf(player, "logDowntime", logDowntime)).toEqual(["gm.wages"]);
  await gm.must("answerProposal", accept(await propose([{ logDowntime }])));
  await gm.must("passTime", { campaignId, days: 1 });
  expect(await gm.balance(characterId)).toBe(100_000 + 7 * 200);
  await expectSound(on.server.location, campaignId);
});

describe("an approval given once", () => {
  it("is its author's, and once used waits for nobody until they ask again", async () => {
    const { gm, player, other, campaignId, characterId, otherId } = await twoPlayers(on.admin);
    const { recipe } = await player.must("createRecipe", {
      campaignId,
      authorId: characterId,
      design: HAT,
    });
    const recipeId = recipe.id;
    const inbox = async () =>
      (await gm.get("campaign", campaignId, "recipesAwaitingApproval { totalCount }"))
        .recipesAwaitingApproval.totalCount;
    await gm.must("reviewRecipe", { recipeId, decision: "APPROVED_ONCE" });
    expect(
      await other.refusalCodes("startItemProject", { characterId: otherId, recipeId }),
    ).toContain("NEEDS_GM");
    await player.must("startItemProject", { characterId, recipeId });
    expect([await inbox(), await gm.get("recipe", recipeId, "approval")]).toEqual([
      0,
      { approval: "USED" },
    ]);
    expect(await player.refusalCodes("startItemProject", { characterId, recipeId })).toContain(
      "NEEDS_GM",
    );
    await player.must("updateRecipe", { recipeId, design: HAT });
    expect(await inbox()).toBe(1);
  });
});

it("refuses to decline a design that needs no approval", async () => {
  const { gm, player, campaignId, characterId } = await twoPlayers(on.admin);
  const { recipe } = await player.must("createRecipe", {
    campaignId,
    authorId: characterId,
    design: SCARF,
  });
  const review = { recipeId: recipe.id, decision: "DECLINED" };
  expect(await reasonsOf(gm, "reviewRecipe", review)).toEqual(["review.nothingToDecline"]);
});
