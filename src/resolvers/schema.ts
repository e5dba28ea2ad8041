import "reflect-metadata";
import type { GraphQLSchema } from "graphql";
import { buildSchemaSync, type PubSub } from "type-graphql";
import { CampaignResolver } from "./campaigns.js";
import { CatalogueResolver } from "./catalogue.js";
import { CharacterResolver } from "./characters.js";
import * as eligibility from "./eligibility.js";
import { EventResolver } from "./events.js";
import * as foundry from "./foundry.js";
import { ItemTablesResolver } from "./item-tables.js";
import { ItemResolver } from "./items.js";
import { LedgerEntryResolver, PurseResolver } from "./ledger.js";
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

export function buildApiSchema(): GraphQLSchema {
  return buildSchemaSync({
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
      TrapGroupResolver,
      TrapResolver,
      TrapTablesResolver,
      ViewerResolver,
      ...Object.values(eligibility),
      ...Object.values(foundry),
    ],
  });
}
