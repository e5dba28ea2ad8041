// Whatever the rules can store, an archive must take back unchanged.
import fc from "fast-check";
import { expect, it } from "vitest";
import { stored, type StoredDocument } from "../../../src/campaign/stored.js";
import { documents } from "../../../src/interchange/archive/documents.js";
import { catalogueFor, customSpellSchema } from "../../../src/rules/catalogue/catalogue.js";
import { MATERIALS } from "../../../src/rules/items/material-table.js";
import { CHARGE_POOLS, USAGES } from "../../../src/rules/items/tables.js";
import { POISONS } from "../../../src/rules/traps/tables/srd35-poisons.js";
import * as items from "../../rules/items/support.js";
import * as traps from "../../rules/traps/designs.js";

const RUNS = { seed: 4, numRuns: 300 };

function expectKept(kind: keyof typeof documents, document: StoredDocument) {
  const written = JSON.parse(JSON.stringify(document));
  expect(documents[kind].parse(written)).toEqual(written);
}

it("keeps any item's quote and design", () => {
  const spellNames = catalogueFor("SRD_51")
    .spells()
    .map(({ name }) => name);
  const design = fc.record({
    base: fc.record({
      name: fc.constantFrom("Longsword", "Plate", "Dagger"),
      source: fc.constantFrom("OWNED" as const, "CRAFTED" as const),
    }),
    spells: fc.array(
      fc.record({ name: fc.constantFrom(...spellNames), usage: fc.constantFrom(...USAGES) }),
      { maxLength: 3 },
    ),
    chargePool: fc.constantFrom(...CHARGE_POOLS),
    materials: fc.array(fc.record({ material: fc.constantFrom(...MATERIALS) }), { maxLength: 8 }),
    workshop: fc.option(fc.record({ costPercent: fc.nat(200), timePercent: fc.nat(200) })),
  });
  const property = fc.property(design, (changes) => {
    const { quote } = items.attempt(changes);
    fc.pre(quote !== null);
    expectKept("itemQuote", stored.itemQuote.pack(quote));
    expectKept("itemDesign", stored.itemDesign.pack(quote.design));
  });
  fc.assert(property, RUNS);
});

it("keeps any trap's quote, under each ruleset", () => {
  const poisoned = fc.constantFrom<traps.Parts>(
    { ...traps.AXE, customPoison: { ...traps.SAP, initial: [{ kind: "HIT_POINTS", dice: 3 }] } },
    ...POISONS.map(({ name }) => ({ ...traps.AXE, poison: name })),
  );
  const design = fc.oneof(traps.anyDesign, poisoned);
  const property = fc.property(design, traps.anyRuleset, (parts, ruleset) => {
    const { quote } = traps.attempt(parts, ruleset);
    fc.pre(quote !== null);
    expectKept("trapQuote", stored.trapQuote.pack(quote));
  });
  fc.assert(property, RUNS);
});

it.each([
  { castingTime: "bonus action", duration: "Concentration, up to 10 minutes" },
  { castingTime: "90 minutes", duration: "Until dispelled", componentCost: "1,500 GP" },
])("keeps a table's own spell: %o", (fields) => {
  const spell = customSpellSchema.parse({ name: "Moths", level: 1, school: "ILLUSION", ...fields });
  expectKept("spell", stored.spell.pack(spell));
});
