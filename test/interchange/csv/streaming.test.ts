import { expect, it, onTestFinished, vi } from "vitest";
import { openDatabase } from "../../../src/db/database.js";
import { useServer } from "../../support/api.js";
import { openTable } from "../../support/table.js";

const running = useServer();

it("sends rows before it has read them all, and stops when the client leaves", async () => {
  const { gm, campaignId } = await openTable(running.admin);
  // A history that would take days to read through.
  const db = await openDatabase(running.server.location);
  onTestFinished(() => db.close());
  await db.write((tx) =>
    tx.campaign.updateMany({ where: { id: campaignId }, data: { eventCount: 2e9 } }),
  );

  const response = await fetch(new URL(`/campaigns/${campaignId}/ledger.csv`, gm.url), {
    headers: gm.headers,
  });
  let text = "";
  for await (const chunk of response.body?.pipeThrough(new TextDecoderStream()) ?? []) {
    text += chunk;
    if (text.includes("Hatter joined")) break;
  }
  expect(text).toContain("Hatter joined");

  const { statements } = running.server;
  await vi.waitFor(async () => {
    const count = statements.length;
    // An export that went on would read many pages during these round trips.
    for (let trip = 0; trip < 20; trip++) await db.ping().then(() => gm.as().ask("{ __typename }"));
    expect(statements.length).toBe(count);
  }, 20_000);
});
