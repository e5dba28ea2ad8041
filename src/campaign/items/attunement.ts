import type { Queries } from "../../db/database.js";
import { stored } from "../../documents/stored.js";
import type { HouseRules } from "../../rules/house-rules.js";
import { attunementSlotsOf } from "../../rules/inventory/attunement.js";
import { type Path, problem, type Problem } from "../../rules/problems.js";
import { type Character, toCharacter } from "../characters/character.js";

export function slotsOf(character: Character, { catalogue }: HouseRules): number {
  return character.attunementSlots ?? attunementSlotsOf(character, catalogue);
}

async function readSlots(tx: Queries, character: Character): Promise<number> {
  const { houseRules } = await tx.campaign.findUniqueOrThrow({
    where: { id: character.campaignId },
    select: { houseRules: true },
  });
  return slotsOf(character, stored.houseRules.unpack(houseRules));
}

/** Negative where the slots were cut below the attunements, which all stay. */
export async function freeSlots(tx: Queries, character: Character): Promise<number> {
  const where = { holderId: character.id, status: "HELD", attuned: true } as const;
  return (await readSlots(tx, character)) - (await tx.item.count({ where }));
}

/** A problem if the holder is attuned to more items than they have slots. */
export async function excessAttunements(tx: Queries, id: string, path: Path): Promise<Problem[]> {
  const holder = toCharacter(await tx.character.findUniqueOrThrow({ where: { id } }));
  if ((await freeSlots(tx, holder)) >= 0) return [];
  return [problem("attunement.full", { max: await readSlots(tx, holder) }, path)];
}
