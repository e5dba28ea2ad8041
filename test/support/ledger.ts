import { expect } from "vitest";
import { ADMIN } from "../../src/campaign/access/caller.js";
import { Feed } from "../../src/campaign/feed.js";
import { verifyCampaigns } from "../../src/campaign/verify/verify.js";
import { type DatabaseLocation, openDatabase } from "../../src/db/database.js";

/** What `forgebook verify` checks: that every balance and project follows from the history. */
export async function expectSound(location: DatabaseLocation, campaignId: string) {
  const db = await openDatabase(location);
  try {
    const outcome = await verifyCampaigns({ db, feed: new Feed(db), caller: ADMIN }, campaignId);
    expect(outcome).toMatchObject([{ discrepancies: [] }]);
  } finally {
    await db.close();
  }
}
