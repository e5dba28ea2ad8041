import "reflect-metadata";
import {
  assertInputObjectType,
  assertObjectType,
  type GraphQLSchema,
  GraphQLString,
} from "graphql";
import * as gql from "type-graphql";
import { ChangeInputType } from "../schema/history/changes.js";
import { APIS } from "./features.js";
import { type FeatureApi, resolverOf } from "./mutation.js";
import { payloadClasses } from "./payload.js";
import { readChangesAs } from "./proposals/stored-changes.js";

// A resolver class registers itself when its module is imported.

/** type-graphql insists on a PubSub, which it never calls: our subscriptions read the database. */
const NO_PUB_SUB = {} as gql.PubSub;

const ROOT_DESCRIPTIONS = {
  Query: "Rules, catalogues and quotes need no token. Campaign data does.",
  Mutation: "Each change is made whole or not at all. A refusal comes back as `problems`.",
  Subscription: "Live updates, over graphql-ws.",
};

export const apiSchema: GraphQLSchema = buildApiSchema();

function buildApiSchema(): GraphQLSchema {
  const apis: FeatureApi[] = Object.values(APIS);
  const changes = apis.flatMap((api) => api.changes ?? []);
  const commands = changes.map(({ command }) => command);
  const others = apis.flatMap((api) => api.mutations?.(commands) ?? []);
  for (const { name, input, command, ...change } of changes) {
    const description = change.description + (command.proposable ? " It can be proposed." : "");
    gql.Field(() => input, { description, nullable: true })(ChangeInputType.prototype, name);
  }
  const schema = gql.buildSchemaSync({
    pubSub: NO_PUB_SUB,
    resolvers: [
      resolverOf([...changes, ...others]),
      ...payloadClasses,
      ...apis.flatMap((api) => api.resolvers),
    ],
  });
  // type-graphql makes the root types itself, and has no option for their descriptions or for @oneOf.
  for (const [name, description] of Object.entries(ROOT_DESCRIPTIONS)) {
    assertObjectType(schema.getType(name)).description = description;
  }
  const changeInput = assertInputObjectType(schema.getType("ChangeInput"));
  changeInput.isOneOf = true;
  readChangesAs(changeInput, commands);
  passArgumentsPlain();
  return schema;
}

/**
 * type-graphql would spend an eighth of a quote's time copying its input into classes. Resolvers
 * want plain values, and it leaves a scalar alone. No schema can be built after this.
 */
function passArgumentsPlain(): void {
  for (const parameter of gql.getMetadataStorage().params) {
    if (parameter.kind === "arg") parameter.getType = () => GraphQLString;
  }
}
