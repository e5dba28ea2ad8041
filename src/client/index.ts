// `forgebook/client`: settings for Apollo Client and GraphQL Code Generator. It imports neither.
import { mergeMoney, mergeValues } from "./merge.js";
import { LISTS_OF_VALUES, type ScalarName, VALUE_TYPES } from "./schema.js";

export { possibleTypes } from "./schema.js";

type Merge = (existing: unknown, incoming: unknown) => unknown;

export interface TypePolicy {
  keyFields?: false;
  merge?: Merge;
  fields?: Record<string, { merge: Merge }>;
}

/** For Apollo's `InMemoryCache`. A `Node` is kept by its id, and any other object in its parent. */
export const typePolicies: Record<string, TypePolicy> = {};

for (const type of VALUE_TYPES) {
  typePolicies[type] = { keyFields: false, merge: type === "Money" ? mergeMoney : mergeValues };
}
for (const [type = "", field = ""] of LISTS_OF_VALUES.map((name) => name.split("."))) {
  typePolicies[type] = {
    fields: { ...typePolicies[type]?.fields, [field]: { merge: mergeValues } },
  };
}

/** The TypeScript type of each custom scalar, for the `scalars` of GraphQL Code Generator. */
export const scalars: Record<ScalarName, string | { input: string; output: string }> = {
  Coins: { input: "string | number", output: "string" },
  Dice: { input: "string | number", output: "string" },
  DateTimeISO: "string",
  JSONObject: "Record<string, unknown>",
  SafeInt: "number",
};
