import { expect, it } from "vitest";
import { undoEvent } from "../../src/campaign/history/commands.js";
import { createCampaign } from "../../src/campaign/table/campaign-commands.js";
import { verifyCampaigns } from "../../src/engine/verify/verify.js";
import { run } from "../../src/engine/write/run.js";
import { importLedger } from "../../src/interchange/ledger/import-ledger.js";
import { exportText, importFrom, useSession } from "../interchange/archive/support.js";

const session = useSession();

it("imports, archives, undoes and verifies a ledger of 10,000 rows", async () => {
  const { campaignId } = await run(session, createCampaign, { name: "Long haul" });
  const csv = `Date,Note,Amount${"\n3 Thaw,Hoard,3\n4 Thaw,Inn,-1".repeat(5_000)}`;
  const { eventId = "", balance } = await run(session, importLedger, {
    ownerId: campaignId,
    csv,
    again: false,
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
