// Asks a pinned campaign's questions, in the same way of the release and of the current code.
import { Kind, parse } from "graphql";

export async function request(url: string, token: string, body: object) {
  const response = await fetch(url, {
    method: "POST",
    headers: { "content-type": "application/json", authorization: `Bearer ${token}` },
    body: JSON.stringify(body),
  });
  const { data, errors } = (await response.json()) as { data: any; errors?: unknown };
  if (errors) throw new Error(JSON.stringify(errors));
  return data;
}

/**
 * One caller's answer to each operation in `query`. Ids are random, so each is replaced by its
 * order of appearance, and one set of answers serves both databases and the archive.
 */
export async function askAll(url: string, token: string, query: string, campaignId: string) {
  const answers: Record<string, unknown> = {};
  for (const definition of parse(query).definitions) {
    if (definition.kind !== Kind.OPERATION_DEFINITION || !definition.name) continue;
    const operationName = definition.name.value;
    const variables = { id: campaignId };
    answers[operationName] = await request(url, token, { query, operationName, variables });
  }
  const ids = new Map<string, string>();
  const text = JSON.stringify(answers, (key, value) => {
    // The order of a purse's totals is no stored fact.
    if (key === "totals") return Object.fromEntries(value.map(keyedByKind).sort());
    // The items of a batch, and the traps of a group, are listed by their random ids.
    if (key === "items" && Array.isArray(value)) return value.toSorted(by("status"));
    if (key === "traps" && value.nodes) return value.nodes.toSorted(by("name"));
    if (typeof value !== "string" || !value.startsWith(campaignId)) return value;
    if (!ids.has(value)) ids.set(value, `#${ids.size}`);
    return ids.get(value);
  });
  return JSON.parse(text);
}

const by = (field: string) => (a: Record<string, string>, b: Record<string, string>) =>
  String(a[field]).localeCompare(String(b[field]));
const keyedByKind = ({ kind, ...total }: { kind: string | null }) => [kind, total];

/** What differs between the two databases: ids and times. */
export const HISTORY_QUERY = `query ($id: ID!) { campaign(id: $id) {
  createdAt events(first: 200) { nodes { id at } } } }`;

/** An archive holds none. */
export const TOKENS_QUERY = `query ($id: ID!) { campaign(id: $id) {
  accessTokens { nodes { id role label createdAt revokedAt characters { id } } } } }`;

/** Nor any of these. */
export const WEBHOOKS_QUERY = `query ($id: ID!) { campaign(id: $id) {
  webhooks { id host format kinds withSecrets active } } }`;
