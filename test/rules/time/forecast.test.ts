import fc from "fast-check";
import { expect, it } from "vitest";
import { copper, gp } from "../../../src/rules/money.js";
import { atOnce } from "../../../src/rules/steps.js";
import { finishingDays, forecast, partyAround } from "../../../src/rules/time/forecast.js";
import { after, anyTable, coins, order, project, type Table, table } from "./parties.js";

const HAT = { price: gp(125), daysRequired: 10, bonus: 5, craftDc: null };
const crafterOf = ({ characters }: Table) => characters[0] ?? expect.unreachable();
const job = project("job", 100, { incomePerDay: gp(5) });

it.each([
  ["the gold is in hand", { day: 7 }, { price: gp(100) }, [0, 7, 19]],
  ["a job pays for it", { projects: [job] }, {}, [2_500, 5, 19]],
  ["rent slows the saving", { projects: [job], orders: [order("a", null, 1)] }, {}, [2_500, 9, 23]],
  ["nothing comes in", {}, {}, [2_500, null, null]],
  ["it needs a Craft check", { projects: [job] }, { craftDc: 16 }, [2_500, 5, null]],
  ["the work outlasts ten years", { projects: [job] }, { daysRequired: 2_700 }, [2_500, 5, null]],
])("when %s", (_, party, terms, [shortfall, affordableOn, finishesOn]) => {
  const expected = { shortfall, affordableOn, finishesOn };
  expect(atOnce(forecast(table(party), "a", { ...HAT, ...terms }))).toEqual(expected);
});

it("ends the same however the days are split, and as was forecast", () => {
  const anyPieces = fc.array(fc.integer({ min: 1, max: 12 }), { minLength: 1, maxLength: 6 });
  fc.assert(
    fc.property(anyTable, anyPieces, (party, pieces) => {
      const days = pieces.reduce((total, each) => total + each);
      const whole = after(party, days);
      expect(pieces.reduce(after, party)).toEqual(whole);
      const endings = atOnce(finishingDays(party));
      const due = party.projects.filter(({ id }) => (endings.get(id) ?? Infinity) > whole.day);
      expect(whole.projects.map(({ id }) => id)).toEqual(due.map(({ id }) => id));
    }),
    { seed: 1, numRuns: 200 },
  );
});

it("is true when the days are then passed", () => {
  let hadToSave = 0;
  fc.assert(
    fc.property(anyTable, coins(6_000), fc.integer({ min: 1, max: 20 }), (start, price, days) => {
      const told = atOnce(
        forecast(partyAround(start, "a"), "a", { ...HAT, price, daysRequired: days }),
      );
      let party = start;
      while (crafterOf(party).balance < price && party.day < 100) party = after(party, 1);
      if (crafterOf(party).balance < price) {
        expect(told.affordableOn ?? Infinity).toBeGreaterThan(100);
        return;
      }
      expect(told.affordableOn).toBe(party.day);
      if (party.day > start.day) hadToSave += 1;

      const [crafter, others] = [crafterOf(party), party.characters.slice(1)];
      const started = { balance: copper(crafter.balance - price), planIds: ["hat"] };
      party = {
        ...party,
        characters: [{ ...crafter, ...started }, ...others],
        projects: [...party.projects, project("hat", days)],
      };
      while (party.projects.some(({ id }) => id === "hat")) party = after(party, 1);
      expect(told.finishesOn).toBe(party.day);
    }),
    { seed: 1, numRuns: 250 },
  );
  expect(hadToSave).toBeGreaterThan(20);
});
