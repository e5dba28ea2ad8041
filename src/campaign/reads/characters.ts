import { problem } from "../../rules/problems.js";
import type { Eligibility } from "../../rules/quotes.js";
import { type Character, toCharacter } from "../records.js";
import { allByKey, byId } from "./batch.js";
import type { ArchiveFilter } from "./campaigns.js";
import { paged } from "./listing.js";

export const characterById = byId<Character>(async (db, id, visible) =>
  (await db.character.findMany({ where: { ...visible.character, id } })).map(toCharacter),
);

export const charactersOfCampaign = paged<Character, ArchiveFilter>({
  direction: "asc",
  parentOf: (character) => character.campaignId,
  locate: (db, query) => db.character.findUnique(query),
  async find(db, campaignId, { onward, order }, visible, { archived }) {
    const where = { AND: [visible.character, onward], campaignId, archived };
    return (await db.character.findMany({ where, ...order })).map(toCharacter);
  },
});

/** All who could take on a project. */
export const partyOfCampaign = allByKey<Character>(
  async (db, campaignId, visible) => {
    const where = { AND: visible.character, campaignId, archived: false };
    return (await db.character.findMany({ where, orderBy: { sequence: "asc" } })).map(toCharacter);
  },
  (character) => character.campaignId,
);

/** The rules judge a sheet, and know nothing of its being archived. */
export function unlessArchived({ name, archived }: Character, bySheet: Eligibility): Eligibility {
  if (!archived) return bySheet;
  const obstacle = problem("WRONG_STATE", `${name} is archived.`, ["characterId"]);
  return { ...bySheet, eligible: false, problems: [obstacle, ...bySheet.problems] };
}
