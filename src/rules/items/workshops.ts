// Workshops: one that a design spells out is the GM's call, and one that the GM saved is not.
import { z } from "zod";
import { isRarer, RARITIES, type Rarity } from "../characters/tiers.js";
import { issueOf } from "../issues.js";
import { nameKey } from "../names.js";
import { type Problem, problem } from "../problems.js";
import { nameText, orNull } from "../validation.js";
import { type ItemDesign, type Workshop, workshopPercent } from "./design.js";
import { misspelt, type Findings } from "./findings.js";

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
});
export type WorkshopTerms = z.output<typeof workshopTermsSchema>;

export interface SavedWorkshop extends WorkshopTerms {
  /** Who may use it. Null for everyone. */
  characterIds: readonly string[] | null;
}

const PATH = ["savedWorkshop"];

/** The workshop whose rates apply. One that is refused gives no discount. */
export function resolveWorkshop(
  { workshop, savedWorkshop }: ItemDesign,
  rarity: Rarity | null,
  saved: readonly WorkshopTerms[],
  findings: Findings,
): Workshop | null {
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
  if (rarity && found.maxRarity && isRarer(rarity, found.maxRarity)) {
    findings.refuse(
      "workshop.tooRare",
      { name: found.name, maxRarity: found.maxRarity, rarity },
      PATH,
    );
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
  if (!found?.characterIds || found.characterIds.some((id) => id === characterId)) return [];
  return [problem("workshop.notAllowed", found, ["design", ...PATH])];
}

export function findWorkshop<Saved extends WorkshopTerms>(
  name: string,
  saved: readonly Saved[],
): Saved | undefined {
  const key = nameKey(name);
  return saved.find((each) => nameKey(each.name) === key);
}
