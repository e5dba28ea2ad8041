import type { ClassLevel, Sheet } from "../characters/sheet.js";
import type { Edition } from "../choices.js";
import { nameWords } from "../names.js";

const USUAL_SLOTS = 3;

/** The levels at which a class or a subclass gains a slot. */
const ARTIFICER = { name: "artificer", levels: [10, 14, 18] };
const GAINS: Record<Edition, { name: string; levels: number[] }[]> = {
  SRD_51: [ARTIFICER],
  SRD_52: [ARTIFICER, { name: "thief", levels: [13] }],
};

export function attunementSlotsOf({ classes }: Pick<Sheet, "classes">, edition: Edition): number {
  const gains = GAINS[edition].map(({ name, levels }) => {
    const level = levelIn(classes, name);
    return levels.filter((least) => level >= least).length;
  });
  return USUAL_SLOTS + Math.max(...gains);
}

function levelIn(classes: readonly ClassLevel[], word: string): number {
  return classes
    .filter(({ name, subclass }) => nameWords(`${name} ${subclass ?? ""}`).includes(word))
    .reduce((total, { level }) => total + level, 0);
}
