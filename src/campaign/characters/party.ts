import { stored } from "../../documents/stored.js";
import { allByKey } from "../../engine/reads/by-key.js";
import { keptDocuments } from "../../engine/reads/kept-documents.js";
import { pageOrder } from "../../engine/reads/order.js";
import { type Character, withSheet } from "./character.js";

const withSheets = keptDocuments("character", "sheet", stored.sheet);

/** All who could take on a project. A designer's form asks for them at each keystroke. */
export const partyOfCampaign = allByKey<Character>(
  async (db, campaignId, visible) => {
    const characters = await db.character.findMany({
      where: { ...visible, campaignId, archived: false },
      omit: { sheet: true },
      ...pageOrder("asc"),
    });
    return (await withSheets(db, characters)).map(([row, sheet]) => withSheet(row, sheet));
  },
  (character) => character.campaignId,
);
