import { expect, it } from "vitest";
import { createCampaign } from "../../src/campaign/commands/campaigns.js";
import { undoEvent } from "../../src/campaign/commands/undo.js";
import { verifyCampaigns } from "../../src/campaign/verify/verify.js";
import { run } from "../../src/campaign/write/run.js";
import { importLedger } from "../../src/interchange/ledger/import-ledger.js";
import { exportText, importFrom, useSession } from "../interchange/archive/support.js";

const session = useSession();

it("imports, archives, undoes and verifies a ledger of 10,000 rows", async () => {
  const { campaignId } = await run(session, createCampaign, { name: "Long haul" });
  const csv = `Date,Note,Amount${"\n3 Thaw,Hoard,3\n4 Thaw,Inn,-1".repeat(5_000)}`;
  const { eventId = "", balance } = await run(session, importLedger, {
    ownerId: campaignId,
    csv,
    dryRun: false,
  });
  expect(balance).toBe(1_000_000);
  const copyId = await importFrom(session, await exportText(session, campaignId));
  await run(session, undoEvent, { eventId });

  for (const [ownerId, balanceCp] of [
    [campaignId, 0n],
    [copyId, 1_000_000n],
  ] as const) {
    expect(await verifyCampaigns(session, ownerId)).toMatchObject([{ discrepancies: [] }]);
    expect(await session.db.read.purse.findUnique({ where: { ownerId } })).toMatchObject({
      balanceCp,
    });
  }
}, 120_000);
