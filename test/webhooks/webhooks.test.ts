import { Webhook } from "standardwebhooks";
import { describe, expect, it, onTestFinished, vi } from "vitest";
import { MAX_FAILURES, retryDelayMs } from "../../src/campaign/webhooks/queue.js";
import { MAX_WEBHOOKS } from "../../src/campaign/webhooks/webhook.js";
import { openDatabase } from "../../src/db/database.js";
import { Api, useServer } from "../support/api.js";
import { createTestDatabase } from "../support/database.js";
import { startTestServer } from "../support/server.js";
import { IDLE_WEBHOOK, openTable } from "../support/table.js";
import { startReceiver } from "./receiver.js";

const LOOPBACK = { webhookAllow: ["127.0.0.1"] };
const on = useServer({ ...LOOPBACK, logLevel: "debug" });

async function hookedTable(input = {}, admin = on.admin) {
  const table = await openTable(admin);
  const { gm, campaignId, characterId: ownerId } = table;
  const receiver = await startReceiver();
  const { webhook, secret } = await gm.must("createWebhook", {
    campaignId,
    url: receiver.url,
    ...input,
  });
  const spend = (memo: string, by = gm) => by.must("spendGold", { ownerId, amount: 1, memo });
  const state = (by = admin) =>
    by.get("node", webhook.id, "... on Webhook { active backlog lastError }");
  const reaches = (expected: object, by = admin) =>
    vi.waitFor(async () => {
      expect(await state(by)).toMatchObject(expected);
    }, 20_000);
  return { ...table, receiver, webhookId: webhook.id as string, secret, spend, reaches };
}

describe("a webhook", () => {
  it("sends each event in order, signed, with its outcome and a cursor to go on from", async () => {
    const { gm, campaignId, characterId, receiver, secret, spend, reaches } = await hookedTable();
    const { event } = await spend("Ale 🍺");
    for (const memo of ["Rope", "Oil"]) await spend(memo);
    const [first] = await receiver.got(3);
    expect(receiver.memos()).toEqual(["Ale 🍺", "Rope", "Oil"]);
    expect(first?.headers["webhook-id"]).toBe(event.id);
    expect(new Webhook(secret).verify(first?.raw ?? "", first?.headers ?? {})).toMatchObject({
      type: "GOLD_SPENT",
      timestamp: expect.stringMatching(/^\d{4}-.*Z$/),
      data: {
        id: event.id,
        day: 0,
        gameDate: null,
        outcome: {
          gold: [{ ownerId: characterId, amount: { cp: -100 }, balanceAfter: { text: "999 gp" } }],
        },
      },
    });
    const after = `events(order: OLDEST_FIRST, after: "${first?.body.data.cursor}") { nodes { memo } }`;
    expect((await gm.get("campaign", campaignId, after)).events.nodes).toEqual([
      { memo: "Rope" },
      { memo: "Oil" },
    ]);
    await reaches({ active: true, backlog: 0, lastError: null });
  });

  it("hears what an observer would, the GM's secrets if asked, and only its kinds", async () => {
    const { gm, campaignId, receiver, addCharacter, spend } = await hookedTable();
    const insider = await startReceiver();
    await gm.must("createWebhook", {
      campaignId,
      url: insider.url,
      withSecrets: true,
      kinds: ["GOLD_SPENT"],
    });
    const ownerId = await addCharacter({ name: "Kobold", hidden: true });
    await gm.must("spendGold", { ownerId, amount: 1, memo: "Poison" });
    await spend("Ale");
    await Promise.all([receiver.got(1), insider.got(2)]);
    expect([receiver.memos(), insider.memos()]).toEqual([["Ale"], ["Poison", "Ale"]]);
  });

  it("keeps writes from waiting, and sends the same event again until it arrives", async () => {
    const { receiver, spend, reaches } = await hookedTable();
    const accept = receiver.answer;
    const held: any[] = [];
    receiver.answer = (response) => held.push(response);
    await spend("Ale");
    await receiver.got(1);
    await spend("Rope");
    held[0].writeHead(503).end("Down for s3cr3t reasons");
    receiver.answer = (response) => held.push(response);
    await reaches({ active: true, backlog: 2, lastError: "The receiver answered 503." });
    await receiver.got(2);
    receiver.answer = accept;
    accept(held[1]);
    await reaches({ backlog: 0, lastError: null });
    expect(receiver.memos()).toEqual(["Ale", "Ale", "Rope"]);
  });

  it("is turned off by a 410, and says so", async () => {
    const { receiver, spend, reaches } = await hookedTable();
    receiver.answer = (response) => response.writeHead(410).end();
    await spend("Ale");
    await reaches({
      active: false,
      backlog: 1,
      lastError: "Turned off. The receiver answered 410.",
    });
  });

  it("is turned off after about three days of failures", async () => {
    const delays = Array.from({ length: MAX_FAILURES - 1 }, (_, index) => retryDelayMs(index + 1));
    expect(delays.slice(0, 3)).toEqual([1_000, 2_000, 4_000]);
    expect(delays.reduce((sum, ms) => sum + ms) / 86_400_000).toBeCloseTo(3, 1);

    const { receiver, webhookId: id, spend, reaches } = await hookedTable();
    const db = await openDatabase(on.server.location);
    onTestFinished(() => db.close());
    await db.write((tx) =>
      tx.webhook.updateMany({ where: { id }, data: { failures: MAX_FAILURES - 1 } }),
    );
    receiver.answer = (response) => response.writeHead(302, { location: "/elsewhere" }).end();
    await spend("Ale");
    await reaches({
      active: false,
      lastError: expect.stringMatching(/after 84 failures.*302, and redirects/),
    });
    expect(receiver.received).toHaveLength(1);
  });

  it("ends with the token that made it", async () => {
    const { gm, campaignId, receiver, spend, reaches } = await hookedTable({ withSecrets: true });
    const { accessTokens } = await gm.get("campaign", campaignId, "accessTokens { nodes { id } }");
    await on.admin.must("revokeAccessToken", { accessTokenId: accessTokens.nodes[0].id });
    await spend("Ale", on.admin);
    await reaches({ active: false, lastError: expect.stringContaining("token that made it") });
    expect(receiver.received).toEqual([]);
  });

  it("sends no more once it is deleted, which can't be undone", async () => {
    const { gm, campaignId, receiver, webhookId, spend } = await hookedTable();
    const witness = await startReceiver();
    await gm.must("createWebhook", { campaignId, url: witness.url });
    const { webhook, secret, event } = await gm.must("deleteWebhook", { webhookId });
    expect([webhook, secret]).toEqual([null, null]);
    await gm.refusal("undoEvent", { eventId: event.id });
    await spend("Ale");
    await witness.got(1);
    expect(receiver.received).toEqual([]);
    await on.admin.must("deleteCampaign", { campaignId });
  });

  it("answers a retry alike, and keeps its URL and key out of events, archives and the log", async () => {
    const { gm, campaignId, receiver, secret, spend, reaches, playerOf } = await hookedTable({
      idempotencyKey: "a",
    });
    const again = await gm.must("createWebhook", {
      campaignId,
      url: receiver.url,
      idempotencyKey: "a",
    });
    expect(again.secret).toBe(secret);
    receiver.answer = (response) => response.destroy();
    await spend("Ale");
    await reaches({ lastError: "The connection failed (ECONNRESET)." });
    expect((await gm.get("campaign", campaignId, "webhooks { host kinds }")).webhooks).toEqual([
      { host: new URL(receiver.url).host, kinds: null },
    ]);
    await expect(
      (await playerOf()).get("campaign", campaignId, "webhooks { host }"),
    ).rejects.toMatchObject({ code: "FORBIDDEN" });

    const { headers } = on.admin;
    const archive = await (
      await fetch(new URL(`/campaigns/${campaignId}/archive.json`, gm.url), { headers })
    ).text();
    const db = await openDatabase(on.server.location);
    onTestFinished(() => db.close());
    const told = JSON.stringify([archive, on.server.logs, await db.read.event.findMany()]);
    for (const hidden of ["s3cr3t", new URL(receiver.url).host, secret.slice(6, 30)])
      expect(told).not.toContain(hidden);

    const imported = await fetch(new URL("/campaigns/import", gm.url), {
      method: "POST",
      headers,
      body: archive,
    });
    expect(imported.status).toBe(201);
    expect(await db.read.webhook.count({ where: { url: receiver.url } })).toBe(1);
    receiver.answer = (response) => response.writeHead(410).end();
    await reaches({ active: false });
  });

  it("is refused past the limit, and without a whole web address", async () => {
    const { gm, campaignId } = await openTable(on.admin);
    const idle = { campaignId, ...IDLE_WEBHOOK };
    for (const url of [
      "",
      "bot.invalid/hook",
      "ftp://bot.invalid",
      `https://bot.invalid/${"x".repeat(2_000)}`,
    ]) {
      expect(await gm.refusal("createWebhook", { ...idle, url })).toMatchObject([
        { path: ["url"] },
      ]);
    }
    expect(await gm.refusal("createWebhook", { ...idle, kinds: [] })).toMatchObject([
      { path: ["kinds"] },
    ]);
    const attempts = Array.from({ length: MAX_WEBHOOKS + 2 }, () =>
      gm.attempt("createWebhook", { ...idle, url: " HTTPS://Bot.invalid/hook\n" }),
    );
    const refused = (await Promise.all(attempts)).flatMap(({ problems }) => problems);
    expect(refused).toMatchObject([{ code: "WRONG_STATE" }, { code: "WRONG_STATE" }]);
  });
});

describe("among servers", () => {
  async function serversOnOneDatabase() {
    const { location, drop } = await createTestDatabase();
    onTestFinished(drop);
    return async (settings = LOOPBACK) => {
      const server = await startTestServer({ database: location, ...settings });
      onTestFinished(server.close);
      return Object.assign(new Api(server.url, server.adminToken), { close: server.close });
    };
  }

  it("one sends at a time, so nothing comes twice or out of turn", async () => {
    const start = await serversOnOneDatabase();
    const first = await start();
    const { receiver, spend, reaches } = await hookedTable({}, first);
    const second = await start();
    receiver.answer = (response) => setTimeout(() => response.writeHead(204).end(), 20);
    const memos = Array.from({ length: 30 }, (_, index) => String(index));
    for (const [index, memo] of memos.entries()) await spend(memo, index % 2 ? first : second);
    await reaches({ backlog: 0 });
    expect(receiver.memos()).toEqual(memos);
  });

  it("a restart sends again what was in flight, and then the rest", async () => {
    const start = await serversOnOneDatabase();
    const first = await start();
    const { receiver, spend, reaches } = await hookedTable({}, first);
    const accept = receiver.answer;
    receiver.answer = () => null;
    for (const memo of ["Ale", "Rope"]) await spend(memo);
    await receiver.got(1);
    await first.close();
    receiver.answer = accept;
    await reaches({ backlog: 0, lastError: null }, await start());
    expect(receiver.memos()).toEqual(["Ale", "Ale", "Rope"]);
  });

  it("one that allows no private address takes no such URL, and sends to none", async () => {
    const start = await serversOnOneDatabase();
    const first = await start();
    const { campaignId, receiver, spend, reaches } = await hookedTable({}, first);
    await first.close();
    const strict = await start({ webhookAllow: [] });
    const [refusal] = await strict.refusal("createWebhook", { campaignId, url: receiver.url });
    expect(refusal?.message).toContain("private network");
    await spend("Ale", strict);
    await reaches({ lastError: "Its host has no address that the server may reach." }, strict);
    expect(receiver.received).toEqual([]);
  });
});

describe("for Discord", () => {
  it("posts a batch as one message that mentions nobody, and waits as long as it is told", async () => {
    const {
      gm,
      campaignId,
      characterId: ownerId,
      receiver,
      reaches,
    } = await hookedTable({ format: "DISCORD" });
    const times: number[] = [];
    receiver.answer = (response) =>
      times.push(Date.now()) === 1
        ? response.writeHead(429).end('{"message":"Slow down","retry_after":1.5,"global":false}')
        : response.writeHead(200).end("{}");
    const changes = Array.from({ length: 50 }, () => ({ spendGold: { ownerId, amount: 1 } }));
    await gm.must("applyChanges", { campaignId, changes, memo: "@everyone" });
    await reaches({ backlog: 0 });

    const [refused, accepted] = receiver.received;
    expect(receiver.received).toHaveLength(2);
    expect((times[1] ?? 0) - (times[0] ?? 0)).toBeGreaterThanOrEqual(1_500);
    expect(accepted?.raw).toBe(refused?.raw);
    expect(accepted?.url).toBe("/hook/s3cr3t?wait=true");
    expect(accepted?.body.allowed_mentions).toEqual({ parse: [] });
    expect(accepted?.body.content).toMatch(
      /^Hatter spent 1 gp\. — \\@everyone\nHatter spent 1 gp\.\n/,
    );
    expect(accepted?.body.content).toMatch(/\n… and 30 more: gold spent ×30\.$/);
  });

  it("stops at a 404", async () => {
    const { receiver, spend, reaches } = await hookedTable({ format: "DISCORD" });
    receiver.answer = (response) => response.writeHead(404).end();
    await spend("Ale");
    await reaches({ active: false, lastError: "Turned off. The receiver answered 404." });
  });
});
