import type { Problem } from "../problems.js";
import type { Eligibility } from "../quotes.js";

/** An assistant needs the proficiencies that a crafter would, but not the bonus or the spells. */
export function obstaclesToAssisting({ problems }: Eligibility): Problem[] {
  return problems.filter(({ code }) => code === "NOT_PROFICIENT" || code === "WRONG_SCHOOL");
}
