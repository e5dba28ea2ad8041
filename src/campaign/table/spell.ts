import { z } from "zod";
import { stored } from "../../documents/stored.js";
import { entity } from "../../engine/entity.js";
import { entityById } from "../../engine/reads/by-key.js";
import type { CustomSpell } from "../../rules/catalogue/custom-spell.js";

export type SavedSpell = CustomSpell & { id: string; archived: boolean; version: number };

/** A spell of the table's own. A removed one is archived, so that an undo can bring it back. */
export const SPELL = entity({
  table: "campaignSpell",
  noun: "spell",
  section: "spells",
  limit: 500,
  fixed: () => ({}),
  changeable: () => ({ spell: stored.spell.schema, archived: z.boolean().default(false) }),
  voided: { archived: true },
  undoWaitsFor: "any later event",
  async read(db, query): Promise<SavedSpell[]> {
    const spells = await db.campaignSpell.findMany(query);
    return spells.map(({ id, archived, version, spell }) => ({
      ...stored.spell.unpack(spell),
      id,
      archived,
      version,
    }));
  },
});

export const spellById = entityById(SPELL);
