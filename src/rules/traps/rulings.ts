import type { Ruling } from "../quotes.js";
import type { TrapDesign } from "./design.js";
import { FIFTH_EDITION_RULINGS } from "./fifth-edition/rulings.js";
import type { TrapTables } from "./tables/shape.js";

interface TrapRuling extends Ruling {
  /** Whether one trap's quote depends on it. */
  affects: (design: TrapDesign, tables: TrapTables) => boolean;
}

const QUOTE_RULINGS: readonly TrapRuling[] = [
  {
    id: "trap.missingTable",
    text: "The excerpt of Song and Silence lacks its table of costs and Challenge Ratings, so the 3.5 SRD's figures stand in.",
    affects: ({ kind }, { ruleset }) => ruleset === "SONG_AND_SILENCE" && kind !== "SPELL",
  },
  {
    id: "trap.disableRow",
    text: "The revision's table has no row for a Disable Device DC of 16 to 19. Its lowest row is read as running up to 19, as it does for Search.",
    affects: ({ disableDc }, { ruleset }) =>
      ruleset === "REVISED" && disableDc !== null && disableDc > 15 && disableDc < 20,
  },
  {
    id: "trap.pitOnce",
    text: "The revision rates both a pit's depth and average damage. The +1 for each full 20 ft. is taken to be the fall, which is not counted again.",
    affects: ({ kind, pit }, tables) =>
      kind === "MECHANICAL" && pit !== null && tables.pit !== null,
  },
  {
    id: "trap.poisonTable",
    text: "The formula for poisons does not give every printed rating. A named poison goes by the ruleset's table, and by the formula only if the table lacks it.",
    affects: ({ kind, poison }) => kind === "MECHANICAL" && poison !== null,
  },
  {
    id: "trap.craftWeeks",
    text: "Under the SRD, building time depends on the rolls. The quote assumes weekly checks that just meet the Craft DC, and five days to a week.",
    affects: ({ kind, days }, { building }) =>
      kind === "MECHANICAL" && building.by === "CHALLENGE" && days === null,
  },
  {
    id: "trap.deviceTime",
    text: "Only the SRD gives a building time for a magic device. Its day for each 500 gp, rounded up, holds in every ruleset.",
    affects: ({ kind, days }) => kind === "MAGIC_DEVICE" && days === null,
  },
  {
    id: "trap.deviceCraftDc",
    text: "The revision takes a magic device's Craft DC from a table that it does not include, so no check is made.",
    affects: ({ kind }, { ruleset }) => kind === "MAGIC_DEVICE" && ruleset === "REVISED",
  },
];

export const ENCOUNTER_LEVEL: Ruling = {
  id: "trap.encounterLevel",
  text: "The table of Encounter Levels is not among the sources. The level is 2 × log2 of the sum of the weights, rounded, where CR 1 weighs 1 and any other weighs 2^(CR/2).",
};

const FIFTH_EDITION_BUILDER: Ruling = {
  id: "trap.fifthEditionBuilder",
  text: "A fifth-edition character has no Craft skill. The better of tinker's and thieves' tools stands in for trapmaking, and Arcana for artificing, unless the sheet gives those bonuses.",
};

export const TRAP_RULINGS: readonly Ruling[] = [
  ...QUOTE_RULINGS.map(withoutTest),
  ENCOUNTER_LEVEL,
  FIFTH_EDITION_BUILDER,
  ...FIFTH_EDITION_RULINGS,
];

export function rulingsOf(design: TrapDesign, tables: TrapTables): Ruling[] {
  return QUOTE_RULINGS.filter(({ affects }) => affects(design, tables)).map(withoutTest);
}

function withoutTest({ id, text }: Ruling): Ruling {
  return { id, text };
}
