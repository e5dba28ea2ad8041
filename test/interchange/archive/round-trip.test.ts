import { readFileSync } from "node:fs";
import { Readable } from "node:stream";
import { stringify } from "safe-stable-stringify";
import { beforeAll, describe, expect, it } from "vitest";
import { grantGold } from "../../../src/campaign/gold/commands.js";
import { SAMPLE_CAMPAIGN_ID, seedSample } from "../../../src/campaign/sample.js";
import { deleteCampaign } from "../../../src/campaign/table/campaign-commands.js";
import { verifyCampaigns } from "../../../src/engine/verify/verify.js";
import { run } from "../../../src/engine/write/run.js";
import { importArchive } from "../../../src/interchange/archive/read.js";
import { exportArchive } from "../../../src/interchange/archive/write.js";
import { createSqliteDatabase } from "../../support/database.js";
import { AWKWARD_MEMO, playSaga } from "./saga.js";
import {
  comparable,
  countRows,
  exportText,
  factsOf,
  golden,
  GOLDEN_FILE,
  importFrom,
  longArchive,
  undoEverything,
  useSession,
} from "./support.js";

const session = useSession();
const sqlite = useSession(createSqliteDatabase);
const goldenText = readFileSync(GOLDEN_FILE, "utf8");

let token: string;
beforeAll(async () => {
  await seedSample(sqlite);
  ({ token } = await playSaga(sqlite));
});

async function reexport(archive: unknown) {
  return comparable(await exportText(session, await importFrom(session, archive)));
}

// Under `npm run test:postgres`, this is SQLite to PostgreSQL and back.
it.each(["saga", SAMPLE_CAMPAIGN_ID])("takes %s to another database and back", async (id) => {
  const original = await exportText(sqlite, id);
  const abroad = await exportText(session, await importFrom(session, original));
  const home = await exportText(sqlite, await importFrom(sqlite, abroad));
  expect(comparable(abroad)).toEqual(comparable(original));
  expect(comparable(home)).toEqual(comparable(original));
});

it("leaves out tokens and idempotency keys", async () => {
  const archive = await exportText(sqlite, "saga");
  const { hash } = await sqlite.db.read.accessToken.findFirstOrThrow();
  for (const secret of [token, hash, "key-of-the-hoard", "requestHash"]) {
    expect(archive).not.toContain(secret);
  }
});

it("exports one moment of a campaign that changes meanwhile", async () => {
  const campaignId = await importFrom(session, golden());
  const archive = await exportArchive(session, campaignId, async (chunks) => {
    await run(session, grantGold, { ownerId: campaignId, amount: 1 });
    return (await Readable.from(chunks).toArray()).join("");
  });
  expect(comparable(archive)).toMatchObject(factsOf(goldenText));
});

describe("the golden archive of version 1", () => {
  it("imports under fresh ids, with its text untouched", async () => {
    const id = await importFrom(session, goldenText);
    const archive = await exportText(session, id);
    expect(comparable(archive)).toMatchObject(factsOf(goldenText));
    expect(archive).not.toContain('"saga');
    const { campaign, events } = JSON.parse(archive);
    expect(campaign).toMatchObject({ id, treasuryCp: 68_649, eventCount: 30 });
    expect(events[5].memo).toBe(AWKWARD_MEMO);
  });

  it("can be undone to its beginning after an import", async () => {
    const campaignId = await importFrom(session, goldenText);
    await undoEverything(session, campaignId);
    const { campaign, characters, projects } = JSON.parse(await exportText(session, campaignId));
    expect(campaign.treasuryCp).toBe(0);
    expect(characters).toMatchObject(Array(2).fill({ balanceCp: 0, downtimeDays: 0 }));
    expect(projects).toMatchObject(Array(4).fill({ status: "VOIDED", daysDone: 0 }));
    expect(projects[0].crafterId).toBe(`${campaignId}_kobold`);
    expect(await verifyCampaigns(session, campaignId)).toMatchObject([{ discrepancies: [] }]);
  });

  it.each([
    ["indented", JSON.stringify(golden(), null, "\t")],
    ["with sorted keys", stringify(golden())],
    ["with a byte-order mark and CRLF", `\uFEFF${goldenText.replaceAll("\n", "\r\n")}`],
  ])("imports the same %s", async (_how, variant) => {
    expect(await reexport(variant)).toMatchObject(factsOf(goldenText));
  });

  it("imports the same when it arrives a byte at a time", async () => {
    const bytes = [...Buffer.from(`\uFEFF${goldenText}`)].map((byte) => Uint8Array.of(byte));
    const { campaignId } = await importArchive(session, Readable.from(bytes));
    expect(comparable(await exportText(session, campaignId))).toMatchObject(factsOf(goldenText));
  });
});

it("carries a campaign of many pages in and out, and deletes it without a trace", async () => {
  const rowsBefore = await countRows(session);
  const long = longArchive(2_000);
  const campaignId = await importFrom(session, long);
  expect(comparable(await exportText(session, campaignId))).toMatchObject(
    factsOf(JSON.stringify(long)),
  );
  await deleteCampaign(session, { campaignId });
  expect(await countRows(session)).toBe(rowsBefore);
});
