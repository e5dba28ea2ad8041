// Which character a file was imported as before. `Character.importKey` holds the file's identity.
import type { Character } from "../../campaign/characters/character.js";
import { findCharacter } from "../../campaign/characters/find.js";
import { sha256 } from "../../documents/hashes.js";
import { actsFor, mustActFor } from "../../engine/access/policy.js";
import type { Write } from "../../engine/write/write.js";
import { problem } from "../../rules/problems.js";

/** What a file says of whom it describes. Empty where it doesn't say. */
export interface ImportIdentity {
  /** The other program's id. Where two files have one, it alone decides. */
  id: string | null;
  /** Marks that together outlast a change of name. */
  origin: string[];
  name: string;
}

/** Hashes of its parts, so that a key is short whatever the file holds. */
export function importKeyOf({ id, origin, name }: ImportIdentity): string {
  const parts = [id, origin.join(" "), name, ...origin];
  return parts.map((part) => (part ? sha256(part).slice(0, 16) : "")).join(":");
}

function partsOf(key: string | null): Record<keyof ImportIdentity, string> & { marks: string[] } {
  const [id = "", origin = "", name = "", ...marks] = key?.split(":") ?? [];
  return { id, origin, name, marks };
}

/** Whether two files that match by name alone differ in every other mark that they have. */
function mayBeNamesakes(key: string, other: string | null): boolean {
  const [a, b] = [partsOf(key), partsOf(other)];
  if ((a.id !== "" && b.id !== "") || a.marks.length === 0 || b.marks.length === 0) return false;
  return a.marks.every((mark, index) => mark !== b.marks[index]);
}

export function haveSameName(key: string, other: string | null): boolean {
  return partsOf(key).name === partsOf(other).name;
}

function areSameCharacter(key: string, other: string | null): boolean {
  const [a, b] = [partsOf(key), partsOf(other)];
  if (a.id !== "" && b.id !== "") return a.id === b.id;
  return (a.origin !== "" && a.origin === b.origin) || a.name === b.name;
}

/**
 * The character to update: the one named, or else the one that came from this file. Null for a new
 * file. A character that the caller can't see is as if it did not exist.
 */
export async function findImported(
  write: Write,
  key: string,
  namedId: string | null | undefined,
): Promise<Character | null> {
  const { tx, campaign, caller } = write;
  const named = namedId == null ? null : await findCharacter(write, namedId);
  const imported = await tx.character.findMany({
    where: { ...(await write.visible()), campaignId: campaign.id, importKey: { not: null } },
    select: { id: true, name: true, archived: true, importKey: true },
    orderBy: { sequence: "asc" },
  });
  const matches = imported.filter(({ importKey }) => areSameCharacter(key, importKey));
  const own = preferring(matches, ({ id }) => actsFor(caller, id));
  const best = preferring(own, ({ archived }) => !archived);
  const [match] = best;
  if (!match) return named;
  mustActFor(caller, match.id, `import their own characters, and this file is ${match.name}'s`);
  if (named) return named;
  if (best.length > 1) {
    write.refuse(
      problem(
        "import.ambiguous",
        { names: best.map(({ name }) => name), ids: best.map(({ id }) => id) },
        ["characterId"],
      ),
    );
  }
  if (mayBeNamesakes(key, match.importKey)) {
    write.refuse(problem("import.namesake", { name: match.name, id: match.id }, ["characterId"]));
  }
  return findCharacter(write, match.id);
}

function preferring<Row>(rows: Row[], isPreferred: (row: Row) => boolean): Row[] {
  return rows.some(isPreferred) ? rows.filter(isPreferred) : rows;
}
