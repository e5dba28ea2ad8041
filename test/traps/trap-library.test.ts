import { isDeepStrictEqual } from "node:util";
import { expect, it } from "vitest";
import { useServer } from "../support/api.js";

const on = useServer();

it("serves every published trap as a design that prices as printed, or says why not", async () => {
  const anyone = on.admin.as();
  const { publishedTraps } = await anyone.ask(`{ publishedTraps(first: 200) {
    nodes { designJson printedChallengeRating printedCost { cp } printedXpCost note } } }`);
  expect(publishedTraps.nodes).toHaveLength(105);

  for (const { designJson: design, note, ...printed } of publishedTraps.nodes) {
    const { quoteTrap } = await anyone.ask(
      `query ($design: TrapDesignInput!) { quoteTrap(design: $design, houseRules: { trapRuleset: SRD_35 }) {
        quote { printedChallengeRating: challengeRating printedCost: cost { cp } printedXpCost: xpCost } } }`,
      { design },
    );
    expect(isDeepStrictEqual(quoteTrap.quote, printed), design.name).toBe(note === null);
  }
});

it.each(["REVISED", "SONG_AND_SILENCE", "SRD_35"])(
  "quotes every published trap under %s",
  async (ruleset) => {
    const { publishedTraps } = await on.admin.as().ask(`{ publishedTraps(first: 200) {
    nodes { name quote(houseRules: { trapRuleset: ${ruleset} }) { ruleset design { name } } } } }`);
    for (const { name, quote } of publishedTraps.nodes)
      expect(quote).toEqual({ ruleset, design: { name } });
  },
);

const severityAt = (level: number) => `{
  quoteTrap(design: { name: "Pit", reflexDc: 21, searchDc: 24, pit: { depthFeet: 60 } }) {
    quote { fifthEdition { saveDc attackBonus detectDc disarmDc severity(level: ${level}) } } } }`;

it("reads a quote in fifth-edition terms", async () => {
  expect((await on.admin.ask(severityAt(7))).quoteTrap.quote.fifthEdition).toEqual({
    saveDc: 16,
    attackBonus: null,
    detectDc: 17,
    disarmDc: 15,
    severity: "DANGEROUS",
  });
});

it.each([0, 21])("refuses a party of level %i", async (level) => {
  expect((await on.admin.raw(severityAt(level))).errors).toMatchObject([
    { message: expect.stringContaining("from 1 to 20"), extensions: { code: "BAD_USER_INPUT" } },
  ]);
});
