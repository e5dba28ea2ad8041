import { expect } from "vitest";
import { adminSession } from "../../src/campaign/features.js";
import { type DatabaseLocation, openDatabase } from "../../src/db/database.js";
import { verifyCampaigns } from "../../src/engine/verify/verify.js";

/** What `forgebook verify` checks: that every balance and project follows from the history. */
export async function expectSound(location: DatabaseLocation, campaignId: string) {
  const db = await openDatabase(location);
  try {
    const outcome = await verifyCampaigns(adminSession(db), campaignId);
    expect(outcome).toMatchObject([{ discrepancies: [] }]);
  } finally {
    await db.close();
  }
}
