import { keepingLatest, nameKey, nameWords, withPlusInWords } from "../names.js";

export interface Named {
  name: string;
}

/** Names for one thing: the SRD's, the rulebooks' with their wizards, and those of either edition. */
const SYNONYMS = [
  ["Acid Arrow", "Melf's Acid Arrow"],
  ["Arcane Hand", "Bigby's Hand"],
  ["Arcane Sword", "Mordenkainen's Sword"],
  ["Arcanist's Magic Aura", "Nystul's Magic Aura"],
  ["Black Tentacles", "Evard's Black Tentacles"],
  ["Faithful Hound", "Mordenkainen's Faithful Hound"],
  ["Floating Disk", "Tenser's Floating Disk"],
  ["Freezing Sphere", "Otiluke's Freezing Sphere"],
  ["Hideous Laughter", "Tasha's Hideous Laughter"],
  ["Instant Summons", "Drawmij's Instant Summons"],
  ["Irresistible Dance", "Otto's Irresistible Dance"],
  ["Magnificent Mansion", "Mordenkainen's Magnificent Mansion"],
  ["Private Sanctum", "Mordenkainen's Private Sanctum"],
  ["Resilient Sphere", "Otiluke's Resilient Sphere"],
  ["Secret Chest", "Leomund's Secret Chest"],
  ["Telepathic Bond", "Rary's Telepathic Bond"],
  ["Tiny Hut", "Leomund's Tiny Hut"],

  ["Apparatus of the Crab", "Apparatus of Kwalish"],
  ["Arrow of Slaying", "Ammunition of Slaying"],
  ["Deck of Many Things", "Mysterious Deck"],
  ["Efficient Quiver", "Quiver of Ehlonna"],
  ["Feather Token", "Quaal's Feather Token"],
  ["Glamoured Studded Leather Armor", "Glamoured Studded Leather"],
  ["Handy Haversack", "Heward's Handy Haversack"],
  ["Instant Fortress", "Daern's Instant Fortress"],
  ["Iron Bands of Binding", "Iron Bands", "Iron Bands of Bilarro"],
  ["Marvelous Pigments", "Nolzur's Marvelous Pigments"],
  ["Mithral Armor", "Mithril Armor"],
  ["Orb of Dragonkind", "Dragon Orb"],
  ["Restorative Ointment", "Keoghtom's Ointment"],
  ["Stone of Good Luck (Luckstone)", "Stone of Good Luck", "Luckstone"],
];

/** What players call a thing, though no book does. */
const NICKNAMES = [
  ["Crossbow bolt", "Bolt"],
  ["Plate Armor", "Full Plate", "Full Plate Armor", "Full Plate Mail"],
];

function byEachName(
  rows: string[][],
  keyOf: (name: string) => string,
): Map<string, readonly string[]> {
  return new Map(rows.flatMap((names) => names.map((name) => [keyOf(name), names] as const)));
}

const SYNONYMS_BY_KEY = byEachName(SYNONYMS, nameKey);
const ALL_NAMES_BY_KEY = byEachName([...SYNONYMS, ...NICKNAMES], nameKey);

export function synonymsOf(name: string): readonly string[] {
  return ALL_NAMES_BY_KEY.get(nameKey(name)) ?? [name];
}

/**
 * What tells a table's own spells apart, with a wizard's name or without. Databases hold these keys,
 * so no name's may ever change: teach new spellings to `lookupOf` instead.
 */
export function spellKey(name: string): string {
  const key = nameKey(name);
  const first = SYNONYMS_BY_KEY.get(key)?.[0];
  return first === undefined ? key : nameKey(first);
}

/** "Mass Heal" is also "Heal, Mass"; "Enlarge/Reduce" is either half; "Evil and Good" can be turned round. */
export function spellSpellings(name: string): string[] {
  return [
    ...synonymsOf(name),
    ...(name.includes("/") ? name.split("/") : []),
    name.replace(/^(Mass|Greater|Lesser) (.+)/, "$2, $1"),
    name.replace(/(\w+) (and|or) (\w+)/, "$3 $2 $1"),
  ];
}

/** As people say it: "Crossbow, hand" is a "hand Crossbow", and "Weapon, +1" a "+1 Weapon". */
export function uninverted(name: string): string {
  return name.replace(/^([^,:]+)[,:] ([^,]+)$/, "$2 $1");
}

/** The ways in which two spellings can agree, closest first. */
const KEYS = {
  letters: keepingLatest((name) => nameKey(withPlusInWords(name))),
  words: keepingLatest((name) => nameWords(name).join("")),
  /** "Ioun Stone (Protection)" is an "Ioun Stone of Protection". */
  wordsInAnyOrder: keepingLatest((name) =>
    nameWords(name)
      .filter((word) => word !== "of")
      .sort()
      .join(" "),
  ),
};

/**
 * Finds an entry under any of its spellings. The closest agreement wins, then an entry's own name
 * over another's spelling, then the earlier entry.
 */
export function lookupOf<Entry extends Named>(
  entries: readonly Entry[],
  spellingsOf: (name: string, entry: Entry) => readonly string[],
  { wordOrderMatters = false } = {},
): (name: string) => Entry | undefined {
  const indexBy = (keyOf: (name: string) => string): Map<string, Entry> => {
    const own = entries.map((entry) => [keyOf(entry.name), entry] as const);
    const others = entries.flatMap((entry) =>
      [...new Set([...spellingsOf(entry.name, entry), ...synonymsOf(entry.name)])].map(
        (name) => [keyOf(name), entry] as const,
      ),
    );
    return new Map([...own, ...others].reverse());
  };
  const keys = wordOrderMatters ? [KEYS.letters, KEYS.words] : Object.values(KEYS);
  // Each is built when first needed, as a name spelled like the books' needs only the first.
  const indexes: Map<string, Entry>[] = [];
  return (name) => {
    for (const [rank, keyOf] of keys.entries()) {
      const entry = (indexes[rank] ??= indexBy(keyOf)).get(keyOf(name));
      if (entry) return entry;
    }
    return undefined;
  };
}

const ALPHABET = new Intl.Collator("en");

export function byName(a: Named, b: Named): number {
  return ALPHABET.compare(a.name, b.name);
}
