import { abridged, inWords, signed } from "../wording.js";
import type { Proficiency, Sheet } from "./sheet.js";
import { TOOL_TABLE } from "./tools.js";

type NamedSheet = Sheet & { name: string };

/** What differs between two sheets, for the GM to read: "now Rogue 6; no longer Rogue 5". */
export function describeSheetChanges(before: NamedSheet, after: NamedSheet): string[] {
  const [old, fresh] = [new Set(factsOf(before)), new Set(factsOf(after))];
  const gained = [...fresh].filter((fact) => !old.has(fact));
  const lost = [...old].filter((fact) => !fresh.has(fact));
  return [
    ...(after.name === before.name ? [] : [`now called ${after.name}`]),
    ...(gained.length > 0 ? [`now ${abridged(gained)}`] : []),
    ...(lost.length > 0 ? [`no longer ${abridged(lost)}`] : []),
  ];
}

/** Spells come last, so that a long list of them never crowds out a change of bonus. */
export function factsOf(sheet: Sheet): string[] {
  const { wizardSchool, trapmakingBonus, artificingBonus } = sheet;
  return [
    ...sheet.classes.map(
      ({ name, level, subclass }) => `${name} ${level}${subclass ? ` (${subclass})` : ""}`,
    ),
    ...Object.entries(sheet.abilities).map(([ability, score]) => `${ability} ${score}`),
    ...sheet.proficiencies.map(describeProficiency),
    ...(wizardSchool === null ? [] : [`school of ${inWords(wizardSchool)}`]),
    ...(trapmakingBonus === null ? [] : [`trapmaking ${signed(trapmakingBonus)}`]),
    ...(artificingBonus === null ? [] : [`artificing ${signed(artificingBonus)}`]),
    ...sheet.feats,
    ...sheet.spells,
  ];
}

function describeProficiency({
  tool,
  expertise,
  expertiseSource,
  extraBonus,
}: Proficiency): string {
  const words: string[] = [TOOL_TABLE[tool].name];
  if (expertise) words.push("with expertise");
  if (expertiseSource !== null) words.push(`(${expertiseSource})`);
  if (extraBonus !== 0) words.push(signed(extraBonus));
  return words.join(" ");
}
