import type { DamageType } from "../catalogue/damage-types.js";
import { type Copper, gp } from "../money.js";
import { inWords } from "../wording.js";

export const MATERIAL_ORIGINS = ["ORDINARY", "MAGICAL_CREATURE", "MAGICAL_LOCATION"] as const;
export type MaterialOrigin = (typeof MATERIAL_ORIGINS)[number];

/** What an effect may need of its item, each worded to follow "needs". */
export const CONDITION_TEXT = {
  ATTUNEMENT: "an item that requires attunement",
  SPELL: "a spell",
  DAMAGE: "a spell that deals damage",
  SLOW_CASTING: "a spell that takes more than a round to cast",
  SHORT_DURATION: "a spell that lasts, but for less than 24 hours",
  HOUR_POTION: "a potion that lasts 1 hour",
  METAL_ARMOR: "metal armor",
  WEAPON: "a weapon",
  SENTIENCE: "a sentient item (add diamond or platinum)",
} as const;
export type Condition = keyof typeof CONDITION_TEXT;

/** An effect that changes one of the finished item's figures, beyond its text. */
export type Trait =
  | "UNBREAKABLE"
  | "HALF_WEIGHT"
  | "SILVERED"
  | "WIELDER_DC"
  | "HALF_CASTING_TIME"
  | "DOUBLE_DURATION"
  | "ROLLED_DURATION"
  | "DECAY"
  | "SENTIENT"
  | "DARKVISION"
  | "SPEECH"
  | "TELEPATHY";

export interface MaterialEffect {
  text: string;
  condition?: Condition;
  /** The least amount of the material that gives it. */
  minimumAmount?: Copper;
  /** It takes the place of the material's earlier effects. */
  replaces?: boolean;
  /** What the design's `choice` names. */
  choice?: string;
  trait?: Trait;
  damageType?: DamageType;
  senseRangeFeet?: number;
}

export interface MaterialRule {
  /** The usual one first. */
  effects: [MaterialEffect, ...MaterialEffect[]];
  origin?: MaterialOrigin;
  minimumCost?: Copper;
  /** It costs exactly the design's `amount`, or else this, whatever the spells' level. */
  defaultAmount?: Copper;
  /** It may go into an item that has no magic. */
  mundane?: boolean;
}

function converts(damageType: DamageType): MaterialEffect {
  const text = `Its spells can deal ${inWords(damageType)} damage in place of their own.`;
  return { text, condition: "DAMAGE", damageType };
}

function ifSentient(gold: number, effect: MaterialEffect): MaterialEffect {
  return { condition: "SENTIENCE", minimumAmount: gp(gold), replaces: true, ...effect };
}

function farSenses(gold: number, senseRangeFeet: number): MaterialEffect {
  return ifSentient(gold, {
    text: `Its sight and hearing reach ${senseRangeFeet} feet.`,
    senseRangeFeet,
  });
}

const DELVING: MaterialRule = {
  origin: "MAGICAL_LOCATION",
  effects: [
    { text: "Below ground, its bearer senses how deep it is and where the closest way up lies." },
  ],
};

// prettier-ignore
const TABLE = {
  ADAMANTINE: { minimumCost: gp(500), mundane: true, effects: [
    { text: "It is unbreakable.", trait: "UNBREAKABLE" },
    { text: "It counts as adamantine armor.", condition: "METAL_ARMOR" },
  ] },
  AGATE: { effects: [
    { text: "It gives bright light to 10 feet and dim light to 20, which its holder turns on or off as a bonus action." },
    ifSentient(500, { text: "It has darkvision as far as it can see.", trait: "DARKVISION" }),
  ] },
  AMBER: { effects: [{ text: "It always stays clean." }] },
  BLACK_ONYX: { effects: [{ text: "Whoever is attuned to it painlessly comes to look like a zombie, and on ending the attunement takes 1d10 necrotic damage for each spell level in it.", condition: "ATTUNEMENT", trait: "DECAY" }] },
  BLACK_PEARL: { effects: [{ text: "It makes selfish and cruel deeds more tempting to its bearer." }] },
  BLOOD: { origin: "MAGICAL_CREATURE", effects: [converts("POISON")] },
  BONE: { origin: "MAGICAL_CREATURE", effects: [converts("NECROTIC")] },
  CHRYSOLITE: { effects: [{ text: "It casts in silence.", condition: "SPELL" }] },
  CLAY: DELVING,
  COAL: { effects: [{ text: "It is always sooty." }] },
  COPPER: { effects: [
    converts("PSYCHIC"),
    ifSentient(500, { text: "It knows one or more languages, spoken and written.", choice: "language", trait: "SPEECH" }),
  ] },
  CRYSTAL: { effects: [{ text: "Its spells take their save DC from its wielder, who must have them on a class spell list.", condition: "SPELL", trait: "WIELDER_DC" }] },
  DIAMOND: { minimumCost: gp(1_000), effects: [{ text: "It has a mind, as from the Awaken spell, and starts out charmed by its maker.", trait: "SENTIENT" }] },
  DIRT: DELVING,
  GLASS: { origin: "MAGICAL_LOCATION", effects: [converts("LIGHTNING")] },
  GOLD: { effects: [{ text: "One minute is enough to attune to it.", condition: "ATTUNEMENT" }] },
  INCENSE: { effects: [{ text: "It is bound to a deity, and serves only those in that deity's favor. A foe's touch stills its magic until one of them takes it up.", choice: "deity" }] },
  IRON: { origin: "MAGICAL_LOCATION", effects: [{ text: "Its bearer can find north as an action." }] },
  IVORY: { effects: [{ text: "It murmurs of danger: +2 to initiative for a bearer who is not incapacitated." }] },
  JACINTH: { effects: [{ text: "Whoever carries it can converse in one language from the Player's Handbook.", choice: "language" }] },
  JADE: { effects: [{ text: "A snatch of an old song sounds whenever it is used." }] },
  LEAD: { effects: [
    { text: "Detect Magic and Identify fail on it, and still spend their slot." },
    { text: "It bears a lasting Nystul's Magic Aura of its maker's design.", minimumAmount: gp(500) },
    { text: "Nondetection covers both it and its bearer.", minimumAmount: gp(5_000) },
  ] },
  LODESTONE: { effects: [{ text: "Casting times longer than a round are halved.", condition: "SLOW_CASTING", trait: "HALF_CASTING_TIME" }] },
  MERCURY: { effects: [{ text: "Durations are doubled, up to 24 hours.", condition: "SHORT_DURATION", trait: "DOUBLE_DURATION" }] },
  MICA: { effects: [converts("THUNDER")] },
  MITHRIL: { minimumCost: gp(800), mundane: true, effects: [
    { text: "It is half as heavy as usual, and no weaker.", trait: "HALF_WEIGHT" },
    { text: "It counts as mithril armor.", condition: "METAL_ARMOR" },
  ] },
  OPAL: { effects: [{ text: "Its bearer can make small changes to its looks, which fade once it is put down." }] },
  PEARL: { effects: [{ text: "It pricks its bearer's conscience at a wicked thought or deed." }] },
  PERIDOT: { effects: [{ text: "As an action, its bearer makes their voice carry 300 feet until their next turn ends." }] },
  PITCH: { origin: "MAGICAL_LOCATION", effects: [converts("ACID")] },
  PLATINUM: { minimumCost: gp(5_000), effects: [{ text: "It can house a soul, which gives it a mind.", trait: "SENTIENT" }] },
  QUARTZ: { effects: [converts("COLD")] },
  RUBY: { effects: [{ text: "It glimmers while one kind of creature is 120 feet away or closer.", choice: "kind of creature" }] },
  SALT: { origin: "MAGICAL_LOCATION", effects: [{ text: "An effect of 1 hour lasts 1d4 hours instead.", condition: "HOUR_POTION", trait: "ROLLED_DURATION" }] },
  SAND: { origin: "MAGICAL_LOCATION", effects: [{ text: "It floats, and gives its bearer advantage on Athletics checks for swimming." }] },
  SAPPHIRE: { defaultAmount: gp(500), effects: [farSenses(500, 60), farSenses(1_000, 90), farSenses(1_500, 120)] },
  SILVER: { mundane: true, effects: [
    { text: "It is silvered.", condition: "WEAPON", trait: "SILVERED" },
    ifSentient(5_000, { text: "It speaks mind to mind with whoever carries it.", trait: "TELEPATHY" }),
  ] },
  STONE: DELVING,
  SULFUR: { effects: [converts("FIRE")] },
  SUNSTONE: { effects: [converts("RADIANT")] },
  WATER: { origin: "MAGICAL_LOCATION", effects: [{ text: "Weather from -20 to 120 degrees Fahrenheit does its bearer no harm." }] },
} satisfies Record<string, MaterialRule>;

export type Material = keyof typeof TABLE;
export const MATERIAL_TABLE: Record<Material, MaterialRule> = TABLE;
export const MATERIALS = Object.keys(TABLE) as Material[];

/** "Black onyx". */
export function materialName(material: Material): string {
  return material.charAt(0) + inWords(material.slice(1));
}
