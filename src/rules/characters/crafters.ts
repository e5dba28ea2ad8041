import type { Eligibility } from "../quotes.js";
import type { Sheet } from "./sheet.js";

export interface Crafter<Character> {
  character: Character;
  eligibility: Eligibility;
}

/** Who can make a design, best first: the proficient before the rest, then fewest obstacles, then highest bonus. */
export function rankCrafters<Character extends Sheet>(
  party: readonly Character[],
  eligibilityOf: (sheet: Sheet) => Eligibility,
): Crafter<Character>[] {
  return party
    .map((character) => ({ character, eligibility: eligibilityOf(character) }))
    .sort(
      ({ eligibility: a }, { eligibility: b }) =>
        Number(a.bonus === null) - Number(b.bonus === null) ||
        a.problems.length - b.problems.length ||
        (b.bonus ?? 0) - (a.bonus ?? 0),
    );
}
