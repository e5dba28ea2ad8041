// Whatever the rules can store, the database and an archive must give back unchanged.
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { z } from "zod";
import { fingerprinter, itemFingerprint } from "../../src/documents/fingerprints.js";
import { FORMAT_1 } from "../../src/documents/format-1.js";
import { hashOfJson } from "../../src/documents/hashes.js";
import { documentKind, stored, type StoredDocument } from "../../src/documents/stored.js";
import { catalogueFor, customSpellSchema } from "../../src/rules/catalogue/catalogue.js";
import { itemDesignSchema } from "../../src/rules/items/design.js";
import { MATERIALS } from "../../src/rules/items/material-table.js";
import { CHARGE_POOLS, USAGES } from "../../src/rules/items/tables.js";
import { POISONS } from "../../src/rules/traps/tables/srd35-poisons.js";
import * as items from "../rules/items/support.js";
import * as traps from "../rules/traps/designs.js";

const RUNS = { seed: 4, numRuns: 300 };

function expectKept(kind: keyof typeof stored, document: StoredDocument) {
  const written = JSON.parse(JSON.stringify(document));
  expect(stored[kind].schema.parse(written)).toEqual(written);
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

it.each<items.Changes>([
  { listedItem: "Armor, +1", base: { name: "Plate", source: "CRAFTED" }, spells: [] },
  { base: items.SCROLL },
  { base: { name: "Longsword", source: "CRAFTED" }, spells: [] },
])("gives an item's quote of format 1 what a new one has: %j", (changes) => {
  const quote = items.quoted(changes);
  const later = ["ruleset", "marketValue", "requirements", "savedWorkshop", "powers"];
  const old = JSON.stringify(quote, (field, value) => (later.includes(field) ? undefined : value));
  expect(stored.itemQuote.unpack({ format: 1, value: JSON.parse(old) })).toEqual(quote);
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

describe("a later release", () => {
  const hat = itemDesignSchema.parse({
    name: "Hat",
    base: { name: "Hat" },
    spells: [{ name: "Light" }],
  });
  const rune = z.object({ name: z.string(), depth: z.number().default(1) });
  const later = z.intersection(
    itemDesignSchema,
    z.object({ glow: z.string().default("dim"), runes: z.array(rune).default([]) }),
  );

  it("reads a field that it added with a default", () => {
    const kind = documentKind(later, FORMAT_1.itemDesign);
    for (const format of [1, 2]) {
      expect(kind.unpack({ format, value: hat })).toEqual({ ...hat, glow: "dim", runes: [] });
    }
  });

  it("upgrades through each format in turn, and refuses one that is newer", () => {
    const kind = documentKind(
      z.object({ cp: z.number() }),
      z.object({ gp: z.number() }).transform(({ gp }) => ({ sp: gp * 10 })),
      z.object({ sp: z.number() }).transform(({ sp }) => ({ cp: sp * 10 })),
    );
    expect(kind.schema.parse({ format: 1, value: { gp: 2 } })).toEqual(kind.pack({ cp: 200 }));
    expect(kind.unpack({ format: 2, value: { sp: 2 } })).toEqual({ cp: 20 });
    expect(() => kind.unpack({ format: 4, value: { cp: 2 } })).toThrow("format 1 to 3");
  });

  it("keeps a fingerprint until a new field leaves its default", () => {
    const laterFingerprint = fingerprinter(later, FORMAT_1.itemDesign);
    const of = (more: object) => laterFingerprint(later.parse({ ...hat, ...more }));
    const released = FORMAT_1.itemDesign.parse(hat);
    expect(itemFingerprint(hat)).toBe(hashOfJson(released));
    expect(of({})).toBe(hashOfJson(released));
    expect(of({ glow: "bright" })).toBe(hashOfJson({ ...released, glow: "bright" }));
    expect(of({ runes: [{ name: "Ur" }] })).toBe(
      hashOfJson({ ...released, runes: [{ name: "Ur" }] }),
    );
  });
});
