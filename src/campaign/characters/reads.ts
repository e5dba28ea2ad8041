import { type ExternalIdFilter, withExternalId } from "../../documents/client-data.js";
import { entityById } from "../../engine/reads/by-key.js";
import { type ArchivedFilter, entityList, type NameFilter } from "../../engine/reads/lists.js";
import { problem } from "../../rules/problems.js";
import type { Eligibility } from "../../rules/quotes.js";
import { type Character, CHARACTER } from "./character.js";

export const characterById = entityById(CHARACTER);

export const charactersOfCampaign = entityList(CHARACTER, {
  parent: "campaignId",
  direction: "asc",
  where: (filter: ArchivedFilter & ExternalIdFilter & NameFilter) => ({
    archived: filter.archived,
    ...withExternalId(filter),
  }),
});

/** The rules judge a sheet, and know nothing of its being archived. */
export function unlessArchived({ name, archived }: Character, bySheet: Eligibility): Eligibility {
  if (!archived) return bySheet;
  const obstacle = problem("edit.archived", { name }, ["characterId"]);
  return { ...bySheet, eligible: false, problems: [obstacle, ...bySheet.problems] };
}
