import { expect, it } from "vitest";
import { type Api, useServer } from "../support/api.js";
import { openTable } from "../support/table.js";

const on = useServer();

async function plan(api: Api, args: string, quote = "quote") {
  const query = `{ planLair(${args}) { challengeRating cost { gp } days
    traps { design { kind } ${quote} { challengeRating cost { gp } upfrontCost { gp } days } } } }`;
  return (await api.ask(query)).planLair;
}
const sum = (traps: any[], of: (quote: any) => number) =>
  traps.reduce<number>((total, { quote }) => total + of(quote), 0);

it("gives anyone a plan whose totals are those of its quotes", async () => {
  const anyone = on.admin.as(undefined);
  const { traps, ...totals } = await plan(anyone, `traps: 3, maxCost: "10,000 gp", maxDays: 60`);
  expect(traps).toHaveLength(3);
  expect(totals).toEqual({
    challengeRating: sum(traps, (quote) => quote.challengeRating),
    cost: { gp: sum(traps, (quote) => quote.cost.gp) },
    days: sum(traps, (quote) => quote.days),
  });
  expect(await plan(anyone, "traps: 3, maxCost: 1")).toBeNull();
  await expect(plan(anyone, "traps: 21, maxCost: 1")).rejects.toMatchObject({
    problems: [{ path: ["traps"] }],
  });
});

it("offers a builder what they can build, at what they pay under their table's rules", async () => {
  const { gm, campaignId, characterId, addCharacter, playerOf } = await openTable(on.admin, {
    houseRules: { trapRuleset: "SRD_35" },
    sheet: { trapmakingBonus: 15, spells: [] },
  });
  const args = (builderId: string) => `traps: 6, maxCost: 30000, builderId: "${builderId}"`;
  const player = await playerOf(characterId);
  const { traps, cost } = await plan(
    player,
    args(characterId),
    `quote(campaignId: "${campaignId}")`,
  );
  expect(traps.map(({ design }: any) => design.kind)).not.toContain("MAGIC_DEVICE");
  expect(cost.gp).toBeCloseTo(sum(traps, (quote) => quote.upfrontCost.gp));
  expect(cost.gp).toBeLessThan(sum(traps, (quote) => quote.cost.gp));

  const hiddenId = await addCharacter({ hidden: true, trapmakingBonus: 15 });
  expect(await plan(gm, args(hiddenId))).not.toBeNull();
  await expect(plan(player, args(hiddenId))).rejects.toMatchObject({
    problems: [{ code: "NOT_FOUND", path: ["builderId"] }],
  });
});
