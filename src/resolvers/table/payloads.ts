import * as gql from "type-graphql";
import { magicItemById } from "../../campaign/table/magic-item.js";
import { campaignById } from "../../campaign/table/reads.js";
import { spellById } from "../../campaign/table/spell.js";
import { workshopById } from "../../campaign/table/workshop.js";
import { customSpellToSpell } from "../../rules/catalogue/custom-spell.js";
import type { Spell } from "../../rules/catalogue/spells.js";
import { MagicItemType, SpellType } from "../../schema/items/catalogue.js";
import { CampaignType } from "../../schema/table/campaign.js";
import { SavedWorkshopType } from "../../schema/table/workshop.js";
import type { Answer } from "../answer.js";
import type { Context } from "../context.js";
import { OptionalResolver } from "../decorators.js";
import { about, EventPayload, Payload, PayloadType } from "../payload.js";

@PayloadType("CampaignPayload", "A campaign after a change.")
export class CampaignPayload extends EventPayload<{ campaignId: string }> {
  @OptionalResolver(() => CampaignType, about("campaign"))
  campaign = this.load(campaignById, "campaignId");
}

@PayloadType("DeleteCampaignPayload", "The end of a campaign.")
export class DeleteCampaignPayload extends Payload<{ deletedId: string }> {
  @OptionalResolver(() => gql.ID, "The id that it had. Null after a refusal.")
  deletedId = this.field("deletedId");
}

@PayloadType("SpellPayload", "A spell of the table's own after it was saved.")
export class SpellPayload extends EventPayload<{ spellId: string }> {
  @OptionalResolver(() => SpellType, about("spell"))
  spell = async (answer: Answer<{ spellId: string }>, context: Context): Promise<Spell | null> => {
    const spell = await context.loadIfAny(spellById, answer.spellId);
    return spell && customSpellToSpell(spell);
  };
}

@PayloadType("WorkshopPayload", "A workshop after it was saved.")
export class WorkshopPayload extends EventPayload<{ workshopId: string }> {
  @OptionalResolver(() => SavedWorkshopType, about("workshop"))
  workshop = this.load(workshopById, "workshopId");
}

@PayloadType("MagicItemPayload", "A magic item of the table's own after it was saved.")
export class MagicItemPayload extends EventPayload<{ magicItemId: string }> {
  @OptionalResolver(() => MagicItemType, about("item"))
  magicItem = this.load(magicItemById, "magicItemId");
}
