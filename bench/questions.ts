// The largest legal request of each question, in plain quotes.
import assert from "node:assert/strict";
import { SRD_SPELLS } from "../src/rules/catalogue/spells.js";
import { TOOLS } from "../src/rules/characters/tools.js";
import { type Ask, clientOf, type Finding, milliseconds, rates, type Work } from "./measure.js";
import { plainQuote } from "./quotes.js";
import { mutate, openTable, type Stage } from "./stage.js";

export const MOST_CHARACTERS = 500;
const MOST_RECIPES = 500;

export const SPELL_NAMES = SRD_SPELLS.SRD_51.map(({ name }) => name);
export const MASTER = {
  classes: [{ name: "Bard", level: 20 }],
  abilities: { strength: 30, dexterity: 30, intelligence: 30, wisdom: 30 },
  proficiencies: TOOLS.map((tool) => ({ tool, expertise: true })),
  spells: SPELL_NAMES,
  startingGold: 1_000_000_000,
};

export const ringOf = (spells: string[]): object => ({
  name: "Ring",
  base: { name: "Ring", kind: "JEWELRY" },
  spells: spells.map((name) => ({ name })),
});

export const TUNING_ARGUMENTS = `
  design: { name: "All", attack: { kind: MELEE, bonus: 10 }, damage: "2d6", reflexDc: 20, pit: { depthFeet: 20 } }
  challengeRating: 12, first: 20, vary: [SEARCH_DC, DISABLE_DC, REFLEX_DC, ATTACK_BONUS, PIT_DEPTH, POISON]`;
const TUNING = `{ tuneTrap(${TUNING_ARGUMENTS}) { list: options { quote { cost { cp } } } } }`;

export const ODDS_TRAP = `{
  name: "All", attack: { kind: RANGED, bonus: 10, count: "1d100" }, damage: "1d10", reflexDc: 20, pit: { depthFeet: 500, spikes: true }
}`;
const ODDS = `{ quoteTrap(design: ${ODDS_TRAP}) { quote { odds(target: { armorClass: 20, reflexBonus: 5, hitPoints: 300 }) { list: distribution { damage chance } } } } }`;

export async function questions(stage: Stage): Promise<Finding[]> {
  const server = await stage.forgebook(await stage.database());
  const { ask, campaignId, characterIds } = await openTable(server, MOST_CHARACTERS, MASTER);
  for (let index = 0; index < MOST_RECIPES; index++) {
    const design = ringOf(SPELL_NAMES.slice(index % 300, (index % 300) + 3));
    await mutate(ask, "createRecipe", "CreateRecipeInput", { campaignId, design });
  }
  const craftable = `{ character(id: "${String(characterIds[0])}") { craftableItems(first: 200) { list: nodes { designJson quote { cost { cp } } } } } }`;
  const crafters = `query ($design: ItemDesignInput!) { quoteItem(design: $design) { quote {
    crafters(campaignId: "${campaignId}", first: 200) { list: nodes { character { name } eligibility { eligible advice { text } } } } } } }`;
  const largest = {
    "Query.tuneTrap": listOf(ask, 20, TUNING),
    "TrapQuote.odds": listOf(ask, 1_000, ODDS),
    "Character.craftableItems": listOf(ask, 200, craftable),
    "ItemQuote.crafters": listOf(ask, 200, crafters, { design: ringOf(SPELL_NAMES.slice(-25)) }),
  };
  const anonymous = clientOf(server.url);
  const { plain, ...rate } = await rates(1, { plain: () => plainQuote(anonymous), ...largest });
  return Object.entries(rate).map(([field, each]) => ({
    work: `Largest ${field}, in plain quotes`,
    figures: `${milliseconds(each)} against ${milliseconds(plain)}`,
    result: plain / each,
    bar: { atMost: /craft/.test(field) ? 40 : 100 },
  }));
}

/** Asks, and checks that the answer's `list` has at least so many rows. */
function listOf(ask: Ask, length: number, query: string, variables?: object): Work {
  return async () => {
    let data = await ask<object>(query, variables);
    while (!("list" in data)) data = Object.values(data)[0] as object;
    assert.ok((data.list as unknown[]).length >= length);
  };
}
