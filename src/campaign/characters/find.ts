import type * as rows from "../../db/models.js";
import { isGm, mustActFor } from "../../engine/access/policy.js";
import { find } from "../../engine/write/find.js";
import type { Write } from "../../engine/write/write.js";
import { type Path, problem } from "../../rules/problems.js";
import { type Character, CHARACTER, toCharacter } from "./character.js";

export const MAX_CHARACTER_IDS = 100;

export async function findCharacter(
  write: Write,
  id: string,
  path: Path = ["characterId"],
): Promise<Character> {
  return toCharacter(await find(write, CHARACTER, id, path));
}

export async function findCharacters(
  write: Write,
  ids: readonly string[],
): Promise<rows.Character[]> {
  if (ids.length > MAX_CHARACTER_IDS || new Set(ids).size < ids.length) {
    write.refuse(problem("character.tooManyNamed", { max: MAX_CHARACTER_IDS }, ["characterIds"]));
  }
  const characters = [];
  for (const [index, id] of ids.entries()) {
    characters.push(await find(write, CHARACTER, id, ["characterIds", index]));
  }
  return characters;
}

/** The character whose design something is. A player must name one of their own. */
export async function findAuthor(
  write: Write,
  id: string | null | undefined,
  path: Path,
): Promise<string | null> {
  if (id == null) {
    write.require(isGm(write.caller), "design.authorNeeded", {}, path);
    return null;
  }
  write.requireActive(await find(write, CHARACTER, id, path), path);
  mustActFor(write.caller, id, "save designs for their own characters");
  return id;
}
