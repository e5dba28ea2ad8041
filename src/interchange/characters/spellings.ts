// Other programs' names for tools, schools, rarities and editions.
import { RARITIES, type Rarity } from "../../rules/characters/tiers.js";
import { type Tool, TOOLS } from "../../rules/characters/tools.js";
import { nameKey } from "../../rules/names.js";
import { type School, SCHOOLS } from "../../rules/schools.js";
import type { Notes } from "../notes.js";

/** Each matches Foundry's keys ("navg"), D&D Beyond's ("dice set") and what people type ("Tinkerer's Tools"). */
const TOOL_SPELLINGS: Record<Tool, RegExp> = {
  ALCHEMISTS_SUPPLIES: /\balchem/,
  BREWERS_SUPPLIES: /\bbrew/,
  CALLIGRAPHERS_SUPPLIES: /\bcall?igraph/,
  CARPENTERS_TOOLS: /\bcarpent/,
  CARTOGRAPHERS_TOOLS: /\bcartograph/,
  COBBLERS_TOOLS: /\bcobbl/,
  COOKS_UTENSILS: /\bcook/,
  GLASSBLOWERS_TOOLS: /\bglass ?blow/,
  JEWELERS_TOOLS: /\bjewel/,
  LEATHERWORKERS_TOOLS: /\bleather/,
  MASONS_TOOLS: /\b(stone)?mason/,
  PAINTERS_SUPPLIES: /\bpaint/,
  POTTERS_TOOLS: /\bpotter/,
  SMITHS_TOOLS: /\b(black)?smith/,
  TINKERS_TOOLS: /\btinker/,
  WEAVERS_TOOLS: /\bweav/,
  WOODCARVERS_TOOLS: /\bwood ?carv/,
  DISGUISE_KIT: /\bdisg/,
  FORGERY_KIT: /\bforg(er|$)/,
  GAMING_SET: /\b(gam(e|ing)|cards?\b|dice|(dragon)?chess|ante\b)/,
  HERBALISM_KIT: /\bherb/,
  MUSICAL_INSTRUMENT:
    /\b(music|bagpipe|drum|dulcimer|(pan)?flute|horn|lute|lyre|shawm|viol|birdpipe|glaur|(long|song)horn|tantan|thelarr|tocken|wargong|yarting|zulkoon)/,
  NAVIGATORS_TOOLS: /\bnavi?g/,
  POISONERS_KIT: /\bpois/,
  THIEVES_TOOLS: /\bthie[fv]/,
  LAND_VEHICLES: /\bland\b|^vehicles?$/,
  WATER_VEHICLES: /\bwater(borne)?\b|^vehicles?$/,
  ARCANA: /^arc(ana)?$/,
};

/** Each matches the 2014 name ("school-of-evocation") and the 2024 one ("evoker"). */
const SCHOOL_SPELLINGS: Record<School, RegExp> = {
  ABJURATION: /abjur/,
  CONJURATION: /conjur/,
  DIVINATION: /divin(ation|er)/,
  ENCHANTMENT: /enchant/,
  EVOCATION: /evo[ck]/,
  ILLUSION: /illusion/,
  NECROMANCY: /necroman/,
  TRANSMUTATION: /transmut/,
};

export function toolsIn(label: string): Tool[] {
  const words = label.toLowerCase();
  return TOOLS.filter((tool) => TOOL_SPELLINGS[tool].test(words));
}

/** The school that any of a wizard's subclasses is. Otherwise it notes that they are none. */
export function schoolAmong(
  subclasses: readonly { name: string; identifier?: string }[],
  notes: Notes,
): School | null {
  const words = subclasses
    .flatMap(({ name, identifier = "" }) => [identifier, name].map(nameKey))
    .join(" ");
  const school = SCHOOLS.find((each) => SCHOOL_SPELLINGS[each].test(words));
  if (school) return school;
  notes.about(
    subclasses.map(({ name }) => name),
    (names) => `${names} is none of the eight schools, so the file gives no wizard school.`,
  );
  return null;
}

export function withoutEdition(name: string): string {
  return name.replace(/ ?[([](?:legacy|2014|2024)[)\]]$/i, "");
}

/** "very_rare", "veryRare" or "Very Rare". */
export function rarityNamed(name: string): Rarity | null {
  return RARITIES.find((each) => nameKey(each) === nameKey(name)) ?? null;
}
