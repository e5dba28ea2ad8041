// What a GM types to describe the table: its things, its calendar and its shops.
import fc from "fast-check";
import { expect, it } from "vitest";
import { customItemSchema } from "../../src/rules/catalogue/custom-item.js";
import { checkCustomItem, OwnItems, toMagicItem } from "../../src/rules/catalogue/own-items.js";
import { DEFAULT_HOUSE_RULES } from "../../src/rules/house-rules.js";
import { identifyItem } from "../../src/rules/inventory/new-item.js";
import { itemRules } from "../../src/rules/items/item-rules.js";
import { copper } from "../../src/rules/money.js";
import { priceOf } from "../../src/rules/shops/prices.js";
import { shopTermsSchema } from "../../src/rules/shops/terms.js";
import {
  calendarSchema,
  calendarWith,
  dateOn,
  dayOf,
  MAX_DAY,
} from "../../src/rules/time/calendar.js";
import { MAX_NAME_LENGTH, validate } from "../../src/rules/validation.js";
import { ITEM_WORDS } from "./files.js";
import { expectSoundItem, fuzz, isAmount, orRefuse } from "./fuzz.js";
import { textOf } from "./inputs.js";

const RULES = itemRules(DEFAULT_HOUSE_RULES);

/** Mostly a sound one, and now and then any that GraphQL's `Int` lets through. */
const near = (min: number, max: number) =>
  fc.oneof(
    { weight: 12, arbitrary: fc.integer({ min, max }) },
    { weight: 1, arbitrary: fc.constantFrom(min - 1, max + 1, 0, 2 ** 31 - 1, -(2 ** 31)) },
  );
const mostly = <Value>(usual: Value, other: fc.Arbitrary<Value>) =>
  fc.oneof({ weight: 3, arbitrary: fc.constant(usual) }, { weight: 1, arbitrary: other });

it("reads the name of a thing, with its count, price and charges", () => {
  const words = [
    ...ITEM_WORDS,
    " gp",
    " each",
    " worth ",
    " charges",
    " left",
    "/",
    "Ruby",
    "dozen ",
  ];
  fuzz(
    fc.record({ name: textOf(words), quantity: near(1, 3) }),
    1_000,
    (input) => orRefuse(identifyItem(input, RULES)),
    expectSoundItem,
  );
});

it("keeps each character whole in a long name with a figure that it can't use", () => {
  const name = `A${"🎲".repeat(MAX_NAME_LENGTH / 2)} (3 charges)`;
  const item = orRefuse(identifyItem({ name }, RULES));
  expect(item.name).toBe(name);
});

it("reads a magic item of the table's own, which can then be stored and handed out", () => {
  const items = fc.record({
    name: fc.oneof(fc.constant("Moth Lantern"), textOf([...ITEM_WORDS, "Moth"])),
    rarity: fc.constantFrom("COMMON", "RARE", "ARTIFACT"),
    category: fc.constantFrom("WAND", "POTION", "SCROLL", "AMMUNITION", "ARMOR", "WEAPON"),
    consumable: fc.option(fc.boolean()),
    charges: fc.option(near(1, 1_000)),
    rechargeDice: mostly<string | null>(
      null,
      fc.constantFrom("1d6", "3", "0", "1d4 - 9", "999d1000"),
    ),
    spells: fc.array(mostly("Web", textOf(["Wish", "Light"])), { maxLength: 2 }),
    value: mostly("5 gp", fc.constantFrom("0 cp", "1 cp", "999,999,999 gp")),
  });
  fuzz(
    items,
    500,
    (input) => orRefuse(checkCustomItem(input, RULES.catalogue)),
    (item) => {
      expect(customItemSchema.parse(item)).toEqual(item);
      const catalogue = new OwnItems([toMagicItem(item, 1)]).over(RULES.catalogue);
      const thing = orRefuse(identifyItem({ name: item.name }, { ...RULES, catalogue }));
      expectSoundItem(thing);
      expect(thing).toMatchObject({ quantity: 1, rarity: item.rarity });
    },
  );
});

it("reads a calendar, in which each day has one date", () => {
  const month = fc.record({
    name: mostly("Thaw", textOf(["Frost"])),
    days: near(0, 40),
    leapDays: mostly<number | null>(null, near(0, 3)),
  });
  const calendars = fc.record({
    months: fc.array(month, { maxLength: 3 }),
    leapEvery: fc.option(near(2, 10_000), { freq: 2 }),
    today: fc.record({ year: near(-1e6, 1e6), month: near(1, 2), day: near(1, 3) }),
    day: fc.nat(MAX_DAY),
  });
  fuzz(
    calendars,
    1_000,
    ({ day, ...input }) => ({ calendar: orRefuse(calendarWith(input, day)), day, ...input }),
    ({ calendar, day, today }) => {
      expect(calendarSchema.parse(calendar)).toEqual(calendar);
      expect(dateOn(calendar, day)).toEqual(today);
      for (const other of [0, day + 1, day + 45]) {
        const date = dateOn(calendar, other) ?? expect.unreachable();
        if (Math.abs(date.year) <= 1e6) expect(dayOf(calendar, date, []).value).toBe(other);
      }
    },
  );
});

it.each([[{ toString: 1 }], [[{ toString: 1 }]]])(
  "refuses %j in place of a number",
  (pricePercent) => {
    const { error } = shopTermsSchema.safeParse({ name: "Stall", pricePercent });
    expect(error?.issues).toMatchObject([{ message: "must be a whole number" }]);
  },
);

it("reads a shop's percentages, and never rounds a price down", () => {
  const deals = fc.record({
    terms: fc.record({
      name: mostly("Stall", textOf(["Anvil"])),
      pricePercent: near(1, 10_000),
      offerPercent: near(0, 100),
    }),
    cp: fc.integer({ min: 1, max: 1e9 }),
    pieces: fc.constantFrom(1, 20, 1_000),
    quantity: fc.integer({ min: 1, max: 1e6 }),
  });
  fuzz(
    deals,
    1_000,
    ({ terms, cp, pieces, quantity }) => {
      const { pricePercent } = orRefuse(validate(shopTermsSchema, terms));
      const price = orRefuse(priceOf({ amount: copper(cp), pieces }, quantity, pricePercent));
      return { price, exact: (cp / pieces) * quantity * (pricePercent / 100) };
    },
    ({ price, exact }) => {
      expect(isAmount(price) && price > exact - 0.01 && price < exact + 1.01).toBe(true);
    },
  );
});
