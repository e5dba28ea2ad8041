// A file holds the scores as they were rolled, so they are added up as the site does it.
import type { AbilityScores } from "../../rules/characters/abilities.js";
import { capitalized } from "../../rules/wording.js";
import { refuseFile } from "../characters/json-file.js";
import type { Notes } from "../notes.js";
import type { BeyondCharacter, Modifier } from "./character-file.js";

const USUAL_MAXIMUM = 20;
const HIGHEST_MAXIMUM = 30;

export function readScores(
  { stats, bonusStats, overrideStats }: BeyondCharacter,
  modifiers: readonly Modifier[],
  notes: Notes,
): AbilityScores {
  const matching = (type: string, subType: string, id: string): Modifier[] =>
    modifiers.filter(
      (each) => each.type === type && each.subType === subType && ["", id].includes(each.statId),
    );
  const valuesOf = (type: string, subType: string, id: string): number[] =>
    matching(type, subType, id).map(({ value }) => value ?? 0);

  function score(ability: keyof AbilityScores, id: string): number {
    const [base, byHand, override] = [stats, bonusStats, overrideStats].map(
      (list) => list.find((stat) => stat.id === id)?.value,
    );
    if (override) return override;
    if (base == null) {
      refuseFile("beyond.noScore", { ability });
    }
    const raised = base + sum(valuesOf("bonus", `${ability}-score`, id));
    const maximum = Math.max(
      base,
      USUAL_MAXIMUM + sum(valuesOf("bonus", "ability-score-maximum", id)),
      ...matching("bonus", `${ability}-score`, id).map(statedMaximum),
    );
    if (raised > maximum)
      notes.add(`Bonuses raise ${capitalized(ability)} only to its maximum of ${maximum}.`);
    const set = Math.max(
      Math.min(raised, maximum) + (byHand ?? 0),
      ...valuesOf("set", `${ability}-score`, id),
    );
    // A Hammer of Thunderbolts adds to the score that a giant's belt sets.
    const stacked = set + sum(valuesOf("stacking-bonus", `${ability}-score`, id));
    return Math.min(stacked, Math.max(set, HIGHEST_MAXIMUM));
  }

  return {
    strength: score("strength", "1"),
    dexterity: score("dexterity", "2"),
    constitution: score("constitution", "3"),
    intelligence: score("intelligence", "4"),
    wisdom: score("wisdom", "5"),
    charisma: score("charisma", "6"),
  };
}

/** A bonus may bring a maximum of its own: "Your maximum is now 22". */
function statedMaximum({ restriction }: Modifier): number {
  return Number(/maximum (?:is now|of) (\d\d)\b/i.exec(restriction)?.[1] ?? 0);
}

function sum(values: readonly number[]): number {
  return values.reduce((total, value) => total + value, 0);
}
