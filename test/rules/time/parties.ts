import fc from "fast-check";
import { copper, gp } from "../../../src/rules/money.js";
import { atOnce } from "../../../src/rules/steps.js";
import { LIFESTYLES } from "../../../src/rules/time/lifestyles.js";
import {
  type CharacterAtLeisure,
  type OpenProject,
  type Party,
  passDays,
} from "../../../src/rules/time/pass-days.js";
import type { OrderTerms } from "../../../src/rules/time/standing-orders.js";

export type Table = Party<CharacterAtLeisure, OpenProject & { name: string }>;

export const character = (more: Partial<CharacterAtLeisure> = {}) => ({
  ...{ id: "a", balance: gp(100), lifestyle: null, planIds: [], ...more },
});
export const project = (id: string, daysRequired: number, more: Partial<OpenProject> = {}) => ({
  ...{ id, name: id, crafterId: "a", assistantIds: [], daysRequired, daysDone: 0 },
  ...{ bonus: 5, craftDc: null, costPerDay: gp(0), incomePerDay: gp(0), ...more },
});
export const order = (
  fromOwnerId: string | null,
  toOwnerId: string | null,
  gold: number,
  more: Partial<OrderTerms> = {},
): OrderTerms => ({
  ...{ fromOwnerId, toOwnerId, amount: gp(gold), everyDays: 1 },
  ...{ nextDay: 1, timesLeft: null, instalmentsOwed: 0, ...more },
});
export const week = (workdaysPerWeek: number, daysPerWeek = 7) => ({
  workdaysPerWeek,
  daysPerWeek,
});
export const table = (more: Partial<Table>): Table => ({
  ...{ day: 0, week: week(5), characters: [character()] },
  ...{ otherPurses: [], projects: [], orders: [], ...more },
});

const IDS = ["a", "b", "c", "d"];
export const coins = (max: number) => fc.nat(max).map(copper);
const anyCharacter = (id: string) =>
  fc.record({
    id: fc.constant(id),
    balance: coins(3_000),
    lifestyle: fc.constantFrom(null, ...LIFESTYLES),
    planIds: fc.shuffledSubarray(["0", "1", "2", "3"]),
  });
const anyTerms = fc.record({
  workers: fc.shuffledSubarray(IDS, { minLength: 1, maxLength: 2 }),
  days: fc.integer({ min: 1, max: 25 }),
  craftDc: fc.constantFrom(null, null, 15, 16),
  costPerDay: coins(400),
  incomePerDay: coins(900),
});
const anyOrder = (day: number) =>
  fc
    .tuple(
      fc.shuffledSubarray([...IDS, "party", null], { minLength: 2, maxLength: 2 }),
      fc.integer({ min: 1, max: 20 }),
      fc.integer({ min: 1, max: 9 }),
      fc.option(fc.integer({ min: 1, max: 5 }), { freq: 2 }),
    )
    .map(([[from = null, to = null], gold, everyDays, timesLeft]) =>
      order(from, to, gold, { everyDays, timesLeft, nextDay: day + everyDays }),
    );

export const anyTable: fc.Arbitrary<Table> = fc.nat(9).chain((day) =>
  fc.record({
    day: fc.constant(day),
    week: fc.tuple(fc.nat(6), fc.nat(4)).map(([work, rest]) => week(1 + work, 1 + work + rest)),
    characters: fc.tuple(...IDS.map(anyCharacter)),
    otherPurses: coins(3_000).map((balance) => [{ id: "party", balance }]),
    projects: fc
      .array(anyTerms, { maxLength: 6 })
      .map((all) =>
        all.map(({ workers: [crafterId = "a", ...assistantIds], days, ...terms }, index) =>
          project(String(index), days, { crafterId, assistantIds, ...terms }),
        ),
      ),
    orders: fc.array(anyOrder(day), { maxLength: 7 }),
  }),
);

/** The party as the next call would read it. */
export function after(party: Table, days: number): Table {
  const { day, downtimes, accounts } = atOnce(passDays(party, days));
  const progress = new Set(downtimes.flatMap(({ stints }) => stints.map((each) => each.progress)));
  const purses = accounts.flatMap(({ from, to }) => [from, to]);
  return {
    ...party,
    day,
    characters: downtimes.map(({ character, purse }) => ({ ...character, ...purse })),
    otherPurses: party.otherPurses.map((old) => purses.find((each) => each?.id === old.id) ?? old),
    projects: [...progress]
      .filter(({ daysLeft }) => daysLeft > 0)
      .map(({ project, daysLeft }) => ({ ...project, daysDone: project.daysRequired - daysLeft }))
      .sort((a, b) => a.id.localeCompare(b.id)),
    orders: accounts.map(({ order, nextDay, timesLeft, instalmentsOwed }) => ({
      ...{ ...order, nextDay, timesLeft, instalmentsOwed },
    })),
  };
}
