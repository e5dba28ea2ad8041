import { fileURLToPath } from "node:url";
import { runInNewContext } from "node:vm";
import { build } from "esbuild";
import { expect, it } from "vitest";
import * as rules from "../../src/rules/index.js";

const scroll = (name: string) => ({
  name: "Scroll",
  base: { name: "Scroll", kind: "SCROLL" as const },
  spells: [{ name }],
});
const PIT = { name: "Pit", reflexDc: 20, pit: { depthFeet: 40 } };

it("exports only what it promises to keep", () => {
  expect(Object.keys(rules).sort()).toEqual([
    "fifthEditionTrap",
    "formatMoney",
    "itemCard",
    "lairSheet",
    "lairTotals",
    "publishedTraps",
    "quoteItem",
    "quoteTrap",
    "quoteTrapGroup",
    "trapSeverity",
  ]);
});

it("prices under house rules and a table's own spells", () => {
  const spells = [{ name: "Tide Lash", level: 2, school: "EVOCATION" as const }];
  expect(rules.quoteItem(scroll("tide lash"), { spells }).quote?.cost).toBe(25_000);
  expect(rules.quoteTrap(PIT, { houseRules: { trapRuleset: "SRD_35" } }).quote?.cost).toBe(200_000);
  expect(rules.quoteTrapGroup([PIT, PIT], "DEPENDENT").quote?.challengeRatings).toEqual([2, 2]);
});

it("hands out published designs that can be edited without changing the library", () => {
  const arrows = () => rules.publishedTraps({ name: "basic arrow" }).map(({ design }) => design);
  for (const { attack } of arrows()) Object.assign(attack ?? {}, { bonus: 20 });
  expect(arrows()).toMatchObject([{ attack: { bonus: 10 } }]);
});

it("reports bad options as problems", () => {
  const { quote, problems } = rules.quoteTrap(PIT, { houseRules: { cancelRefundPercent: 101 } });
  expect(quote).toBeNull();
  expect(problems).toMatchObject([
    { code: "INVALID_INPUT", path: ["houseRules", "cancelRefundPercent"] },
  ]);
});

it("bundles for a browser, and runs with none of Node's globals", async () => {
  const { outputFiles } = await build({
    entryPoints: [fileURLToPath(new URL("../../src/rules/index.ts", import.meta.url))],
    bundle: true,
    platform: "browser",
    globalName: "rules",
    write: false,
  });
  const ask = `rules.formatMoney(rules.quoteItem(${JSON.stringify(scroll("Fireball"))}).quote.cost)`;
  expect(runInNewContext(`${outputFiles[0]?.text}; ${ask}`)).toBe("500 gp");
});
