import type { Catalogue } from "../catalogue/catalogue.js";
import type { Spell } from "../catalogue/spells.js";
import { upcast } from "../catalogue/upcasting.js";
import { parseCoins } from "../coins.js";
import { type Copper, copper, formatMoney } from "../money.js";
import type { Path } from "../problems.js";
import type { School } from "../schools.js";
import { inWords } from "../wording.js";
import type { ItemSpell } from "./design.js";
import { misspelt, type Findings } from "./findings.js";
import type { ItemRulesetTables } from "./rulesets/shape.js";
import { atLevel, type Usage, USAGE_TABLE } from "./tables.js";

/** A fact is null where the catalogue lacks the spell, or a table left it out of its own. */
export interface ResolvedSpell extends Pick<
  Spell,
  "name" | "level" | "castingTime" | "duration" | "concentration" | "damageTypes"
> {
  school: School | null;
  usage: Usage;
  uses: number | null;
  constant: boolean;
  componentCost: Copper;
  copyCost: Copper;
  flavor: string | null;
}

/** Completes a spell from the catalogue. Null when its level or its number of uses can't be told. */
export function resolveSpell(
  spell: ItemSpell,
  path: Path,
  catalogue: Catalogue,
  ruleset: ItemRulesetTables,
  findings: Findings,
): ResolvedSpell | null {
  const known = catalogue.findSpell(spell.name);
  if (known) {
    compareWithCatalogue(spell, known, path, findings);
  } else if (spell.level === null) {
    findings.refuse("spell.unknown", misspelt(spell.name, catalogue.spells()), [...path, "name"]);
  } else {
    findings.askGm(
      `The catalogue lacks "${spell.name}", which is taken as a level ${spell.level} spell.`,
      [...path, "name"],
    );
  }
  const copyCost = copyCostOf(spell, known?.level ?? spell.level ?? 0, path, ruleset, findings);
  const uses = usesOf(spell, path, findings);
  if (spell.constant && spell.usage !== "AT_WILL") {
    findings.refuse("spell.constantNotAtWill", { name: spell.name }, [...path, "usage"]);
  }
  if (!known && spell.level === null) return null;
  if (spell.usage === "LIMITED" && uses === null) return null;
  const level = spell.level ?? 0;
  const cast = known && upcast(known, level, catalogue.edition);
  return {
    name: cast?.name ?? spell.name,
    level: cast?.level ?? level,
    school: cast?.school ?? spell.school,
    castingTime: cast?.castingTime ?? null,
    duration: cast?.duration ?? null,
    concentration: cast?.concentration ?? false,
    damageTypes: cast?.damageTypes ?? null,
    usage: spell.usage,
    uses,
    constant: spell.constant,
    componentCost:
      spell.componentCost === null
        ? (cast?.componentCost ?? copper(0))
        : parseCoins(spell.componentCost),
    copyCost,
    flavor: spell.flavor,
  };
}

function compareWithCatalogue(
  spell: ItemSpell,
  known: Spell,
  path: Path,
  findings: Findings,
): void {
  const { name, level, school, componentCost, componentsPer } = known;
  if (spell.level !== null && spell.level < level) {
    findings.refuse("spell.levelTooLow", { name, level, castAt: spell.level }, [...path, "level"]);
  }
  if (spell.school !== null && spell.school !== school) {
    findings.warn(
      `${name} belongs to ${inWords(school)}, so the school that was given is ignored.`,
      [...path, "school"],
    );
  }
  if (spell.componentCost !== null && parseCoins(spell.componentCost) < componentCost) {
    findings.askGm(
      `The components of ${name} cost ${spell.componentCost}, below the catalogue's ${formatMoney(componentCost)}.`,
      [...path, "componentCost"],
    );
  }
  if (spell.componentCost === null && componentsPer !== null) {
    findings.warn(
      `The components of ${name} are priced for one ${componentsPer}. Give their cost for more.`,
      [...path, "componentCost"],
    );
  }
}

function copyCostOf(
  { name, copy, copyCost }: ItemSpell,
  level: number,
  path: Path,
  { title, takesCopies, scrolls }: ItemRulesetTables,
  findings: Findings,
): Copper {
  const cost = copyCost === null ? copper(0) : parseCoins(copyCost);
  if (!takesCopies) {
    const message = `Under ${title} nobody works from a copy of a spell, so the copy and its cost are ignored for ${name}.`;
    if (copy === "SCROLL" || cost > 0) findings.warn(message, [...path, "copy"]);
    return copper(0);
  }
  const scrollPrice = atLevel(scrolls, level).cost;
  if (copy === "SCROLL" && cost < scrollPrice) {
    const paid = cost === 0 ? "nothing" : formatMoney(cost);
    findings.askGm(
      `A scroll of ${name} is at hand for ${paid}, below the table's ${formatMoney(scrollPrice)}.`,
      [...path, "copyCost"],
    );
  }
  if (copy === "KNOWN" && cost > 0) {
    findings.warn(
      `A copy of ${name} is paid for, yet the crafter must know it. To do without, make the copy a scroll.`,
      [...path, "copyCost"],
    );
  }
  return cost;
}

function usesOf({ name, usage, uses }: ItemSpell, path: Path, findings: Findings): number | null {
  if (usage === "LIMITED" && uses === null) {
    findings.refuse("spell.usesNeeded", { name }, [...path, "uses"]);
  }
  if (usage !== "LIMITED" && uses !== null) {
    findings.warn(
      `The number of uses counts only where they are limited, so it is ignored for ${name}.`,
      [...path, "uses"],
    );
  }
  return usage === "LIMITED" ? uses : USAGE_TABLE[usage].uses;
}
