import "reflect-metadata";
import { assertObjectType, type GraphQLSchema } from "graphql";
import { buildSchemaSync, type PubSub } from "type-graphql";
import { CampaignResolver } from "./campaigns.js";
import { CatalogueResolver } from "./catalogue.js";
import { CharacterResolver, SheetResolver } from "./characters.js";
import { resolverClasses } from "./decorators.js";
import * as eligibility from "./eligibility.js";
import { EventResolver } from "./events.js";
import * as foundry from "./foundry.js";
import { ItemTablesResolver } from "./item-tables.js";
import { ItemResolver } from "./items.js";
import { LedgerEntryResolver, PurseResolver } from "./ledger.js";
import "./mutations.js";
import { MoneyResolver } from "./money.js";
import { DowntimeLogResolver, ProjectResolver } from "./projects.js";
import { QuoteResolver } from "./quotes.js";
import { RecipeResolver } from "./recipes.js";
import { RulesResolver } from "./rules.js";
import { AccessTokenResolver, ViewerResolver } from "./tokens.js";
import { TrapTablesResolver } from "./trap-tables.js";
import { TrapGroupResolver, TrapResolver } from "./traps.js";

/** type-graphql insists on a PubSub, which it never calls: our subscription reads the database. */
const NO_PUB_SUB = {} as PubSub;

const ROOT_DESCRIPTIONS = {
  Query: "Rules, catalogues and quotes need no token. Campaign data does.",
  Mutation:
    "Each change is one event, made whole or not at all. A refusal comes back as `problems`.",
  Subscription: "Live updates, over graphql-ws.",
};

export function buildApiSchema(): GraphQLSchema {
  const schema = buildSchemaSync({
    pubSub: NO_PUB_SUB,
    resolvers: [
      AccessTokenResolver,
      CampaignResolver,
      CatalogueResolver,
      CharacterResolver,
      DowntimeLogResolver,
      EventResolver,
      ItemResolver,
      ItemTablesResolver,
      LedgerEntryResolver,
      MoneyResolver,
      ProjectResolver,
      PurseResolver,
      QuoteResolver,
      RecipeResolver,
      RulesResolver,
      SheetResolver,
      TrapGroupResolver,
      TrapResolver,
      TrapTablesResolver,
      ViewerResolver,
      ...resolverClasses,
      ...Object.values(eligibility),
      ...Object.values(foundry),
    ],
  });
  // type-graphql makes the root types itself, and has no option for their descriptions.
  for (const [name, description] of Object.entries(ROOT_DESCRIPTIONS)) {
    assertObjectType(schema.getType(name)).description = description;
  }
  return schema;
}
