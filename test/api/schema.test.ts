import { readFileSync } from "node:fs";
import {
  assertInputType,
  buildSchema,
  coerceInputValue,
  isEnumType,
  isInputObjectType,
  isObjectType,
  lexicographicSortSchema,
  printSchema,
} from "graphql";
import { expect, it } from "vitest";
import { $Enums } from "../../src/db/generated/sqlite/client.js";
import { sheetSchema } from "../../src/rules/characters/sheet.js";
import { itemDesignSchema } from "../../src/rules/items/design.js";
import { MATERIALS } from "../../src/rules/items/material-table.js";
import { trapDesignSchema } from "../../src/rules/traps/design.js";
import { schema } from "../support/api.js";

it("is the one committed as schema.graphql (npm run schema rewrites it)", () => {
  const committed = buildSchema(
    readFileSync(new URL("../../schema.graphql", import.meta.url), "utf8"),
  );
  const served = buildSchema(printSchema(schema));
  expect(printSchema(lexicographicSortSchema(committed))).toBe(
    printSchema(lexicographicSortSchema(served)),
  );
});

it("describes every type, field, argument and value", () => {
  const types = Object.values(schema.getTypeMap()).filter(({ name }) => !name.startsWith("__"));
  const undescribed = types.flatMap((type) => {
    const fields = isObjectType(type) ? Object.values(type.getFields()) : [];
    const members = [
      ...fields,
      ...fields.flatMap(({ args }) => args),
      ...(isInputObjectType(type) ? Object.values(type.getFields()) : []),
      ...(isEnumType(type) ? type.getValues() : []),
    ];
    return [type, ...members]
      .filter(({ description }) => !description)
      .map(({ name }) => `${type.name}.${name}`);
  });
  expect(undescribed).toEqual([]);
});

it.each([
  "EntryKind",
  "ProjectKind",
  "ProjectStatus",
  "ItemStatus",
  "TrapStatus",
  "TrapLink",
  "Role",
] as const)("serves every %s that the database can hold", (name) => {
  const type = schema.getType(name);
  expect(
    isEnumType(type) &&
      type
        .getValues()
        .map((value) => value.name)
        .sort(),
  ).toEqual(Object.keys($Enums[name]).sort());
});

const NAMED = { name: "A" };

// Each sample has every nested object, and none of the fields that have a default.
it.each([
  [
    "ItemDesignInput",
    itemDesignSchema,
    {
      ...NAMED,
      base: NAMED,
      spells: [NAMED],
      materials: [{ material: MATERIALS[0] }],
      workshop: {},
    },
  ],
  [
    "TrapDesignInput",
    trapDesignSchema,
    {
      ...NAMED,
      bypass: { kind: "LOCK" },
      attack: { kind: "MELEE" },
      pit: { depthFeet: 10 },
      customPoison: { ...NAMED, delivery: "INJURY", saveDc: 10, price: 1 },
      alchemicalItem: { ...NAMED, price: 1 },
      spells: [{ ...NAMED, level: 1, casterLevel: 1 }],
    },
  ],
  [
    "CreateCharacterInput",
    sheetSchema,
    {
      ...NAMED,
      campaignId: "c",
      classes: [{ ...NAMED, level: 1 }],
      abilities: {},
      proficiencies: [{ tool: "ARCANA" }],
    },
  ],
])("gives %s the same defaults as the rules do", (name, rules, sample) => {
  const withDefaults = coerceInputValue(sample, assertInputType(schema.getType(name)));
  expect(rules.parse(withDefaults)).toEqual(rules.parse(sample));
});
