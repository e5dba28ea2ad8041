import "reflect-metadata";
import {
  assertInputObjectType,
  assertObjectType,
  type GraphQLSchema,
  GraphQLString,
} from "graphql";
import { buildSchemaSync, type ClassType, getMetadataStorage, type PubSub } from "type-graphql";
import { resolverClasses } from "./decorators.js";
// A resolver class registers itself when its module is imported.
import "./campaigns.js";
import "./catalogue.js";
import "./changes.js";
import "./characters.js";
import "./eligibility.js";
import "./events.js";
import "./foundry.js";
import "./inventory.js";
import "./item-tables.js";
import "./items.js";
import "./lairs.js";
import "./ledger.js";
import "./metadata.js";
import "./mutations.js";
import "./money.js";
import "./nodes.js";
import "./projects.js";
import "./published-traps.js";
import "./quotes.js";
import "./recipes.js";
import "./rules.js";
import "./time.js";
import "./tokens.js";
import "./trap-tables.js";
import "./traps.js";
import "./view-changes.js";
import "./workshops.js";

/** type-graphql insists on a PubSub, which it never calls: our subscriptions read the database. */
const NO_PUB_SUB = {} as PubSub;

const ROOT_DESCRIPTIONS = {
  Query: "Rules, catalogues and quotes need no token. Campaign data does.",
  Mutation: "Each change is made whole or not at all. A refusal comes back as `problems`.",
  Subscription: "Live updates, over graphql-ws.",
};

export const apiSchema: GraphQLSchema = buildApiSchema();

function buildApiSchema(): GraphQLSchema {
  const schema = buildSchemaSync({
    pubSub: NO_PUB_SUB,
    resolvers: resolverClasses as [ClassType],
  });
  // type-graphql makes the root types itself, and has no option for their descriptions or for @oneOf.
  for (const [name, description] of Object.entries(ROOT_DESCRIPTIONS)) {
    assertObjectType(schema.getType(name)).description = description;
  }
  assertInputObjectType(schema.getType("ChangeInput")).isOneOf = true;
  passArgumentsPlain();
  return schema;
}

/**
 * type-graphql would spend an eighth of a quote's time copying its input into classes. Resolvers
 * want plain values, and it leaves a scalar alone. No schema can be built after this.
 */
function passArgumentsPlain(): void {
  for (const parameter of getMetadataStorage().params) {
    if (parameter.kind === "arg") parameter.getType = () => GraphQLString;
  }
}
