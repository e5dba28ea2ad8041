// What a front end would otherwise have to work out for itself.
import { expect, it } from "vitest";
import { useServer } from "../support/api.js";
import { openTable } from "../support/table.js";

const on = useServer();

it("gives each caller's rights, by the house rules and while the campaign is frozen", async () => {
  const { gm, campaignId, characterId, playerOf } = await openTable(on.admin);
  const player = await playerOf(characterId);
  const { token } = await gm.must("createAccessToken", {
    campaignId,
    role: "OBSERVER",
    label: "TV",
  });
  const fields = "seesSecrets manages plays makesGmCalls usesPartyGoods characterIds";
  const rightsOf = async (api: typeof gm) => {
    const { rights } = await api.get("campaign", campaignId, `rights { ${fields} }`);
    return Object.entries(rights).flatMap(([name, value]) => (value === true ? name : value || []));
  };
  expect(await rightsOf(player)).toEqual(["plays", characterId]);
  expect(await rightsOf(gm)).toEqual(fields.split(" ").slice(0, 5));

  const houseRules = { trustPlayers: true, sharedTreasury: true };
  await gm.must("updateCampaign", { campaignId, houseRules });
  expect(await rightsOf(player)).toEqual(["plays", "makesGmCalls", "usesPartyGoods", characterId]);
  expect(await rightsOf(gm.as(token))).toEqual([]);

  await gm.must("archiveCampaign", { campaignId, archived: true });
  expect([await rightsOf(player), await rightsOf(gm)]).toEqual([[], ["seesSecrets"]]);
});

it("says which events can be undone, and how far the clock would go back", async () => {
  const { gm, campaignId, characterId, playerOf } = await openTable(on.admin);
  const player = await playerOf(characterId);
  const first = (await gm.must("passTime", { campaignId, days: 21 })).event.id;
  const second = (await gm.must("passTime", { campaignId, days: 7 })).event.id;
  const prospects = (id: string) => gm.get("event", id, "undoable undoRewindsDays");
  expect(await prospects(first)).toEqual({ undoable: true, undoRewindsDays: 28 });
  expect(await prospects(second)).toEqual({ undoable: true, undoRewindsDays: 7 });
  expect(await player.get("event", first, "undoable")).toEqual({ undoable: false });

  await gm.must("undoEvent", { eventId: second });
  const { events } = await gm.get("campaign", campaignId, "events { nodes { id undoable } }");
  for (const { id, undoable } of events.nodes) {
    const changes = [{ undoEvent: { eventId: id, cascade: true } }];
    const { problems } = await gm.attempt("applyChanges", { campaignId, changes, dryRun: true });
    expect(problems.length === 0).toBe(undoable);
  }
});

it("names the kinds of thing that an event changed", async () => {
  const { gm, campaignId, characterId: ownerId } = await openTable(on.admin);
  const changedBy = async (mutation: string, input: Record<string, unknown>) =>
    (await gm.must(mutation, input, "event { changed }")).event.changed;
  expect(await changedBy("spendGold", { ownerId, amount: 1 })).toEqual(["Purse"]);
  const item = { name: "Dagger" };
  expect(await changedBy("buyItem", { ownerId, item })).toEqual(["Item", "Purse"]);
  expect(await changedBy("updateCampaign", { campaignId, name: "Anew" })).toEqual(["Campaign"]);
});

it("finds an amount that is typed without its space", async () => {
  const { gm, campaignId, characterId: ownerId } = await openTable(on.admin);
  await gm.must("grantGold", { ownerId, amount: "500 gp" });
  await gm.must("grantGold", { ownerId, amount: "5,000 gp" });
  await gm.must("grantGold", { ownerId, amount: 1, memo: "Owes 500gp" });
  const selection = `events(filter: { search: "500gp" }) { nodes { memo } }`;
  const { events } = await gm.get("campaign", campaignId, selection);
  expect(events.nodes).toEqual([{ memo: "Owes 500gp" }, { memo: null }]);
});

it("tells of changed house rules in the table's words", async () => {
  const { gm, campaignId } = await openTable(on.admin);
  const summaryOf = async (houseRules: object) =>
    (await gm.must("updateCampaign", { campaignId, houseRules }, "event { summary }")).event
      .summary;
  expect(await summaryOf({ itemRuleset: "SRD_52", lockSheets: true })).toBe(
    "The campaign's catalogue is now SRD 5.2 (2024); item ruleset is now SRD 5.2 (2024); rule “lock sheets” is now on.",
  );
  expect(await summaryOf({ itemTables: { scrolls: [{ level: 3, cost: "400", days: 6 }] } })).toBe(
    "The campaign's price for a level 3 scroll is now 400 gp and 6 days.",
  );
  expect(await summaryOf({ itemTables: {} })).toContain("scroll is now the ruleset's own.");
});
