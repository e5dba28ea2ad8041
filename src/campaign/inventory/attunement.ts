import { attunementSlotsOf } from "../../rules/inventory/attunement.js";
import type { Path } from "../../rules/problems.js";
import { CHARACTER, type Character, toCharacter } from "../entities/character.js";
import type { AnyRow, Row } from "../entities/entity.js";
import type { Write } from "../write/write.js";

export function slotsOf(character: Character): number {
  return character.attunementSlots ?? attunementSlotsOf(character);
}

/** Negative where the slots were cut below the attunements, which all stay. */
export async function freeSlots(write: Write, character: Character): Promise<number> {
  const where = { holderId: character.id, status: "HELD", attuned: true } as const;
  return slotsOf(character) - (await write.tx.item.count({ where }));
}

/** Call after attuning. */
export async function checkAttunements(write: Write, holderId: string, path: Path): Promise<void> {
  const row = await write.batch.readRow(CHARACTER, holderId);
  const holder = toCharacter(row as AnyRow & Row<"character">);
  write.require(
    (await freeSlots(write, holder)) >= 0,
    "attunement.full",
    { max: slotsOf(holder) },
    path,
  );
}
