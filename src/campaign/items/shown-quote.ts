// How the stored quote of an item or a project is retold for its reader.
import type { Queries } from "../../db/database.js";
import { inChunks } from "../../engine/collections.js";
import type { Visibility } from "../../engine/secrecy/visibility.js";
import type { ItemQuote } from "../../rules/items/quote.js";
import { renamedQuote, withoutMaking } from "../../rules/items/retold-quote.js";

interface Quoted {
  /** As it is now. */
  name: string;
  quote: ItemQuote;
  /** The project that paid for the quote. Null for a thing that was not made here. */
  projectId: string | null;
}

/** Each under its present name, and telling how it was made only to those who saw its project start. */
export async function withShownQuotes<Row extends Quoted>(
  db: Queries,
  visible: Visibility,
  rows: readonly Row[],
): Promise<Row[]> {
  const isOpen = visible.secretId ? await seenToStart(db, visible, rows) : () => true;
  return rows.map((row) => {
    const quote = renamedQuote(row.quote, row.name);
    return { ...row, quote: isOpen(row.projectId) ? quote : withoutMaking(quote) };
  });
}

async function seenToStart(
  db: Queries,
  visible: Visibility,
  rows: readonly Quoted[],
): Promise<(projectId: string | null) => boolean> {
  const seen = new Set<string | null>();
  for (const subjectId of inChunks(rows.flatMap(({ projectId }) => projectId ?? []))) {
    const starts = await db.effect.findMany({
      where: { subjectId, event: { ...visible, kind: "PROJECT_STARTED" } },
      select: { subjectId: true },
    });
    for (const start of starts) seen.add(start.subjectId);
  }
  return (projectId) => seen.has(projectId);
}
