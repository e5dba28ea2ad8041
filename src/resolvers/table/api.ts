// prettier-ignore
import { archiveCampaign, createCampaign, deleteCampaign, updateCampaign } from "../../campaign/table/campaign-commands.js";
import { removeMagicItem, saveMagicItem } from "../../campaign/table/magic-item-commands.js";
import { removeSpell, saveSpell } from "../../campaign/table/spell-commands.js";
import { removeWorkshop, saveWorkshop } from "../../campaign/table/workshop-commands.js";
import {
  ArchiveCampaignInput,
  CreateCampaignInput,
  DeleteCampaignInput,
  RemoveSpellInput,
  SaveSpellInput,
  UpdateCampaignInput,
} from "../../schema/table/campaign.js";
import { RemoveMagicItemInput, SaveMagicItemInput } from "../../schema/table/magic-item.js";
import { RemoveWorkshopInput, SaveWorkshopInput } from "../../schema/table/workshop.js";
import { type FeatureApi, mutation } from "../mutation.js";
import { CampaignResolver } from "./campaigns.js";
import {
  CampaignMetadataResolver,
  CharacterMetadataResolver,
  ItemMetadataResolver,
} from "./metadata.js";
import {
  CampaignPayload,
  DeleteCampaignPayload,
  MagicItemPayload,
  SpellPayload,
  WorkshopPayload,
} from "./payloads.js";
import { QuoteResolver } from "./quotes.js";
import { RulesResolver } from "./rules.js";
import { ServerResolver } from "./server.js";
import { SavedWorkshopResolver } from "./workshops.js";

export const TABLE_API = {
  resolvers: [
    CampaignResolver,
    CampaignMetadataResolver,
    CharacterMetadataResolver,
    ItemMetadataResolver,
    QuoteResolver,
    RulesResolver,
    SavedWorkshopResolver,
    ServerResolver,
  ],
  changes: [
    mutation(
      updateCampaign,
      UpdateCampaignInput,
      CampaignPayload,
      "Renames a campaign or changes its house rules. GM only.",
    ),
    mutation(
      saveSpell,
      SaveSpellInput,
      SpellPayload,
      "Saves a spell that then works like the catalogue's for the whole table. GM only.",
    ),
    mutation(
      removeSpell,
      RemoveSpellInput,
      CampaignPayload,
      "Removes a spell of the table's own. Paid projects keep it. GM only.",
    ),
    mutation(
      saveMagicItem,
      SaveMagicItemInput,
      MagicItemPayload,
      "Saves a magic item that then works like the catalogue's for the whole table. GM only.",
    ),
    mutation(
      removeMagicItem,
      RemoveMagicItemInput,
      CampaignPayload,
      "Removes a magic item of the table's own. Held items and paid projects keep it. GM only.",
    ),
    mutation(
      saveWorkshop,
      SaveWorkshopInput,
      WorkshopPayload,
      "Approves a workshop once, for every design that names it. GM only.",
    ),
    mutation(
      removeWorkshop,
      RemoveWorkshopInput,
      CampaignPayload,
      "Removes a saved workshop. Paid projects keep their price. GM only.",
    ),
  ],
  mutations: () => [
    mutation(
      createCampaign,
      CreateCampaignInput,
      CampaignPayload,
      "Starts a campaign. Admin only.",
    ),
    mutation(
      archiveCampaign,
      ArchiveCampaignInput,
      CampaignPayload,
      "Makes a campaign read-only, or brings it back. GM only.",
    ),
    {
      name: "deleteCampaign",
      input: DeleteCampaignInput,
      payload: DeleteCampaignPayload,
      description:
        "Deletes a campaign with its history and tokens. It can't be undone. Admin only.",
      resolve: deleteCampaign,
    },
  ],
} as const satisfies FeatureApi;
