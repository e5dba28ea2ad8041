import { beforeAll, describe, expect, it } from "vitest";
import { REGISTRY } from "../../src/campaign/features.js";
import { grantGold } from "../../src/campaign/gold/commands.js";
import { SAMPLE_CAMPAIGN_ID, seedSample } from "../../src/campaign/sample.js";
import { createCampaign } from "../../src/campaign/table/campaign-commands.js";
import type { Queries } from "../../src/db/database.js";
import type { EventKind } from "../../src/engine/event-kinds.js";
import { verifyCampaign, verifyCampaigns } from "../../src/engine/verify/verify.js";
import { run } from "../../src/engine/write/run.js";
import { playSaga } from "../interchange/archive/saga.js";
import { useSession } from "../interchange/archive/support.js";

const session = useSession();
beforeAll(async () => {
  await seedSample(session);
  await playSaga(session);
});

type Damage = (tx: Queries) => Promise<unknown>;

/** What verify says of the saga once it is damaged. The damage is then rolled back. */
async function discrepanciesAfter(damage: Damage) {
  let found: string[] = [];
  const rollback = new Error("Roll back.");
  const attempt = session.db.write(async (tx) => {
    await damage(tx);
    const campaign = await tx.campaign.findUniqueOrThrow({ where: { id: "saga" } });
    found = (await verifyCampaign(tx, REGISTRY, campaign)).discrepancies;
    throw rollback;
  });
  await expect(attempt).rejects.toBe(rollback);
  return found;
}

const during = (kind: EventKind) => ({ event: { campaignId: "saga", kind } });
const undoOf = (kind: EventKind) => ({ event: { campaignId: "saga", undoes: { kind } } });

const set =
  (model: "character" | "project" | "item" | "trap" | "recipe", id: string, data: object): Damage =>
  (tx) =>
    (tx[model] as any).update({ where: { id }, data });
const setPurse =
  (data: object): Damage =>
  (tx) =>
    tx.purse.update({ where: { ownerId: "saga" }, data });
const setEntries =
  (where: object, data: object): Damage =>
  (tx) =>
    tx.ledgerEntry.updateMany({ where, data });
const setEffects =
  (where: object, data: object): Damage =>
  (tx) =>
    tx.effect.updateMany({ where, data });
const setLog =
  (data: object): Damage =>
  (tx) =>
    tx.downtimeLog.updateMany({ where: { projectId: "saga_scarves", goldSpentCp: 200 }, data });

const hoard = { ...during("GOLD_GRANTED"), ownerId: "saga" };
const scarves = { subjectId: "saga_scarves" };

// prettier-ignore
const DAMAGE: [what: string, damage: Damage, named: RegExp][] = [
  ["a purse's balance", setPurse({ balanceCp: { increment: 1 } }), /^Purse saga: it holds 68,650 cp, but its entries sum to 68,649 cp\.$/],
  ["a purse's count", setPurse({ entryCount: 9 }), /^Purse saga: its count of entries is 9, but the history has 4/],
  ["a lost purse", (tx) => tx.purse.delete({ where: { ownerId: "saga" } }), /^Purse saga: it is missing/],
  ["an unbalanced event", setEntries({ ...hoard, ownerId: null }, { amountCp: -74_999 }), /^Event 6 \(saga_\w+\): its entries sum to 1 cp, not to zero/],
  ["a running balance", setEntries(hoard, { balanceAfterCp: 7 }), /^Event 6 .*running balance of 7 cp, but the entries give 75,000 cp/],
  ["a position", setEntries(hoard, { position: 70 }), /^Event 6 .*position 70, not 1/],
  ["a balance for the outside world", setEntries({ ...hoard, ownerId: null }, { balanceAfterCp: 1 }), /^Event 6 .*outside world/],
  ["another campaign's purse", setEntries(hoard, { ownerId: "sample", position: 70 }), /^Purse sample: .*not in the campaign/],
  ["banked days", set("character", "saga_weaver", { downtimeDays: 5 }), /^Character saga_weaver: it has 5 banked days, but the history gives 197/],
  ["days spent before they were granted", setEffects(during("DOWNTIME_GRANTED"), { days: 0 }), /^Event 16 .*had not banked/],
  ["a lost event", (tx) => tx.event.deleteMany({ where: during("SPELL_SAVED").event }), /^Event 11 .*event 10 should come here/],
  ["the count of events", (tx) => tx.campaign.update({ where: { id: "saga" }, data: { eventCount: 33 } }), /^Campaign saga: it counts 33 events, but the last is number 32/],
  ["a project's status", set("project", "saga_dropped", { status: "IN_PROGRESS" }), /^Project saga_dropped: its status is "IN_PROGRESS", but its effects give "CANCELLED"/],
  ["a project's crafter", set("project", "saga_scarves", { crafterId: "saga_kobold" }), /^Project saga_scarves: its crafterId is "saga_kobold"/],
  ["a project's payment", set("project", "saga_scarves", { paidCp: 1 }), /^Project saga_scarves: its payment is 1 cp, but the ledger has 25,000 cp/],
  ["a project's payer", set("project", "saga_dropped", { payerId: "saga_weaver" }), /^Project saga_dropped: its payer is saga_weaver, but the ledger has saga\./],
  ["a project's refund", set("project", "saga_dropped", { refundPercent: 100 }), /^Project saga_dropped: its refund should be 12,500 cp, but the ledger has 6,250 cp/],
  ["a project's progress", set("project", "saga_digging", { daysDone: 0 }), /^Project saga_digging: its daysDone is 0, but its effects give 1/],
  ["a project's length", set("project", "saga_scarves", { daysRequired: 9 }), /^Project saga_scarves: it is COMPLETED with 4 of 9 days done/],
  ["a project's date", set("project", "saga_scarves", { sequence: 2 }), /^Project saga_scarves: it dates from event 2, but event 15 made it/],
  ["a log's progress", setLog({ progressDays: 0 }), /^Project saga_scarves: it has 4 days done, but its logs give 3/],
  ["a log's gold", setLog({ goldSpentCp: 5 }), /^Event 16 .*spends 200 cp on downtime, but logs 5 cp/],
  ["a log's days", setLog({ days: 2 }), /^Event 16 .*spends 1 banked day, but logs 2/],
  ["a log's worker", setLog({ characterId: "saga_weaver" }), /^Event 16 .*another character/],
  ["a lost log", (tx) => tx.downtimeLog.deleteMany({ where: { projectId: "saga_digging" } }), /^Event 32 .*advances project saga_digging by 1 day, but logs 0/],
  ["an item's holder", set("item", "saga_scarf", { holderId: "saga_weaver" }), /^Item saga_scarf: its holderId/],
  ["an item's status", set("item", "saga_scarf", { status: "HELD" }), /^Item saga_scarf: its status is "HELD", but its effects give "SOLD"/],
  ["an item's project", set("item", "saga_scarf", { projectId: "saga_digging" }), /^Item saga_scarf: project saga_digging can't have made it/],
  ["an item from nowhere", (tx) => tx.effect.deleteMany({ where: { subjectId: "saga_scarf" } }), /^Item saga_scarf: no event made it/],
  ["another campaign's item", setEffects({ subjectId: "saga_scarf" }, { subjectId: "sample_potion" }), /^Item sample_potion: .*not in the campaign/],
  ["a trap's status", set("trap", "saga_needle", { status: "ARMED" }), /^Trap saga_needle: its status is "ARMED", but its effects give "SPRUNG"/],
  ["a trap's secrecy", set("trap", "saga_needle", { revealed: false }), /^Trap saga_needle: its revealed is false/],
  ["a trap's quote", set("trap", "saga_needle", { quote: {} }), /^Trap saga_needle: its quote is document \w+, but/],
  ["a trap that nobody builds", (tx) => tx.projectTrap.deleteMany({ where: { projectId: "saga_digging" } }), /^Trap .*UNDER_CONSTRUCTION with 0 open projects/],
  ["an empty group", (tx) => tx.trap.updateMany({ data: { groupId: null } }), /^Trap group saga_hall: it has 0 parts/],
  ["a recipe's design", set("recipe", "saga_recipe", { design: {} }), /^Recipe saga_recipe: its design/],
  ["what an undo would put back", setEffects({ ...during("TRAP_SPRUNG"), subjectId: "saga_needle" }, { before: { status: "DISABLED" } }), /^Event 27 .*found status of trap saga_needle to be "DISABLED", but the history gives "ARMED"/],
  ["a change that can't be undone", setEffects({ ...during("TRAP_SPRUNG"), subjectId: "saga_needle" }, { before: {} }), /^Event 27 .*without recording the old value/],
  ["an undo's entries", setEntries(undoOf("GOLD_TRANSFERRED"), { kind: "GRANT" }), /^Event 9 .*entries don't mirror those of event 8/],
  ["an undo's effects", setEffects({ ...undoOf("DOWNTIME_LOGGED"), ...scarves }, { after: { daysDone: 1 } }), /^Event 19 .*effects don't mirror those of event 18/],
  ["an undo of nothing", (tx) => tx.event.updateMany({ where: { kind: "UNDO" }, data: { undoesId: null } }), /^Event 9 .*must undo an earlier event/],
  ["an undo by another name", (tx) => tx.event.updateMany({ where: { kind: "UNDO" }, data: { kind: "GOLD_SPENT" } }), /^Event 9 .*its kind is GOLD_SPENT/],
];

describe("verify", () => {
  it("finds campaigns sound as the commands left them", async () => {
    const sound = { discrepancies: [], discrepancyCount: 0 };
    expect(await verifyCampaigns(session)).toMatchObject([
      { campaign: { id: SAMPLE_CAMPAIGN_ID }, ...sound },
      { campaign: { id: "saga", eventCount: 32 }, ...sound },
    ]);
  });

  it.each(DAMAGE)("names %s", async (_what, damage, named) => {
    expect(await discrepanciesAfter(damage)).toContainEqual(expect.stringMatching(named));
  });

  it("doesn't blame later entries for one wrong running balance", async () => {
    expect(await discrepanciesAfter(setEntries(hoard, { balanceAfterCp: 7 }))).toHaveLength(1);
  });

  it("sees one moment of a campaign that is being written to", async () => {
    await run(session, createCampaign, { name: "Busy" }, { slug: "busy" });
    const verifications = [];
    for (let round = 0; round < 10; round++) {
      const writes = Array.from({ length: 5 }, () =>
        run(session, grantGold, { ownerId: "busy", amount: 1 }),
      );
      await writes[0];
      verifications.push(...(await verifyCampaigns(session, "busy")));
      await Promise.all(writes);
    }
    expect(verifications.map(({ discrepancies }) => discrepancies)).toEqual(Array(10).fill([]));
  });

  it("is the admin's alone, and refuses an unknown campaign", async () => {
    const gm = {
      role: "GM" as const,
      id: "",
      label: "",
      campaignId: "saga",
      characterIds: [],
      expiresAt: null,
    };
    await expect(verifyCampaigns({ ...session, caller: gm }, "saga")).rejects.toMatchObject({
      code: "FORBIDDEN",
    });
    await expect(verifyCampaigns(session, "nowhere")).rejects.toMatchObject({
      problems: [{ code: "NOT_FOUND" }],
    });
  });
});
