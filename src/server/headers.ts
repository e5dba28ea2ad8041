/** What an answer says of its request. Over a socket the same facts are in its `extensions`. */
export const HEADERS = {
  requestId: "x-request-id",
  cost: "x-query-cost",
  limit: "x-ratelimit-limit",
  remaining: "x-ratelimit-remaining",
  resetSeconds: "x-ratelimit-reset",
} as const;
