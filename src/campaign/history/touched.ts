import { DbNull } from "../../db/models.js";
import { type ModelName, sqlNameOf } from "../../db/tables.js";
import { byId } from "../../engine/reads/by-key.js";

/** The ids of what an event touched, by table. Each is still read under the caller's access. */
export const touchedByEvent = byId<{ id: string; idsIn: (table: ModelName) => string[] }>(
  async (db, id, visible) => {
    const events = await db.event.findMany({
      where: { ...visible, id },
      select: {
        id: true,
        entries: { select: { ownerId: true }, orderBy: { line: "asc" } },
        effects: { select: { subject: true, subjectId: true }, orderBy: { line: "asc" } },
      },
    });
    return events.map(({ id, entries, effects }) => {
      const owners = entries.flatMap(({ ownerId }) =>
        ownerId === null ? [] : { subject: "character", subjectId: ownerId },
      );
      const touched = [...effects, ...owners];
      return {
        id,
        idsIn: (table) => [
          ...new Set(
            touched.filter(({ subject }) => subject === table).map(({ subjectId }) => subjectId),
          ),
        ],
      };
    });
  },
);

/** The kinds of row that an event made or changed, as against those that it only concerns. */
export const changedByEvent = byId(async (db, id, visible) => {
  const isChange = { OR: [{ days: { not: 0 } }, { after: { not: DbNull } }] };
  const events = await db.event.findMany({
    where: { ...visible, id },
    select: {
      id: true,
      entries: { select: { line: true } },
      effects: { select: { subject: true }, where: isChange },
    },
  });
  return events.map(({ id, entries, effects }) => {
    const tables = effects.map(({ subject }) => sqlNameOf(subject as ModelName));
    return { id, kinds: [...new Set([...tables, ...(entries.length > 0 ? ["Purse"] : [])])] };
  });
});
