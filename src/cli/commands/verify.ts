import { Command } from "commander";
import { type Verification, verifyCampaigns } from "../../engine/verify/verify.js";
import { counted, formatNumber } from "../../rules/wording.js";
import { asAdmin } from "../admin.js";

export const verifyCommand = new Command("verify")
  .description("recompute every balance and project from the history, and name what differs")
  .argument("[campaign-id]", "one campaign, instead of all")
  .action(verify);

async function verify(campaignId: string | undefined): Promise<void> {
  const verifications = await asAdmin((session) => verifyCampaigns(session, campaignId), {
    access: "read",
  });
  if (verifications.length === 0) console.log("The database has no campaign.");
  verifications.forEach(print);
  if (verifications.some(({ discrepancyCount }) => discrepancyCount > 0)) process.exitCode = 1;
}

function print({ campaign, discrepancies, discrepancyCount }: Verification): void {
  const noun = discrepancyCount === 1 ? "discrepancy" : "discrepancies";
  const verdict = discrepancyCount === 0 ? "sound" : `${formatNumber(discrepancyCount)} ${noun}`;
  console.log(
    `${campaign.name} (${campaign.id}), ${counted(campaign.eventCount, "event")}: ${verdict}.`,
  );
  for (const discrepancy of discrepancies) console.log(`  ${discrepancy}`);
  const unnamed = discrepancyCount - discrepancies.length;
  if (unnamed > 0) console.log(`  And ${formatNumber(unnamed)} more.`);
}
