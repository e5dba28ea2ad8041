import { expect, it } from "vitest";
import { nameKey, nearestNames } from "../../src/rules/names.js";

it.each(["hunter's mark", " HUNTER’S   MARK ", "Hunterʼs Mark", "Hünter`s Márk", "Hunters mark"])(
  "matches %j with its clean spelling",
  (name) => {
    expect(nameKey(name)).toBe(nameKey("Hunter's Mark"));
  },
);

it("suggests near names, and none for a stranger", () => {
  const known = ["Fire Bolt", "Fireball", "Delayed Blast Fireball", "Wish"];
  expect(nearestNames("Firebal", known)).toEqual([
    "Fireball",
    "Fire Bolt",
    "Delayed Blast Fireball",
  ]);
  expect(nearestNames("Polymorph", known)).toEqual([]);
});

it("suggests a name that makes up most of a longer one", () => {
  expect(nearestNames("Holy avenger longsword", ["Holy Avenger", "Sword"])).toEqual([
    "Holy Avenger",
  ]);
});
