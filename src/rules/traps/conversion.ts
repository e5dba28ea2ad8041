import { type Problem, problem } from "../problems.js";
import { validate, wholeNumber } from "../validation.js";
import { MAX_DC } from "./limits.js";

const DC_ABOVE_BONUS = 10;

export interface AttackAndSave {
  attackBonus: number | null;
  reflexDc: number | null;
  problems: Problem[];
}

/** The Reflex DC that can stand in for an attack bonus, or the other way round. Give one of them. */
export function convertAttackAndSave(given: {
  attackBonus?: number | null;
  reflexDc?: number | null;
}): AttackAndSave {
  if ((given.attackBonus == null) === (given.reflexDc == null)) {
    return {
      attackBonus: null,
      reflexDc: null,
      problems: [problem("trap.attackOrSave", {}, ["attackBonus"])],
    };
  }
  const field = given.reflexDc == null ? "attackBonus" : "reflexDc";
  const toDc = field === "attackBonus" ? DC_ABOVE_BONUS : 0;
  const { value, problems } = validate(wholeNumber(1 - toDc, MAX_DC - toDc), given[field], [field]);
  if (value === null) return { attackBonus: null, reflexDc: null, problems };
  return { attackBonus: value + toDc - DC_ABOVE_BONUS, reflexDc: value + toDc, problems };
}
