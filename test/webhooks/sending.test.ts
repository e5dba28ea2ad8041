import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { mayReach } from "../../src/server/webhooks/addresses.js";
import { chatMessage, DISCORD_FORMAT } from "../../src/server/webhooks/discord.js";
import { post } from "../../src/server/webhooks/post.js";
import { startReceiver } from "./receiver.js";

// The rule only reads text: nothing here connects.
describe("the address rule", () => {
  it.each([
    ...["127.0.0.1", "127.1", "0x7f.1", "2130706433", "localhost", "LOCALHOST.", "bot.localhost"],
    ...[
      "0.0.0.0",
      "10.1.2.3",
      "172.16.0.1",
      "192.168.1.1",
      "100.64.0.1",
      "169.254.1.1",
      "224.0.0.1",
    ],
    ...["[::1]", "[::]", "[fd00::1]", "[fe80::1]", "[::ffff:10.0.0.1]", "[64:ff9b::a00:1]"],
    "public.example@10.0.0.1",
  ])("refuses %s", (host) => {
    expect(mayReach(`https://${host}:8443/hook`, [])).toBe(false);
  });

  it.each(["bot.example", "172.32.0.1", "[2600::1]"])("lets %s through", (host) => {
    expect(mayReach(`https://${host}/hook`, [])).toBe(true);
  });

  it("lets through what the host allows, and no more", () => {
    const hosts = ["10.1.2.3", "10.2.0.1", "localhost", "127.0.0.2", "[fd00::1]", "[fd01::1]"];
    const allowed = ["10.1.0.0/16", "127.0.0.1", "fd00::/16"];
    expect(hosts.filter((host) => mayReach(`http://${host}`, allowed))).toEqual([
      "10.1.2.3",
      "localhost",
      "[fd00::1]",
    ]);
  });
});

describe("a post", () => {
  const send = (url: string, options = {}) =>
    post(
      { url: new URL(url), body: "{}" },
      { allowed: ["127.0.0.1"], signal: new AbortController().signal, ...options },
    );

  it("checks the address that a name has when it connects", async () => {
    const { url, received } = await startReceiver();
    expect(await send(url.replace("127.0.0.1", "localhost"), { allowed: [] })).toEqual({
      fault: "Its host has no address that the server may reach.",
    });
    expect(received).toEqual([]);
  });

  it("gives up on a receiver that doesn't answer", async () => {
    const receiver = await startReceiver();
    receiver.answer = () => null;
    expect(await send(receiver.url, { timeoutMs: 50 })).toEqual({
      fault: "The receiver didn't answer in time.",
    });
  });

  it("reads only the start of an answer that never ends", async () => {
    const receiver = await startReceiver();
    receiver.answer = (response) => response.writeHead(200).write("x".repeat(100_000));
    expect(await send(receiver.url)).toMatchObject({ status: 200, text: "x".repeat(16_384) });
  });
});

describe("a Discord message", () => {
  const told = (summary: string, memo: string | null = null) => ({
    kind: "GOLD_SPENT",
    summary,
    memo,
  });
  const messageOf = (events: ReturnType<typeof told>[], count = events.length) =>
    chatMessage(events, new Map([["GOLD_SPENT", count]]));

  it.each([
    [
      "**Bold** _x_ ||y|| `z` ~~w~~",
      "\\*\\*Bold\\*\\* \\_x\\_ \\|\\|y\\|\\| \\`z\\` \\~\\~w\\~\\~",
    ],
    ["<@123> @here <#4>", "\\<\\@123\\> \\@here \\<\\#4\\>"],
    ["[gold](https://x.example) :smile:", "\\[gold\\](https\\://x.example) \\:smile:"],
    ["1. One\n# Two", "1\\. One \\# Two"],
    ["- Zoë paid: 1,500 gp.\\", "\\- Zoë paid: 1,500 gp.\\\\"],
  ])("keeps %j as text", (summary, content) => {
    expect(messageOf([told(summary)])).toBe(content);
  });

  it("fits, starts with the first event, and counts all that it leaves out", () => {
    const text = fc.string({
      unit: fc.constantFrom("*", "a", "🐉", "\n"),
      maxLength: 2_000,
      size: "max",
    });
    const events = fc.array(fc.tuple(text, text), { minLength: 1, maxLength: 20 });
    fc.assert(
      fc.property(events, (texts) => {
        const message = messageOf(
          texts.map(([summary, memo]) => told(`A${summary}`, memo)),
          25,
        );
        const lines = message.split("\n");
        expect(message.length).toBeLessThanOrEqual(2_000);
        expect(message).toMatch(/^A\P{Cs}*$/u);
        expect(lines.at(-1)).toContain(`and ${25 - (lines.length - 1)} more`);
      }),
      { seed: 1, numRuns: 50 },
    );
  });

  it("is followed by a pause when the allowance is spent", () => {
    const pauseAfter = (status: number, headers = {}, text = "") =>
      DISCORD_FORMAT.pauseMs({ status, headers, text });
    expect([
      pauseAfter(200, { "x-ratelimit-remaining": "0", "x-ratelimit-reset-after": "1.5" }),
      pauseAfter(200, { "x-ratelimit-remaining": "1", "x-ratelimit-reset-after": "1.5" }),
      pauseAfter(429, { "retry-after": "3" }, "<html>"),
    ]).toEqual([1_500, 0, 3_000]);
  });
});
