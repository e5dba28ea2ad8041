// Standard Webhooks: one signed message for each event.
import { parse } from "graphql";
import { Webhook } from "standardwebhooks";
import { type Format, queryEvents, secondsInMs } from "./format.js";

const EVENTS = parse(`
  query ($ids: [ID!]!) { nodes(ids: $ids) { ... on Event {
    kind at id cursor summary memo day gameDate
    outcome {
      summary
      gold { ownerId ownerName amount { cp gp text } balanceAfter { cp gp text } }
      items { ownerId ownerName itemId name quantity }
      work { projectId name days completed }
    }
  } } }
`);

export const JSON_FORMAT: Format = {
  async compose(listener, { url, secret }, { event: { id, sequence } }) {
    const [event] = await queryEvents<{ kind: string; at: string }>(listener, EVENTS, [id]);
    if (!event) return null;
    const { kind, at, ...data } = event;
    const body = JSON.stringify({ type: kind, timestamp: at, data });
    const now = new Date();
    const headers = {
      "webhook-id": id,
      "webhook-timestamp": String(Math.floor(now.getTime() / 1_000)),
      "webhook-signature": new Webhook(secret).sign(id, now, body),
    };
    return { url: new URL(url), headers, body, position: sequence };
  },
  finalStatuses: [410],
  pauseMs: ({ headers }) => secondsInMs(headers["retry-after"]),
};
