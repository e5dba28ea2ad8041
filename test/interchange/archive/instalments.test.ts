// On SQLite an import commits as it goes, so other writes get their turns.
import { setTimeout as sleep } from "node:timers/promises";
import { describe, expect, it } from "vitest";
import { createCampaign } from "../../../src/campaign/table/campaign-commands.js";
import { listCampaigns } from "../../../src/campaign/table/reads.js";
import { discardAbandoned } from "../../../src/engine/discard.js";
import { verifyCampaigns } from "../../../src/engine/verify/verify.js";
import { run } from "../../../src/engine/write/run.js";
import type { Contents } from "../../../src/interchange/archive/contents.js";
import { exportCampaign } from "../../../src/interchange/archive/export.js";
import { importCampaign } from "../../../src/interchange/archive/import.js";
import { importFrom, longArchive, useSession } from "./support.js";

const [source, target] = [useSession(), useSession()];

const listed = async () =>
  (await listCampaigns(target, { first: 50, archived: false })).nodes.map(({ id }) => id);

/** Outlasts an instalment once 500 events are stored, and calls `midway` once 1,000 are. */
async function copy(midway: (id: string) => Promise<void>) {
  const id = await importFrom(source, longArchive(1_100));
  async function* pausing(events: Contents["events"]) {
    for await (const event of events) {
      if (event.sequence === 501) await sleep(200);
      if (event.sequence === 1_001) await midway(id);
      yield event;
    }
  }
  await exportCampaign(source, id, (contents) =>
    importCampaign(target, { ...contents, events: pausing(contents.events) }),
  );
  return id;
}

describe("an import under way", () => {
  it("lets another write in, and stays out of sight until it is whole", async () => {
    let other: Promise<{ campaignId: string }> | undefined;
    const id = await copy(async (id) => {
      expect(await listed()).not.toContain(id);
      expect(await verifyCampaigns(target)).toEqual([]);
      other = run(target, createCampaign, { name: "Next door" });
      await sleep(200);
    });
    const otherId = await Promise.race([other?.then(({ campaignId }) => campaignId), sleep(0)]);
    expect((await listed()).sort()).toEqual([id, otherId].sort());
  });

  it("leaves nothing behind when it fails", async () => {
    const counts = () =>
      Promise.all([target.db.read.campaign.count(), target.db.read.event.count()]);
    const before = await counts();
    await expect(copy(() => Promise.reject(new Error("Cut off.")))).rejects.toThrow("Cut off.");
    expect(await counts()).toEqual(before);
  });

  it("is cleared away once it is too old to be still running", async () => {
    const ages = { young: 1, old: 61 };
    for (const [id, minutes] of Object.entries(ages)) {
      const importingSince = new Date(Date.now() - minutes * 60_000);
      const data = { id, name: id, houseRules: {}, importingSince };
      await target.db.write((tx) => tx.campaign.create({ data }));
    }
    await discardAbandoned(target);
    const where = { id: { in: Object.keys(ages) } };
    expect(await target.db.read.campaign.findMany({ where })).toMatchObject([{ id: "young" }]);
  });
});
