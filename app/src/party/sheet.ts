import type { SheetFragment } from "../generated/graphql.js";

export type Abilities = SheetFragment["abilities"];

/** In the order of a character sheet. */
export const ABILITIES = [
  "strength",
  "dexterity",
  "constitution",
  "intelligence",
  "wisdom",
  "charisma",
] as const satisfies (keyof Abilities)[];

/** "Rogue 3 (Thief), Wizard 2". */
export function classesOf({
  classes,
}: {
  classes: { name: string; level: number; subclass?: string | null }[];
}): string {
  return classes
    .map(({ name, level, subclass }) => `${name} ${level}${subclass ? ` (${subclass})` : ""}`)
    .join(", ");
}
