// A campaign with loot, supplies and a commission, in an archive and under `verify`.
import { beforeAll, expect, it } from "vitest";
import { giveItem } from "../../../src/campaign/items/commands.js";
import { updateItem } from "../../../src/campaign/items/label-commands.js";
import { buyItem, grantItem } from "../../../src/campaign/items/new-items.js";
import { rechargeItem, useItem } from "../../../src/campaign/items/use-commands.js";
import { logDowntime } from "../../../src/campaign/projects/downtime.js";
import { startItemProject } from "../../../src/campaign/projects/start-item.js";
import { SAMPLE_CAMPAIGN_ID as campaignId, seedSample } from "../../../src/campaign/sample.js";
import { verifyCampaigns } from "../../../src/engine/verify/verify.js";
import { run } from "../../../src/engine/write/run.js";
import { GEMS, WAND } from "../../support/items.js";
import { comparable, exportText, importFrom, undoEverything, useSession } from "./support.js";

const session = useSession();
let original: string;

beforeAll(async () => {
  const ownerId = "sample_weaver";
  await seedSample(session);
  await run(session, grantItem, { ownerId, item: GEMS }, { slug: "gems" });
  await run(session, giveItem, { itemId: "sample_gems", toOwnerId: campaignId, quantity: 2 });
  await run(session, updateItem, { itemId: "sample_gems", notes: "Ours", value: 60 });
  await run(session, grantItem, { ownerId, item: WAND }, { slug: "found" });
  await run(session, useItem, { itemId: "sample_found", count: 5 });
  await run(session, rechargeItem, { itemId: "sample_found", roll: 2 });
  const { itemId } = await run(session, buyItem, { ownerId, item: { name: "Robes", quantity: 2 } });
  const { projectId } = await run(session, startItemProject, {
    characterId: ownerId,
    payerId: "sample_evoker",
    fee: 10,
    design: { name: "Drifting robes", base: { name: "Robes" }, spells: [{ name: "Feather Fall" }] },
    supplies: [{ itemId, quantity: 1 }],
  });
  await run(session, logDowntime, { projectId, days: 9 });
  original = await exportText(session, campaignId);
});

it("imports whole, under fresh ids, and can still be undone", async () => {
  const copyId = await importFrom(session, original);
  const copy = await exportText(session, copyId);
  expect(comparable(copy)).toEqual(comparable(original));
  expect(copy).not.toContain("sample_");
  await undoEverything(session, copyId);
  expect(await session.db.read.item.count({ where: { campaignId: copyId, status: "HELD" } })).toBe(
    0,
  );
  expect(await verifyCampaigns(session, copyId)).toMatchObject([{ discrepancies: [] }]);
});

const itemIn = (archive: any, slug: string) =>
  archive.items.find(({ id }: any) => id === `sample_${slug}`);
const eventIn = (archive: any, kind: string) =>
  archive.events.findLast((event: any) => event.kind === kind);
const commissionIn = (archive: any) => archive.projects.at(-1);

it.each<[string, (archive: any) => unknown]>([
  [
    "its quantity is 4, but its effects give 3",
    (archive) => (itemIn(archive, "gems").quantity = 4),
  ],
  ["its spent is", (archive) => (itemIn(archive, "found").spent = [])],
  [
    "it makes 1 piece out of nothing",
    (archive) =>
      (eventIn(archive, "ITEM_GIVEN").effects.find(
        ({ after }: any) => after?.quantity === 3,
      ).after.quantity = 4),
  ],
  [
    "it loses 1 piece",
    (archive) =>
      (eventIn(archive, "ITEM_GIVEN").effects.find(
        ({ after }: any) => after?.quantity === 3,
      ).after.quantity = 2),
  ],
  ["loses 5 uses", (archive) => (eventIn(archive, "ITEM_USED").kind = "ITEM_UPDATED")],
  [
    "gains 2 uses out of nothing",
    (archive) => (eventIn(archive, "ITEM_RECHARGED").kind = "ITEM_USED"),
  ],
  ["spent uses that it never had", (archive) => (itemIn(archive, "found").spent = [8])],
  [
    "attuned, but no character holds it",
    (archive) =>
      (archive.items.find(({ holderId }: any) => holderId === campaignId).attuned = true),
  ],
  [
    "it made 1 piece, and not 2",
    (archive) => (commissionIn(archive).itemQuote.value.design.quantity = 2),
  ],
  ["its fee is 1 cp, but the ledger has 1,000 cp", (archive) => (commissionIn(archive).feeCp = 1)],
])("refuses one of which verify says: %s", async (words, tamper) => {
  const archive = JSON.parse(original);
  tamper(archive);
  await expect(importFrom(session, archive)).rejects.toMatchObject({
    problems: expect.arrayContaining([
      expect.objectContaining({ message: expect.stringContaining(words) }),
    ]),
  });
});
