import fc from "fast-check";
import { expect, it } from "vitest";
import { TOOLS } from "../../src/rules/characters/tools.js";
import { useServer } from "../support/api.js";
import { HAT, openTable, SCARF, SPEAR } from "../support/table.js";

const on = useServer();

const SPELLS = [
  "Light",
  "Feather Fall",
  "Cure Wounds",
  "Identify",
  "Melf's Acid Arrow",
  "Fireball",
  "Revivify",
  "Polymorph",
  "Unheard-of",
];

const sheets = fc.record({
  classes: fc.integer({ min: 1, max: 19 }).map((level) => [
    { name: "Wizard", level },
    { name: "Rogue", level: 1 },
  ]),
  abilities: fc
    .integer({ min: 14, max: 22 })
    .map((score) => ({ strength: score, dexterity: score, intelligence: score, wisdom: score })),
  proficiencies: fc
    .tuple(fc.subarray([...TOOLS], { minLength: 4 }), fc.boolean())
    .map(([tools, expertise]) => tools.map((tool) => ({ tool, expertise }))),
  wizardSchool: fc.constantFrom(null, "EVOCATION", "TRANSMUTATION"),
  spells: fc.subarray(SPELLS),
  startingGold: fc.integer({ min: 50, max: 30_000 }),
});

it("suggests only items that really start, at the suggested price, and says which need the GM", async () => {
  let started = 0;
  const tables = fc.record({
    sheet: sheets,
    houseRules: fc.record({
      catalogue: fc.constantFrom("SRD_51", "SRD_52"),
      chargeMultipliersStack: fc.boolean(),
    }),
  });
  await fc.assert(
    fc.asyncProperty(
      tables,
      fc.constantFrom("COST", "DAYS"),
      fc.boolean(),
      async (options, sortBy, descending) => {
        const { gm, campaignId, characterId, playerOf } = await openTable(on.admin, options);
        const player = await playerOf(characterId);
        await gm.must("createRecipe", { campaignId, design: HAT });
        const { craftableItems } = await player.get(
          "character",
          characterId,
          `craftableItems(first: 12, sortBy: ${sortBy}, descending: ${descending}) { nodes { needsGm designJson quote { cost { cp } days } } }`,
        );
        for (const { needsGm, designJson: design, quote } of craftableItems.nodes) {
          if (needsGm)
            expect(
              await player.refusalCodes("startItemProject", { characterId, design }),
            ).toContain("NEEDS_GM");
          const { project, event } = await (needsGm ? gm : player).must(
            "startItemProject",
            { characterId, design },
            "project { paid { cp } daysRequired }",
          );
          expect(project).toMatchObject({ paid: quote.cost, daysRequired: quote.days });
          await gm.must("undoEvent", { eventId: event.id });
          started++;
        }
      },
    ),
    { seed: 6, numRuns: 12 },
  );
  expect(started).toBeGreaterThan(50);
});

it("suggests the campaign's recipes, within the gold and days given", async () => {
  const { gm, campaignId, characterId } = await openTable(on.admin);
  const recipeId = (await gm.must("createRecipe", { campaignId, design: HAT })).recipe.id;
  const recipes = async (args: string) => {
    const { craftableItems } = await gm.get(
      "character",
      characterId,
      `craftableItems(first: 200, ${args}) { nodes { recipe { id } } }`,
    );
    return craftableItems.nodes.flatMap(({ recipe }: any) => recipe?.id ?? []);
  };
  expect(
    await recipes(
      "maxCost: 325, maxDays: 10, rarity: UNCOMMON, tool: WEAVERS_TOOLS, usage: AT_WILL",
    ),
  ).toEqual([recipeId]);
  for (const args of [
    "maxCost: 324",
    "maxDays: 9",
    "rarity: COMMON",
    "tool: ARCANA",
    "usage: CHARGES",
  ]) {
    expect(await recipes(args), args).toEqual([]);
  }
});

it("ranks the party for an item and for a trap, with what it would take", async () => {
  const { gm, campaignId, addCharacter } = await openTable(on.admin, {
    sheet: { name: "Untrained", proficiencies: [] },
  });
  await addCharacter({ name: "Clumsy", abilities: { dexterity: 6 }, trapmakingBonus: 9 });
  await addCharacter({ name: "Able", trapmakingBonus: 5 });
  await addCharacter({ name: "Deft", abilities: { dexterity: 20 } });
  const ranking = `quote { crafters(campaignId: "${campaignId}") { nodes { character { name } eligibility { problems { code } advice { level score } } } } }`;
  const { item, trap } = await gm.ask(
    `query ($item: ItemDesignInput!, $trap: TrapDesignInput!) { item: quoteItem(design: $item) { ${ranking} } trap: quoteTrap(design: $trap) { ${ranking} } }`,
    { item: SCARF, trap: SPEAR },
  );
  expect(item.quote.crafters.nodes).toMatchObject([
    { character: { name: "Deft" }, eligibility: { problems: [], advice: [] } },
    { character: { name: "Able" }, eligibility: { problems: [] } },
    {
      character: { name: "Clumsy" },
      eligibility: { problems: [{ code: "BONUS_TOO_LOW" }], advice: [{ level: 9, score: 8 }] },
    },
    { character: { name: "Untrained" }, eligibility: { problems: [{ code: "NOT_PROFICIENT" }] } },
  ]);
  expect(trap.quote.crafters.nodes.map(({ character }: any) => character.name)).toEqual([
    "Clumsy",
    "Able",
    "Untrained",
    "Deft",
  ]);
});

it("puts a master who lacks the spells before a novice who knows them, and rules out the archived", async () => {
  const { gm, campaignId, addCharacter } = await openTable(on.admin, {
    sheet: { name: "Novice", abilities: { dexterity: 1 } },
  });
  await addCharacter({ name: "Master", spells: [] });
  const characterId = await addCharacter({ name: "Retired" });
  await gm.must("archiveCharacter", { characterId, archived: true });
  const { quoteItem } = await gm.ask(
    `query ($design: ItemDesignInput!) { quoteItem(design: $design) { quote {
      crafters(campaignId: "${campaignId}") { nodes { character { name } } }
      eligibility(characterId: "${characterId}") { eligible problems { code } } } } }`,
    { design: { ...SCARF, spells: [{ name: "Feather Fall" }, { name: "Disguise Self" }] } },
  );
  expect(quoteItem.quote).toEqual({
    crafters: { nodes: [{ character: { name: "Master" } }, { character: { name: "Novice" } }] },
    eligibility: { eligible: false, problems: [{ code: "WRONG_STATE" }] },
  });
});
