// The API by what a program sets out to do. A test fails while a root field is under no task.
import type { GraphQLField, GraphQLSchema } from "graphql";

export interface Task {
  slug: string;
  title: string;
  /** The root fields that belong to it. One may serve several tasks. */
  fields: RegExp;
}

// prettier-ignore
export const TASKS: readonly Task[] = [
  { slug: "table", title: "Set up a table", fields: /^campaigns?$|Campaign$|HouseRules|^rulings$|(save|remove)(Spell|Workshop|MagicItem)/ },
  { slug: "seats", title: "Sign in", fields: /^(viewer|server)$|AccessToken|[sS]ign(In|Out)/ },
  { slug: "characters", title: "Keep characters", fields: /[cC]haracter|^tools$|^tier/ },
  { slug: "pay", title: "Pay", fields: /Gold$|Balance$|[sS]tandingOrder/ },
  { slug: "quote", title: "Price an item", fields: /^(quoteItem|spells|magicItems|equipment|baseKinds|scrollCosts|usages|chargePools|material\w+|rarityPrices)$/ },
  { slug: "craft", title: "Craft", fields: /^quoteItem$|[rR]ecipe|[pP]roject|^logDowntime$/ },
  { slug: "things", title: "Keep and use things", fields: /^item$|^(grant|update|use|useUp|recharge|attune|identify)Item$|Attunement/ },
  { slug: "trade", title: "Trade", fields: /^(buy|sell|give)Item$|[sS]hop|[pP]roposal|^(transferGold|applyChanges)$/ },
  { slug: "traps", title: "Build and spring traps", fields: /[tT]rap|Lair|Poison|^convertAttackAndSave$/ },
  { slug: "time", title: "Pass time", fields: /Time$|Downtime|Calendar|Activity|[sS]tandingOrder/ },
  { slug: "preview", title: "Preview, correct and undo", fields: /^(applyChanges|settleRequest|undoEvent|amendEvent|exampleProblems)$/ },
  { slug: "follow", title: "Follow changes", fields: /^(event|campaignEvents|viewChanges|nodes?)$|Webhook/ },
  { slug: "import", title: "Import files", fields: /^import/ },
];

export interface RootField {
  operation: "query" | "mutation" | "subscription";
  field: GraphQLField<unknown, unknown>;
}

export function rootFieldsOf(schema: GraphQLSchema): RootField[] {
  const roots = [
    ["query", schema.getQueryType()],
    ["mutation", schema.getMutationType()],
    ["subscription", schema.getSubscriptionType()],
  ] as const;
  return roots.flatMap(([operation, type]) =>
    Object.values(type?.getFields() ?? {}).map((field) => ({ operation, field })),
  );
}

export function fieldsOfTask(schema: GraphQLSchema, task: Task): RootField[] {
  return rootFieldsOf(schema).filter(({ field }) => task.fields.test(field.name));
}
