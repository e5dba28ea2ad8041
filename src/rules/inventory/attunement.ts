import type { Sheet } from "../characters/sheet.js";
import { nameKey } from "../names.js";

const USUAL_SLOTS = 3;
/** An artificer gains a slot at each of these levels. */
const ARTIFICER_LEVELS = [10, 14, 18];

export function attunementSlotsOf({ classes }: Pick<Sheet, "classes">): number {
  const level = classes
    .filter(({ name }) => nameKey(name) === "artificer")
    .reduce((total, each) => total + each.level, 0);
  return USUAL_SLOTS + ARTIFICER_LEVELS.filter((least) => level >= least).length;
}
