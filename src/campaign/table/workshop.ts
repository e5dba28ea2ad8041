import { z } from "zod";
import type * as rows from "../../db/models.js";
import { name } from "../../documents/values.js";
import { entity } from "../../engine/entity.js";
import { allInUse, entityById } from "../../engine/reads/by-key.js";
import { inSameCampaign, SECRET_ROW } from "../../engine/secrecy/columns.js";
import { RARITIES } from "../../rules/characters/tiers.js";
import { MAX_WORKSHOP_PERCENT } from "../../rules/items/design.js";
import { MAX_WORKSHOP_USERS, type SavedWorkshop } from "../../rules/items/workshops.js";
import { listOf, wholeNumber } from "../../rules/validation.js";

export type Workshop = Omit<rows.Workshop, keyof SavedWorkshop | "forEveryone"> & SavedWorkshop;

const percent = wholeNumber(0, MAX_WORKSHOP_PERCENT);
const maxRarity = z.enum(RARITIES).nullable();

function toWorkshop({ forEveryone, ...row }: rows.Workshop): Workshop {
  return {
    ...row,
    maxRarity: maxRarity.parse(row.maxRarity),
    characterIds: forEveryone ? null : (row.characterIds as string[]),
  };
}

/** A workshop that the GM saved. A removed one is archived, so that an undo can bring it back. */
export const WORKSHOP = entity({
  table: "workshop",
  noun: "workshop",
  section: "workshops",
  limit: 100,
  fixed: () => ({}),
  changeable: (idIn) => ({
    name,
    costPercent: percent,
    timePercent: percent,
    maxRarity,
    magicOnly: z.boolean().default(false),
    forEveryone: z.boolean(),
    characterIds: listOf(idIn("character"), MAX_WORKSHOP_USERS),
    archived: z.boolean(),
  }),
  initial: { archived: false, magicOnly: false },
  voided: { archived: true },
  undoWaitsFor: "any later event",
  read: async (db, query) => (await db.workshop.findMany(query)).map(toWorkshop),

  // One that is kept for hidden characters alone is as hidden as they are.
  secrecy: {
    columns: ["forEveryone", "characterIds"],
    keptWhenPutAway: ["forEveryone", "characterIds"],
    dependsOn: { character: inSameCampaign },
    async read(tx, query) {
      const workshops = await tx.workshop.findMany({
        ...query,
        select: { ...SECRET_ROW, forEveryone: true, characterIds: true },
      });
      const named = new Set(workshops.flatMap(({ characterIds }) => characterIds as string[]));
      const shown = await tx.character.findMany({
        where: { id: { in: [...named] }, hidden: false },
        select: { id: true },
      });
      return workshops.map(({ forEveryone, characterIds, ...row }) => {
        const insiders = characterIds as string[];
        const isOpen = forEveryone || shown.some(({ id }) => insiders.includes(id));
        return isOpen ? row : { ...row, insiders };
      });
    },
  },
});

export const workshopById = entityById(WORKSHOP);

export const workshopsOfCampaign = allInUse(WORKSHOP);
