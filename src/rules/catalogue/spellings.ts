import { nameKey } from "../names.js";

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

const SYNONYMS_BY_KEY = new Map(
  SYNONYMS.flatMap((names) => names.map((name) => [nameKey(name), names] as const)),
);

export function synonymsOf(name: string): readonly string[] {
  return SYNONYMS_BY_KEY.get(nameKey(name)) ?? [name];
}

/** What every spelling of a spell's name shares, with its wizard or without. */
export function spellKey(name: string): string {
  const key = nameKey(name);
  const first = SYNONYMS_BY_KEY.get(key)?.[0];
  return first === undefined ? key : nameKey(first);
}

/** As people say it: "Crossbow, hand" is a "hand Crossbow", and "Weapon, +1" a "+1 Weapon". */
export function uninverted(name: string): string {
  return name.replace(/^([^,:]+)[,:] ([^,]+)$/, "$2 $1");
}

/** Finds an entry under any of its spellings. An entry's own name wins over another's spelling. */
export function lookupOf<Entry extends Named>(
  entries: readonly Entry[],
  spellingsOf: (name: string) => readonly string[],
): (name: string) => Entry | undefined {
  const byKey = new Map([
    ...entries.flatMap((entry) =>
      spellingsOf(entry.name).map((name) => [nameKey(name), entry] as const),
    ),
    ...entries.map((entry) => [nameKey(entry.name), entry] as const),
  ]);
  return (name) => byKey.get(nameKey(name));
}

const ALPHABET = new Intl.Collator("en");

export function byName(a: Named, b: Named): number {
  return ALPHABET.compare(a.name, b.name);
}
