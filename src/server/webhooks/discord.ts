// Discord's "Execute Webhook": one chat message for each batch of events.
import { parse } from "graphql";
import { z } from "zod";
import { formatNumber, inWords } from "../../rules/wording.js";
import { type Format, queryEvents, secondsInMs } from "./format.js";

const MAX_CONTENT = 2_000;
/** Of a summary or a memo, before it is escaped. One line then always fits a message. */
const MAX_TEXT = 400;
const MAX_LINES = 20;
const MAX_KINDS_NAMED = 4;
const SUPPRESS_EMBEDS = 1 << 2;

const EVENTS = parse(
  "query ($ids: [ID!]!) { nodes(ids: $ids) { ... on Event { kind summary memo } } }",
);

const RATE_LIMITED = z.object({ retry_after: z.number() });

interface Told {
  kind: string;
  summary: string;
  memo: string | null;
}

export const DISCORD_FORMAT: Format = {
  async compose(listener, webhook, { event: { batchSequence }, waiting }) {
    const { event } = listener.db.read;
    const where = { ...waiting, batchSequence };
    const kinds = await event.groupBy({
      by: ["kind"],
      where,
      _count: true,
      _max: { sequence: true },
    });
    const first = await event.findMany({
      where,
      select: { id: true },
      orderBy: { sequence: "asc" },
      take: MAX_LINES,
    });
    const told = await queryEvents<Told>(
      listener,
      EVENTS,
      first.map(({ id }) => id),
    );
    const events = told.filter((each) => each !== null);
    if (events.length === 0 || events.length < first.length) return null;

    const content = chatMessage(events, new Map(kinds.map(({ kind, _count }) => [kind, _count])));
    const url = new URL(webhook.url);
    // Without this, Discord answers with a success before it has saved the message.
    url.searchParams.set("wait", "true");
    return {
      url,
      body: JSON.stringify({ content, allowed_mentions: { parse: [] }, flags: SUPPRESS_EMBEDS }),
      position: Math.max(...kinds.map(({ _max }) => _max.sequence ?? 0)),
    };
  },
  // Discord bans an address that keeps calling a deleted webhook, or one with a wrong token.
  finalStatuses: [401, 404, 410],
  pauseMs({ status, headers, text }) {
    if (status === 429) return secondsInMs(retryAfterIn(text) ?? headers["retry-after"]);
    const isSpent = headers["x-ratelimit-remaining"] === "0";
    return isSpent ? secondsInMs(headers["x-ratelimit-reset-after"]) : 0;
  },
};

/** A line for as many of a batch's first events as fit, and a count by kind of all the others. */
export function chatMessage(events: readonly Told[], counts: ReadonlyMap<string, number>): string {
  const lines = events.map(({ summary, memo }, index) => {
    const isNewMemo = memo !== null && memo !== events[index - 1]?.memo;
    return asPlainText(summary) + (isNewMemo ? ` — ${asPlainText(memo)}` : "");
  });
  for (let shown = lines.length; ; shown--) {
    const left = new Map(counts);
    for (const { kind } of events.slice(0, shown)) left.set(kind, (left.get(kind) ?? 0) - 1);
    const message = [...lines.slice(0, shown), ...summedUp(left)].join("\n");
    if (message.length <= MAX_CONTENT) return message;
  }
}

function summedUp(counts: ReadonlyMap<string, number>): string[] {
  const kinds = [...counts].filter(([, count]) => count > 0).sort(([, a], [, b]) => b - a);
  if (kinds.length === 0) return [];
  const total = kinds.reduce((sum, [, count]) => sum + count, 0);
  const named = kinds.map(([kind, count]) => `${inWords(kind)} ×${formatNumber(count)}`);
  const parts =
    named.length > MAX_KINDS_NAMED ? [...named.slice(0, MAX_KINDS_NAMED), "others"] : named;
  return [`… and ${formatNumber(total)} more: ${parts.join(", ")}.`];
}

/** One line, in which nothing reads as Markdown, a link, an emoji or a mention. */
function asPlainText(text: string): string {
  const line = text.replace(/\s+/g, " ");
  // A cut can fall inside a character.
  const cut = line.length > MAX_TEXT ? `${line.slice(0, MAX_TEXT).replace(/\p{Cs}/u, "")}…` : line;
  return cut.replace(/[\\*_~`|<>[\]#@]|:(?=\S)|^[-+]|(?<=^\d+)\./g, "\\$&");
}

function retryAfterIn(text: string): number | undefined {
  try {
    return RATE_LIMITED.parse(JSON.parse(text)).retry_after;
  } catch {
    // Discord's proxy answers in HTML, and gives the time in a header.
    return undefined;
  }
}
