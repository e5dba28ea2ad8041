import { expect, it, onTestFinished, vi } from "vitest";
import { Api } from "../support/api.js";
import { createTestDatabase } from "../support/database.js";
import { settingsFor, spawnServer } from "../support/server.js";
import { openTable } from "../support/table.js";
import { startReceiver } from "../webhooks/receiver.js";

it("a webhook gets every event, in order, though its server is killed while it sends", async () => {
  const { location, drop } = await createTestDatabase();
  onTestFinished(drop);
  const start = async () => {
    const server = await spawnServer({ ...settingsFor(location), WEBHOOK_ALLOW: "127.0.0.1" });
    onTestFinished(async () => {
      await server.stop();
    });
    return server;
  };
  const first = await start();
  const {
    gm,
    campaignId,
    characterId: ownerId,
  } = await openTable(new Api(first.url, first.adminToken));
  const receiver = await startReceiver();
  await gm.must("createWebhook", { campaignId, url: receiver.url });
  const accept = receiver.answer;
  receiver.answer = (response) => receiver.received.length === 3 || accept(response);
  const changes = ["a", "b", "c", "d", "e"].map((memo) => ({
    spendGold: { ownerId, amount: 1, memo },
  }));
  await gm.must("applyChanges", { campaignId, changes });

  await receiver.got(3);
  await first.stop("SIGKILL");
  await start();
  // It goes on once the dead server's lease has run out.
  await vi.waitUntil(() => receiver.memos().includes("e"), 40_000);
  expect(receiver.memos()).toEqual(["a", "b", "c", "c", "d", "e"]);
});
