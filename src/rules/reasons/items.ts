// Item designs, and the table's own spells, workshops and rows.
import { inWords, listed, signed } from "../wording.js";
import { didYouMean, quotedChoices, reason } from "./reason.js";

const ITEM = { name: "Hat of Disgise", nearest: ["Hat of Disguise"] };
const SPELL = { name: "Firebal", nearest: ["Fireball"] };

function lacks(thing: string, { name, nearest }: typeof ITEM): string {
  return `The catalogue has no ${thing} called "${name}".${didYouMean(nearest)}`;
}

export const ITEM_REASONS = {
  "design.countDiffers": reason(
    "INVALID_INPUT",
    { name: "arrows", count: 20, quantity: 5, max: 100 },
    ({ name, count, quantity, max }) =>
      `The name counts ${count} of "${name}", but the design makes ${quantity}. Give one number, of at most ${max}.`,
  ),
  "design.nothingToMake": reason(
    "ILLEGAL_DESIGN",
    {},
    () => "There is nothing to make. Add a spell or a listed item, or craft the base itself.",
  ),
  "design.unpricedArtifact": reason(
    "INVALID_INPUT",
    { isPricedBySpells: true },
    ({ isPricedBySpells }) =>
      `An artifact has no price by rarity. ${isPricedBySpells ? "Give the spells that it holds." : "The GM can give it one in the house rules' item tables."}`,
  ),

  "base.unknown": reason(
    "UNKNOWN_NAME",
    { name: "Longswrd", nearest: ["Longsword"], missing: ["kind", "price"] },
    (params) =>
      `${lacks("equipment", params)} To use it anyway, give its ${listed(params.missing)}.`,
  ),
  "base.noTool": reason(
    "INVALID_INPUT",
    { name: "Pebble" },
    ({ name }) =>
      `No tool goes with "${name}" by the rules. Choose a tool for the base, or another kind.`,
  ),
  "base.noPrice": reason(
    "INVALID_INPUT",
    { name: "Pebble" },
    ({ name }) => `The catalogue has no price for ${name}. Give its price.`,
  ),

  "listing.unknown": reason(
    "UNKNOWN_NAME",
    ITEM,
    (params) => `${lacks("magic item", params)} For any other published item, give its rarity.`,
  ),
  "listing.mundane": reason(
    "INVALID_INPUT",
    {},
    () => "A listed item is common or rarer. For a mundane item, leave the rarity out.",
  ),
  "listing.rarityVaries": reason(
    "INVALID_INPUT",
    { name: "Spell Scroll", variants: ["Spell Scroll (1st)"] },
    ({ name, variants }) =>
      `The rarity of "${name}" varies. Name one of its variants: ${quotedChoices(variants)}.`,
  ),

  "spell.unknown": reason(
    "UNKNOWN_NAME",
    SPELL,
    (params) => `${lacks("spell", params)} For any other spell, give its level and school.`,
  ),
  "spell.levelTooLow": reason(
    "ILLEGAL_DESIGN",
    { name: "Fireball", level: 3, castAt: 1 },
    ({ name, level, castAt }) =>
      `${name} is a level ${level} spell, and can't be cast at level ${castAt}. Raise the level or leave it out.`,
  ),
  "spell.constantNotAtWill": reason(
    "INVALID_INPUT",
    { name: "Magic Weapon" },
    ({ name }) => `${name} is always on, which is priced as a spell at will. Choose that usage.`,
  ),
  "spell.usesNeeded": reason(
    "INVALID_INPUT",
    { name: "Fireball" },
    ({ name }) => `${name} has limited uses, so say how many.`,
  ),
  "spell.outlastsBase": reason(
    "ILLEGAL_DESIGN",
    { name: "Fly", kind: "POTION" },
    ({ name, kind }) =>
      `A ${inWords(kind)} is gone after one use. Make ${name} single use, or choose a base that lasts.`,
  ),
  "spell.poolTooSmall": reason(
    "ILLEGAL_DESIGN",
    { name: "Wish", charges: 9, poolSize: 3 },
    ({ name, charges, poolSize }) =>
      `${name} spends ${charges} charges, and the pool holds ${poolSize}. Choose a larger pool.`,
  ),
  "homebrew.unknownSpell": reason(
    "UNKNOWN_NAME",
    SPELL,
    (params) => `${lacks("spell", params)} Save any other as a spell of the table's own first.`,
  ),
  "homebrew.noCharges": reason(
    "INVALID_INPUT",
    { name: "Wand of Moths" },
    ({ name }) => `${name} has a roll to recharge, so say how many charges it holds.`,
  ),
  "homebrew.misread": reason(
    "INVALID_INPUT",
    { name: "Dagger" },
    ({ name }) =>
      `"${name}" would be read as equipment, or as a thing with a price or charges. Give the item another name.`,
  ),
  "homebrew.notSaved": reason(
    "UNKNOWN_NAME",
    { name: "Wand of Moths" },
    ({ name }) => `The campaign has no magic item of its own called ${name}.`,
  ),
  "spell.notSaved": reason(
    "UNKNOWN_NAME",
    { name: "Mend Hat" },
    ({ name }) => `The campaign has no spell of its own called ${name}.`,
  ),

  "material.repeated": reason(
    "ILLEGAL_DESIGN",
    { name: "Gold" },
    ({ name }) => `${name} is listed twice. List it once, with the whole amount.`,
  ),
  "material.wrongOrigin": reason(
    "ILLEGAL_DESIGN",
    { name: "Bone", origin: "MAGICAL_CREATURE" },
    ({ name, origin }) =>
      `${name} must come from a ${inWords(origin)}. If it does, give that as its origin.`,
  ),
  "material.needsMagic": reason(
    "ILLEGAL_DESIGN",
    { name: "Gold", mundane: ["ADAMANTINE", "MITHRAL"] },
    ({ name, mundane }) =>
      `${name} needs a spell or a listed item. Only ${listed(mundane.map(inWords))} go into a mundane item.`,
  ),

  "workshop.two": reason(
    "INVALID_INPUT",
    {},
    () => "An item is made in one workshop. Name a saved one or describe one, not both.",
  ),
  "workshop.unknown": reason(
    "UNKNOWN_NAME",
    { name: "Forg", nearest: ["Forge"] },
    ({ name, nearest }) => `The GM has saved no workshop called "${name}".${didYouMean(nearest)}`,
  ),
  "workshop.tooRare": reason(
    "ILLEGAL_DESIGN",
    { name: "Forge", maxRarity: "RARE", rarity: "VERY_RARE" },
    ({ name, maxRarity, rarity }) =>
      `${name} helps with items up to ${inWords(maxRarity)}, and this one is ${inWords(rarity)}.`,
  ),
  "workshop.notAllowed": reason(
    "ILLEGAL_DESIGN",
    { name: "Forge" },
    ({ name }) => `The GM has not given this character the use of ${name}.`,
  ),

  "table.rowRepeated": reason(
    "INVALID_INPUT",
    { subject: "level 1 scrolls" },
    ({ subject }) => `There are two rows for ${subject}.`,
  ),
  "table.unknownItem": reason(
    "UNKNOWN_NAME",
    ITEM,
    (params) => `${lacks("magic item", params)} Only a listed item can have a row.`,
  ),
  "table.rarityVaries": reason(
    "INVALID_INPUT",
    { name: "Spell Scroll", variant: "Spell Scroll (1st)" },
    ({ name, variant }) =>
      `The rarity of "${name}" varies. Give a row to each variant, such as "${variant}".`,
  ),
  "table.oneBase": reason(
    "INVALID_INPUT",
    { name: "Flame Tongue" },
    ({ name }) => `A row can't price one base alone. Name "${name}" to price it on every base.`,
  ),
  "table.tiersOutOfOrder": reason(
    "INVALID_INPUT",
    { rarer: "RARE", rarerBonus: 5, commoner: "UNCOMMON", commonerBonus: 9 },
    ({ rarer, rarerBonus, commoner, commonerBonus }) =>
      `The tiers are out of order: ${inWords(rarer)} would need ${signed(rarerBonus)}, and ${inWords(commoner)} ${signed(commonerBonus)}.`,
  ),

  "item.unknownSpell": reason(
    "UNKNOWN_NAME",
    SPELL,
    (params) => `${lacks("spell", params)} For any other, give a design.`,
  ),
  "item.unknownListing": reason(
    "UNKNOWN_NAME",
    ITEM,
    (params) => `${lacks("magic item", params)} For any other, give a design.`,
  ),
};
