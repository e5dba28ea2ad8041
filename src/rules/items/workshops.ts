// Workshops: one that a design spells out is the GM's call, and one that the GM saved is not.
import { z } from "zod";
import { isRarer, RARITIES, type Rarity } from "../characters/tiers.js";
import { issueOf } from "../issues.js";
import { copper, scaleCopper } from "../money.js";
import { nameKey } from "../names.js";
import { type Problem, problem } from "../problems.js";
import { nameText, orDefault, orNull } from "../validation.js";
import { type ItemDesign, type Workshop, workshopPercent } from "./design.js";
import { misspelt, type Findings } from "./findings.js";
import type { Price } from "./tables.js";

export const MAX_WORKSHOP_USERS = 100;

export const workshopTermsSchema = z.object({
  // Names are compared by their letters and digits.
  name: nameText().refine(
    (name) => name === "" || nameKey(name) !== "",
    issueOf("input.noLetters", {}),
  ),
  costPercent: workshopPercent,
  timePercent: workshopPercent,
  /** The rarest item that it helps with. */
  maxRarity: orNull(z.enum(RARITIES)),
  /** It helps neither with a mundane item nor with the base. */
  magicOnly: orDefault(z.boolean(), false),
});
export type WorkshopTerms = z.output<typeof workshopTermsSchema>;

export interface SavedWorkshop extends WorkshopTerms {
  /** Who may use it. Null for everyone. */
  characterIds: readonly string[] | null;
}

export type WorkshopRates = Workshop & Partial<Pick<WorkshopTerms, "magicOnly">>;

/** `base` is the part of `whole` that goes to the base. */
export function priceInWorkshop(whole: Price, base: Price, rates: WorkshopRates): Price {
  const kept = rates.magicOnly ? base : { cost: 0, days: 0 };
  const helped = scaleCopper(copper(whole.cost - kept.cost), rates.costPercent, 100, "up");
  return {
    cost: copper(kept.cost + helped),
    days: kept.days + Math.ceil(((whole.days - kept.days) * rates.timePercent) / 100),
  };
}

export function helpsWith({ maxRarity }: WorkshopTerms, rarity: Rarity): boolean {
  return maxRarity === null || !isRarer(rarity, maxRarity);
}

export function mayUse({ characterIds }: SavedWorkshop, characterId: string | undefined): boolean {
  return characterIds?.some((id) => id === characterId) ?? true;
}

const PATH = ["savedWorkshop"];

/** The workshop whose rates apply. One that is refused gives no discount. */
export function resolveWorkshop(
  { workshop, savedWorkshop }: ItemDesign,
  rarity: Rarity | null,
  saved: readonly WorkshopTerms[],
  findings: Findings,
): WorkshopRates | null {
  if (savedWorkshop === null) return workshop;
  if (workshop) {
    findings.refuse("workshop.two", {}, PATH);
    return null;
  }
  const found = findWorkshop(savedWorkshop, saved);
  if (!found) {
    findings.refuse("workshop.unknown", misspelt(savedWorkshop, saved), PATH);
    return null;
  }
  if (rarity && found.maxRarity && !helpsWith(found, rarity)) {
    findings.refuse(
      "workshop.tooRare",
      { name: found.name, maxRarity: found.maxRarity, rarity },
      PATH,
    );
    return null;
  }
  if (rarity === "MUNDANE" && found.magicOnly) {
    findings.warn(`${found.name} helps only with magic, so this item takes its full price.`, PATH);
    return null;
  }
  return found;
}

/** Refuses a design whose saved workshop is kept for other characters. */
export function workshopAccessProblems(
  { savedWorkshop }: ItemDesign,
  characterId: string | undefined,
  saved: readonly SavedWorkshop[],
): Problem[] {
  const found = savedWorkshop === null ? undefined : findWorkshop(savedWorkshop, saved);
  if (!found || mayUse(found, characterId)) return [];
  return [problem("workshop.notAllowed", found, ["design", ...PATH])];
}

export function findWorkshop<Saved extends WorkshopTerms>(
  name: string,
  saved: readonly Saved[],
): Saved | undefined {
  const key = nameKey(name);
  return saved.find((each) => nameKey(each.name) === key);
}
