import { readFileSync } from "node:fs";
import {
  buildSchema,
  isEnumType,
  isInputObjectType,
  isObjectType,
  lexicographicSortSchema,
  printSchema,
} from "graphql";
import { expect, it } from "vitest";
import { $Enums } from "../../src/db/generated/sqlite/client.js";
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
  "EventKind",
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
