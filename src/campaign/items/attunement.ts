import type { Queries } from "../../db/database.js";
import { attunementSlotsOf } from "../../rules/inventory/attunement.js";
import { type Path, problem, type Problem } from "../../rules/problems.js";
import { type Character, toCharacter } from "../characters/character.js";

export function slotsOf(character: Character): number {
  return character.attunementSlots ?? attunementSlotsOf(character);
}

/** Negative where the slots were cut below the attunements, which all stay. */
export async function freeSlots(tx: Queries, character: Character): Promise<number> {
  const where = { holderId: character.id, status: "HELD", attuned: true } as const;
  return slotsOf(character) - (await tx.item.count({ where }));
}

/** A problem if the holder is attuned to more items than they have slots. */
export async function excessAttunements(tx: Queries, id: string, path: Path): Promise<Problem[]> {
  const holder = toCharacter(await tx.character.findUniqueOrThrow({ where: { id } }));
  if ((await freeSlots(tx, holder)) >= 0) return [];
  return [problem("attunement.full", { max: slotsOf(holder) }, path)];
}
