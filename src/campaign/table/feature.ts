import { feature } from "../../engine/feature.js";
import { MAGIC_ITEM } from "./magic-item.js";
import { campaignById } from "./reads.js";
import { SPELL } from "./spell.js";
import { WORKSHOP, workshopById } from "./workshop.js";

const eventKinds = {
  CAMPAIGN_CREATED: "The campaign began.",
  CAMPAIGN_UPDATED: "Its name or house rules changed, or it was archived or brought back.",
  SPELL_SAVED: "A spell of the table's own was saved.",
  SPELL_REMOVED: "A spell of the table's own was removed.",
  MAGIC_ITEM_SAVED: "A magic item of the table's own was saved.",
  MAGIC_ITEM_REMOVED: "A magic item of the table's own was removed.",
  WORKSHOP_SAVED: "The GM saved a workshop.",
  WORKSHOP_REMOVED: "The GM removed a workshop.",
};

declare module "../../engine/event-kinds.js" {
  interface EventKinds {
    table: keyof typeof eventKinds;
  }
}

export const TABLE = feature({
  entities: [SPELL, MAGIC_ITEM, WORKSHOP],
  nodes: { Campaign: campaignById, SavedWorkshop: workshopById },
  eventKinds,
});
