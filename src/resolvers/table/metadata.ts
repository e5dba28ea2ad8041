import type { Character } from "../../campaign/characters/character.js";
import type { Item } from "../../campaign/items/stored-item.js";
import { metadataOf } from "../../documents/client-data.js";
import type { Campaign } from "../../engine/campaign.js";
import { CharacterType } from "../../schema/characters/character.js";
import { METADATA } from "../../schema/client-data.js";
import { Root } from "../../schema/decorators.js";
import { ItemType } from "../../schema/items/item.js";
import { JsonScalar } from "../../schema/scalars.js";
import { CampaignType } from "../../schema/table/campaign.js";
import { FieldsOf, OptionalResolver, Resolver } from "../decorators.js";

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
