// A write's look-ups. What is missing, secret or in another campaign ends it with NOT_FOUND.
import type * as rows from "../../db/models.js";
import { type Path, problem } from "../../rules/problems.js";
import { isInsider } from "../access/insiders.js";
import { isGm, mustActFor, mustDrawOn } from "../access/policy.js";
import { CHARACTER, type Character, toCharacter } from "../entities/character.js";
import type { AnyRow, Entity, Row, ModelName } from "../entities/entity.js";
import { AccessError, notFound } from "../errors.js";
import { campaignOf } from "../ids.js";
import type { Owner } from "./ledger.js";
import type { Write } from "./write.js";

export const MAX_CHARACTER_IDS = 100;

export async function find<Table extends ModelName>(
  write: Write,
  entity: Entity<Table>,
  id: string,
  path: Path,
): Promise<Row<Table>> {
  const row = await write.batch.readRow(entity, id);
  if (row && (await isInOn(write, row.secretId))) return row as AnyRow & Row<Table>;
  if (row?.revealed) {
    const message = `Only the GM and those who designed or built a ${entity.noun} may work with it.`;
    throw new AccessError("FORBIDDEN", message);
  }
  return write.refuse(notFound(path));
}

async function isInOn({ caller, batch }: Write, secretId: unknown): Promise<boolean> {
  if (isGm(caller) || typeof secretId !== "string") return true;
  return isInsider(caller, await batch.secrets.insidersOf(secretId));
}

/** For a row that is no entity. */
export async function mustFind<Found>(
  write: Write,
  id: string,
  path: Path,
  query: () => Promise<Found | null | undefined>,
): Promise<Found> {
  const row = campaignOf(id) === write.campaign.id ? await query() : null;
  return row ?? write.refuse(notFound(path));
}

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

export async function findOwner(write: Write, id: string, path: Path): Promise<Owner> {
  if (id === write.campaign.id) return { id, name: "The party", archived: false };
  return find(write, CHARACTER, id, path);
}

export async function findPayer(write: Write, id: string, path: Path): Promise<Owner> {
  const owner = await findOwner(write, id, path);
  mustDrawOn(write.caller, write.campaign, owner.id, "pay from the purses of their own characters");
  return owner;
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
