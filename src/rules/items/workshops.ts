// Workshops: one that a design spells out is the GM's call, and one that the GM saved is not.
import { z } from "zod";
import { isRarer, RARITIES, type Rarity } from "../characters/tiers.js";
import { nameKey } from "../names.js";
import { type Problem, problem } from "../problems.js";
import { nameText, orNull } from "../validation.js";
import { inWords } from "../wording.js";
import { type ItemDesign, type Workshop, workshopPercent } from "./design.js";
import { didYouMean, type Findings } from "./findings.js";

export const MAX_WORKSHOP_USERS = 100;

export const workshopTermsSchema = z.object({
  // Names are compared by their letters and digits.
  name: nameText().refine(
    (name) => name === "" || nameKey(name) !== "",
    "must hold a letter or a digit",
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
    const message = "An item is made in one workshop. Name a saved one or describe one, not both.";
    findings.refuse("INVALID_INPUT", message, PATH);
    return null;
  }
  const found = findWorkshop(savedWorkshop, saved);
  if (!found) {
    const message = `The GM has saved no workshop called "${savedWorkshop}".${didYouMean(savedWorkshop, saved)}`;
    findings.refuse("UNKNOWN_NAME", message, PATH);
    return null;
  }
  if (rarity && found.maxRarity && isRarer(rarity, found.maxRarity)) {
    const message = `${found.name} helps with items up to ${inWords(found.maxRarity)}, and this one is ${inWords(rarity)}.`;
    findings.refuse("ILLEGAL_DESIGN", message, PATH);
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
  const message = `The GM has not given this character the use of ${found.name}.`;
  return [problem("ILLEGAL_DESIGN", message, ["design", ...PATH])];
}

export function findWorkshop<Saved extends WorkshopTerms>(
  name: string,
  saved: readonly Saved[],
): Saved | undefined {
  const key = nameKey(name);
  return saved.find((each) => nameKey(each.name) === key);
}
