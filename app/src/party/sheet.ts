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

/** "Rogue 3, Wizard 2". */
export function classesOf({ classes }: Pick<SheetFragment, "classes">): string {
  return classes.map(({ name, level }) => `${name} ${level}`).join(", ");
}
