import { reason } from "./reason.js";

export const WEBHOOK_REASONS = {
  "webhook.notAWebAddress": reason(
    "INVALID_INPUT",
    {},
    () => "That is no web address. Paste the whole of it, from https:// on.",
  ),
  "webhook.privateAddress": reason(
    "INVALID_INPUT",
    {},
    () => "That address is on a private network. Ask whoever runs the server to allow it.",
  ),
  "webhook.tooMany": reason(
    "WRONG_STATE",
    { max: 10 },
    ({ max }) => `A campaign has at most ${max} webhooks. Delete one first.`,
  ),
};
