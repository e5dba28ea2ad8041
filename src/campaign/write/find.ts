// A write's look-ups. What is missing, secret or in another campaign ends it with NOT_FOUND.
import type * as rows from "../../db/models.js";
import type { Path } from "../../rules/problems.js";
import { counted } from "../../rules/wording.js";
import { isGm, mustActFor } from "../access/policy.js";
import { AccessError, notFound } from "../errors.js";
import { campaignOf } from "../ids.js";
import { type Character, toCharacter } from "../records.js";
import type { Owner } from "./ledger.js";
import type { Write } from "./write.js";

export const MAX_CHARACTER_IDS = 100;

export async function mustFind<Row>(
  write: Write,
  id: string,
  path: Path,
  query: () => Promise<Row | null>,
): Promise<Row> {
  const row = campaignOf(id) === write.campaign.id ? await query() : null;
  return row ?? write.refuse(notFound(path));
}

export async function findCharacter(
  write: Write,
  id: string,
  path: Path = ["characterId"],
): Promise<Character> {
  const where = { ...write.visible.character, id };
  return toCharacter(
    await mustFind(write, id, path, () => write.tx.character.findFirst({ where })),
  );
}

export async function findCharacters(write: Write, ids: readonly string[]): Promise<Character[]> {
  const limit = `characterIds must name at most ${counted(MAX_CHARACTER_IDS, "character")}`;
  const isWithinLimit = ids.length <= MAX_CHARACTER_IDS && new Set(ids).size === ids.length;
  write.require(isWithinLimit, "INVALID_INPUT", `${limit}, each once.`, ["characterIds"]);
  if (!isWithinLimit) write.refuse();
  const characters = [];
  for (const [index, id] of ids.entries()) {
    characters.push(await findCharacter(write, id, ["characterIds", index]));
  }
  return characters;
}

export async function findOwner(write: Write, id: string, path: Path): Promise<Owner> {
  if (id === write.campaign.id) return { id, name: "The party", archived: false };
  return mustFind(write, id, path, () =>
    write.tx.character.findFirst({
      where: { ...write.visible.character, id },
      select: { id: true, name: true, archived: true },
    }),
  );
}

export async function findPayer(write: Write, id: string, path: Path): Promise<Owner> {
  const owner = await findOwner(write, id, path);
  mustActFor(write.caller, owner.id, "pay from the purses of their own characters");
  return owner;
}

/** The character whose design something is. A player must name one of their own. */
export async function findAuthor(
  write: Write,
  id: string | null | undefined,
  path: Path,
): Promise<string | null> {
  if (id == null) {
    write.require(
      isGm(write.caller),
      "INVALID_INPUT",
      `A player must give one of their characters as ${path.join(".")}.`,
      path,
    );
    return null;
  }
  requireActive(write, await findCharacter(write, id, path), path);
  mustActFor(write.caller, id, "save designs for their own characters");
  return id;
}

export function findProject(write: Write, id: string): Promise<rows.Project> {
  const where = { ...write.visible.project, id };
  return mustFind(write, id, ["projectId"], () => write.tx.project.findFirst({ where }));
}

export function findRecipe(write: Write, id: string): Promise<rows.Recipe> {
  const where = { ...write.visible.recipe, id };
  return mustFind(write, id, ["recipeId"], () => write.tx.recipe.findFirst({ where }));
}

/** To work with a trap takes more than to have had it revealed. */
export function findTrap(write: Write, id: string): Promise<rows.Trap> {
  const { tx, visible } = write;
  return mustFind(write, id, ["trapId"], async () => {
    const trap = await tx.trap.findFirst({ where: { ...visible.trapInFull, id } });
    if (trap || (await tx.trap.count({ where: { ...visible.trap, id } })) === 0) return trap;
    throw new AccessError(
      "FORBIDDEN",
      "Only the GM and those who designed or built a trap may work with it.",
    );
  });
}

/** Checks a `campaignId` field, which the lock alone would let be any id inside the campaign. */
export function findCampaign(write: Write, id: string): void {
  if (id !== write.campaign.id) write.refuse(notFound(["campaignId"]));
}

export function requireActive(
  write: Write,
  { name, archived }: Omit<Owner, "id">,
  path: Path,
): void {
  write.require(
    !archived,
    "WRONG_STATE",
    `${name} is archived, and must be brought back first.`,
    path,
  );
}
