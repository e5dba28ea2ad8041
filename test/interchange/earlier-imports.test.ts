import { expect, it } from "vitest";
import type { DescribedItem } from "../../src/campaign/items/stored-item.js";
import { findItemChanges } from "../../src/interchange/characters/item-changes.js";
import { type ImportedItem, readLines } from "../../src/interchange/characters/item-lines.js";
import { Notes } from "../../src/interchange/notes.js";
import { DEFAULT_HOUSE_RULES } from "../../src/rules/house-rules.js";
import { itemRules } from "../../src/rules/items/item-rules.js";
import { atOnce } from "../../src/rules/steps.js";

const RULES = itemRules(DEFAULT_HOUSE_RULES);
const linesOf = (items: ImportedItem[]) => atOnce(readLines(items, RULES, new Notes()));

const LINES = linesOf([
  { id: "a", name: "Elven Chain Shirt", baseName: "Chain Shirt", quantity: 1 },
  { id: "b", name: "Defender", definition: "Hammer", quantity: 1 },
  { id: "c", name: "Ring of Fire Resistance", baseName: "Ring", quantity: 1 },
  { id: "d", name: "Ring of Cold Resistance", baseName: "Ring", quantity: 1 },
  { id: "e", name: "Two Pearls (50gp each)", quantity: 1 },
  { id: "f", name: "3 x Bloodstone (50 gp)", quantity: 1 },
]);

it("mints nothing that release 1.1.0 imported under another name, once it has been passed on", () => {
  const last = { chainshirt: 1, defender: 1, ring: 2, twopearl50gpeach: 1, bloodstone50gp: 3 };
  expect(findItemChanges(LINES, last, [])).toMatchObject({ gained: [], lost: [], revised: [] });
});

it("turns what release 1.1.0 misread into what the file says", () => {
  const held = linesOf([
    { name: "Chain Shirt", quantity: 1 },
    { name: "Defender", quantity: 1 },
    { name: "Ring", quantity: 2 },
  ]).map(({ item }) => ({ ...item, origin: "IMPORTED", projectId: null, workProjectId: null }));
  const last = { chainshirt: 1, defender: 1, ring: 2 };
  const changes = findItemChanges(LINES.slice(0, 4), last, held as unknown as DescribedItem[]);
  expect(changes).toMatchObject({
    gained: [],
    lost: [],
    revised: [
      { name: "Elven Chain Shirt", pieces: 1 },
      { name: "Defender", line: { item: { rarity: "MUNDANE" } } },
      { name: "Ring of Fire Resistance", pieces: 1 },
      { name: "Ring of Cold Resistance", pieces: 1 },
    ],
  });
});
