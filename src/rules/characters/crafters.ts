import type { Eligibility } from "../quotes.js";
import { mapInSteps, type Steps } from "../steps.js";
import type { Sheet } from "./sheet.js";

export interface Crafter<Character> {
  character: Character;
  eligibility: Eligibility;
}

/** Who can make a design, best first: the proficient before the rest, then fewest kinds of obstacle, then highest bonus. */
export function* rankCrafters<Character extends Sheet>(
  party: readonly Character[],
  eligibilityOf: (character: Character) => Eligibility,
): Steps<Crafter<Character>[]> {
  const crafters = yield* mapInSteps(party, (character) => ({
    character,
    eligibility: eligibilityOf(character),
  }));
  return crafters.sort(
    ({ eligibility: a }, { eligibility: b }) =>
      Number(a.bonus === null) - Number(b.bonus === null) ||
      kindsOfObstacle(a) - kindsOfObstacle(b) ||
      (b.bonus ?? 0) - (a.bonus ?? 0),
  );
}

/** A master who lacks two scrolls is nearer to the work than a novice who lacks the skill. */
function kindsOfObstacle({ problems }: Eligibility): number {
  return new Set(problems.map(({ code }) => code)).size;
}
