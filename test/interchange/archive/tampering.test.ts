import fc from "fast-check";
import { expect, it, onTestFinished } from "vitest";
import { deleteCampaign } from "../../../src/campaign/commands/campaigns.js";
import { Refusal } from "../../../src/campaign/errors.js";
import { verifyCampaigns } from "../../../src/campaign/verify/verify.js";
import { useServer } from "../../support/api.js";
import { crawl } from "../../support/crawl.js";
import { golden, importFrom, openSession, undoEverything } from "./support.js";

const running = useServer();

const ODD_VALUES = [null, 0, 1, -1, 0.5, 2 ** 31, "", "?", "saga", "saga_weaver", true, [], {}];

function pathsIn(value: unknown): string[][] {
  if (typeof value !== "object" || value === null) return [];
  return Object.entries(value).flatMap(([key, inner]) => [
    [key],
    ...pathsIn(inner).map((path) => [key, ...path]),
  ]);
}

function tampered(path: string[], value: unknown) {
  const archive = golden();
  const parent = path.slice(0, -1).reduce((outer, key) => outer[key], archive);
  parent[String(path.at(-1))] = value;
  return archive;
}

it("refuses an archive with any one value changed, or else can read and undo all of it", async () => {
  const session = await openSession(running.server.location);
  onTestFinished(() => session.db.close());
  const edit = fc.tuple(fc.constantFrom(...pathsIn(golden())), fc.constantFrom(...ODD_VALUES));
  const outcomes = new Set<string>();

  for (const [path, value] of fc.sample(fc.noBias(edit), { seed: 4, numRuns: 25 })) {
    const campaignId = await importFrom(session, tampered(path, value)).catch((error: unknown) => {
      expect(error, path.join(".")).toBeInstanceOf(Refusal);
      return null;
    });
    outcomes.add(campaignId === null ? "refused" : "imported");
    if (campaignId === null) continue;
    await crawl(running.admin, [], {
      campaignId: `"${campaignId}"`,
      characterId: `"${campaignId}_weaver"`,
      target: "{ armorClass: 15, reflexBonus: 2, hitPoints: 9 }",
    });
    await undoEverything(session, campaignId);
    expect(await verifyCampaigns(session, campaignId)).toMatchObject([{ discrepancies: [] }]);
    await deleteCampaign(session, { campaignId });
  }
  expect([...outcomes].sort()).toEqual(["imported", "refused"]);
}, 180_000);
