import { metadataOf } from "../campaign/documents/client-data.js";
import type { Campaign } from "../campaign/entities/campaign.js";
import type { Character } from "../campaign/entities/character.js";
import type { Item } from "../campaign/entities/item.js";
import { CampaignType } from "../schema/campaign/campaign.js";
import { CharacterType } from "../schema/campaign/character.js";
import { METADATA } from "../schema/campaign/client-data.js";
import { ItemType } from "../schema/campaign/item.js";
import { Root } from "../schema/decorators.js";
import { JsonScalar } from "../schema/scalars.js";
import { FieldsOf, OptionalResolver, Resolver } from "./decorators.js";

const PARSING = { cost: 10 };

@Resolver(() => CampaignType)
export class CampaignMetadataResolver extends FieldsOf<Campaign> {
  @OptionalResolver(() => JsonScalar, METADATA, PARSING)
  metadata(@Root() campaign: Campaign): object | null {
    return metadataOf(campaign);
  }
}

@Resolver(() => CharacterType)
export class CharacterMetadataResolver extends FieldsOf<Character> {
  @OptionalResolver(() => JsonScalar, METADATA, PARSING)
  metadata(@Root() character: Character): object | null {
    return metadataOf(character);
  }
}

@Resolver(() => ItemType)
export class ItemMetadataResolver extends FieldsOf<Item> {
  @OptionalResolver(() => JsonScalar, METADATA, PARSING)
  metadata(@Root() item: Item): object | null {
    return metadataOf(item);
  }
}
