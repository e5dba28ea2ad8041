import { readFileSync } from "node:fs";
import { expect, it, onTestFinished } from "vitest";
import { Refusal } from "../../src/engine/errors.js";
import { everyField, expectEachRefused, goldenWith } from "../interchange/archive/fields.js";
import { importFrom, openSession, undoEverything } from "../interchange/archive/support.js";
import { askAll } from "../released/answers.js";
import { useServer } from "../support/api.js";
import { expectSound } from "../support/ledger.js";

const running = useServer();
// The checks are the same code on both databases, and these tests take minutes.
const onSqlite = it.skipIf(process.env.TEST_POSTGRES_URL);
const SLOW = { timeout: 900_000 };

const QUERIES = `${readFileSync(new URL("../released/pin/queries.graphql", import.meta.url), "utf8")}
  query Wording($id: ID!) { campaign(id: $id) {
    projects(first: 9) { nodes { progress itemQuote { card foundryItem } } }
    recipes(first: 9) { nodes { quote { card } } }
    traps(first: 9) { nodes { nextActions quote { statBlock repair { days } } } } } }`;

/** Another value of the same type, or none in place of an object. */
function changed(value: unknown) {
  if (typeof value === "number") return value === 0 ? 1 : 0;
  if (typeof value === "boolean") return !value;
  if (Array.isArray(value)) return [];
  return typeof value === "string" ? "saga_weaver" : null;
}

onSqlite("refuses a value of the wrong type in any field", SLOW, async () => {
  const session = await openSession(running.server.location);
  onTestFinished(() => session.db.close());
  // A field that is null throughout may hold anything but a list of lists.
  const mistyped = (value: unknown) =>
    value === null ? [[]] : typeof value === "boolean" ? 0.5 : true;
  await expectEachRefused(session, everyField(), mistyped);
});

onSqlite(
  "refuses an archive with any one field changed, or else can read and undo all of it",
  SLOW,
  async () => {
    const { server, admin } = running;
    const session = await openSession(server.location);
    onTestFinished(() => session.db.close());
    const outcomes = new Set<string>();

    for (const { path, value } of everyField()) {
      if (JSON.stringify(value) === JSON.stringify(changed(value))) continue;
      const archive = goldenWith(path, changed(value));
      const campaignId = await importFrom(session, archive).catch((error: unknown) => {
        expect(error, path).toBeInstanceOf(Refusal);
        return null;
      });
      outcomes.add(campaignId === null ? "refused" : "imported");
      if (campaignId === null) continue;
      await expect(
        askAll(server.url, server.adminToken, QUERIES, campaignId),
        path,
      ).resolves.toBeDefined();
      const imported = await session.db.read.event.count({ where: { campaignId } });
      // What is archived refuses an undo, so it is restored, and that much is not undone.
      await admin.attempt("archiveCampaign", { campaignId, archived: false });
      const characterIds = [`${campaignId}_weaver`, `${campaignId}_kobold`];
      for (const characterId of characterIds) {
        await admin.attempt("archiveCharacter", { characterId, archived: false });
      }
      await undoEverything(session, campaignId, imported);
      const owners = [campaignId, ...characterIds];
      expect
        .soft(await Promise.all(owners.map((id) => admin.balance(id))), path)
        .toEqual([0, 0, 0]);
      await expectSound(server.location, campaignId);
    }
    expect([...outcomes].sort()).toEqual(["imported", "refused"]);
  },
);
