// All who could take on a project. A designer's form asks at each keystroke, and reading 500 long
// sheets takes longer than judging them, so each is kept until its stored text differs.
import { LRUCache } from "lru-cache";
import type { Queries } from "../../db/database.js";
import { join, sql } from "../../db/sql.js";
import { stored } from "../../documents/stored.js";
import { inChunks } from "../../engine/collections.js";
import { allByKey } from "../../engine/reads/by-key.js";
import { pageOrder } from "../../engine/reads/order.js";
import type { Sheet } from "../../rules/characters/sheet.js";
import { type Character, withSheet } from "./character.js";

const MAX_KEPT_CHARACTERS = 4_000_000;

const keptSheets = new LRUCache<string, { text: string; sheet: Sheet }>({
  maxSize: MAX_KEPT_CHARACTERS,
  sizeCalculation: ({ text }) => text.length,
});

export const partyOfCampaign = allByKey<Character>(
  async (db, campaignId, visible) => {
    const characters = await db.character.findMany({
      where: { ...visible, campaignId, archived: false },
      omit: { sheet: true },
      ...pageOrder("asc"),
    });
    const sheets = await readSheets(
      db,
      characters.map(({ id }) => id),
    );
    return characters.flatMap((row) => {
      const sheet = sheets.get(row.id);
      return sheet ? withSheet(row, sheet) : [];
    });
  },
  (character) => character.campaignId,
);

async function readSheets(db: Queries, characterIds: string[]): Promise<Map<string, Sheet>> {
  const sheets = new Map<string, Sheet>();
  for (const ids of inChunks(characterIds)) {
    const rows = await db.$queryRaw<{ id: string; text: string }[]>(
      sql`SELECT "id", CAST("sheet" AS TEXT) AS "text" FROM "Character" WHERE "id" IN (${join(ids.in)})`,
    );
    for (const { id, text } of rows) sheets.set(id, sheetOf(id, text));
  }
  return sheets;
}

function sheetOf(characterId: string, text: string): Sheet {
  const kept = keptSheets.get(characterId);
  if (kept?.text === text) return kept.sheet;
  const sheet = stored.sheet.unpack(JSON.parse(text));
  for (const part of Object.values(sheet)) Object.freeze(part);
  keptSheets.set(characterId, { text, sheet });
  return sheet;
}
