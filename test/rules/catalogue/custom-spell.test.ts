import { expect, test } from "vitest";
import { customSpellSchema } from "../../../src/rules/catalogue/custom-spell.js";
import { validate } from "../../../src/rules/validation.js";

const read = (changes: object) =>
  validate(customSpellSchema, { name: "Tide Lash", level: 2, school: "EVOCATION", ...changes });

test("only name, level and school are needed", () => {
  expect(read({ castingTime: "", classes: null }).value).toStrictEqual({
    name: "Tide Lash",
    level: 2,
    school: "EVOCATION",
    classes: [],
    castingTime: null,
    duration: null,
    concentration: false,
    damageTypes: null,
    componentCost: "0 gp",
  });
});

test.each([
  ["Action", "1 action"],
  ["1 Bonus Action", "1 bonus action"],
  ["1 reaction, which you take when you are hit", "1 reaction"],
  ["10 min", "10 minutes"],
  ["1 hour or Ritual", "1 hour"],
])("the casting time %s is %s", (typed, castingTime) => {
  expect(read({ castingTime: typed }).value).toMatchObject({ castingTime });
});

test.each([
  ["instant", "Instantaneous", false],
  ["Concentration, up to 1 Minute", "1 minute", true],
  ["1 day", "24 hours", false],
  ["permanent", "Until dispelled", false],
  ["1000 days", "1,000 days", false],
])("the duration %s is %s, and reads back the same", (typed, duration, concentration) => {
  const { value } = read({ duration: typed, componentCost: 12.5 });
  expect(value).toMatchObject({ duration, concentration });
  expect(customSpellSchema.parse(value)).toEqual(value);
});

test("every fault is named", () => {
  const { problems } = read({
    level: 10,
    castingTime: "soon",
    duration: "0 hours",
    componentCost: "-1 gp",
  });
  expect(problems.map(({ path }) => path.join())).toEqual([
    "level",
    "castingTime",
    "duration",
    "componentCost",
  ]);
  expect(problems[1]?.message).toContain('"soon" is not a casting time');
});
