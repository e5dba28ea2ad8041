// Getting, holding and using things, and crafting from them.
import { counted, formatNumber, inWords, listed } from "../wording.js";
import { didYouMean, money, reason } from "./reason.js";

const ITEM = { name: "Wand of Web" };
const HELD = { ...ITEM, holder: "Weaver" };

export const INVENTORY_REASONS = {
  "item.describedTwice": reason(
    "INVALID_INPUT",
    {},
    () => "A design says what the item is. Leave out the listed item and the scroll's spell.",
  ),
  "item.tooManyCharges": reason(
    "INVALID_INPUT",
    { ...ITEM, max: 7, text: "9 charges" },
    ({ name, max, text }) =>
      `${name} holds at most ${formatNumber(max)}, but its name says "${text}".`,
  ),
  "item.tooManyPieces": reason(
    "INVALID_INPUT",
    { ...ITEM, max: 100, quantity: 120 },
    ({ name, max, quantity }) =>
      `At most ${formatNumber(max)} pieces of ${name} come at once, not ${formatNumber(quantity)}.`,
  ),
  "item.noRoom": reason(
    "WRONG_STATE",
    { name: "Weaver", max: 5_000 },
    ({ name, max }) =>
      `${name} would hold more than ${formatNumber(max)} items. A stack counts as one.`,
  ),
  "item.gone": reason(
    "WRONG_STATE",
    { ...ITEM, status: "USED_UP" },
    ({ name, status }) => `Nobody holds ${name}: it was ${inWords(status)}.`,
  ),
  "item.beingUpgraded": reason(
    "WRONG_STATE",
    ITEM,
    ({ name }) => `${name} is being upgraded. Finish or cancel that project first.`,
  ),
  "item.unidentified": reason(
    "NEEDS_GM",
    { name: "Charred stick" },
    ({ name }) => `${name} is unidentified, so this is for the GM to do.`,
  ),
  "item.identified": reason("WRONG_STATE", ITEM, ({ name }) => `${name} is already identified.`),
  "item.cursed": reason(
    "WRONG_STATE",
    HELD,
    ({ name, holder }) => `${holder} finds that they can't part with ${name}. Ask the GM.`,
  ),
  "item.sameHolder": reason(
    "WRONG_STATE",
    { name: "Weaver" },
    ({ name }) => `${name} already holds it.`,
  ),
  "item.tooFew": reason(
    "WRONG_STATE",
    { ...ITEM, unit: "charge", left: 1, wanted: 3 },
    ({ name, unit, left, wanted }) =>
      `${name} has ${counted(left, unit)} left, and this takes ${formatNumber(wanted)}.`,
    ({ left, wanted }) => wanted - left,
  ),

  "purchase.noPrice": reason(
    "INVALID_INPUT",
    { name: "Longswrod", nearest: ["Longsword"] },
    ({ name, nearest }) =>
      `The catalogue has no price for ${name}. Give its price.${didYouMean(nearest)}`,
  ),
  "purchase.tooDear": reason(
    "INVALID_INPUT",
    { maxCp: 100_000 },
    ({ maxCp }) => `The lot costs more than the limit of ${money(maxCp)}. Buy fewer at once.`,
  ),

  "attunement.full": reason(
    "WRONG_STATE",
    { max: 3 },
    ({ max }) => `A character holds at most ${counted(max, "attunement")}. End one first.`,
  ),
  "attunement.notNeeded": reason(
    "WRONG_STATE",
    ITEM,
    ({ name }) => `${name} works without attunement.`,
  ),
  "attunement.already": reason(
    "WRONG_STATE",
    HELD,
    ({ name, holder }) => `${holder} is already attuned to ${name}.`,
  ),
  "attunement.none": reason(
    "WRONG_STATE",
    HELD,
    ({ name, holder }) => `${holder} is not attuned to ${name}.`,
  ),
  "attunement.inStash": reason(
    "WRONG_STATE",
    ITEM,
    ({ name }) => `${name} must be taken from the stash first.`,
  ),
  "attunement.noMagic": reason("WRONG_STATE", ITEM, ({ name }) => `${name} is no longer magical.`),

  "use.wrongSpell": reason(
    "INVALID_INPUT",
    { ...ITEM, spell: "Fly", spells: ["Web"] },
    ({ name, spell, spells }) =>
      `${name} does not cast ${spell}. ${spells.length > 0 ? `It casts ${listed(spells, "or")}.` : "Leave the spell out."}`,
  ),
  "use.spellNeeded": reason(
    "INVALID_INPUT",
    { ...ITEM, spells: ["Web", "Fly"] },
    ({ name, spells }) => `Say which spell ${name} casts: ${listed(spells, "or")}.`,
  ),
  "use.nothingToSpend": reason(
    "WRONG_STATE",
    ITEM,
    ({ name }) => `${name} has no uses to spend. To use up the thing itself, give a count.`,
  ),
  "use.rollNeeded": reason(
    "INVALID_INPUT",
    ITEM,
    ({ name }) =>
      `That is the last charge of ${name}. Roll a d20 and give the result: a 1 destroys the item.`,
  ),
  "recharge.nothing": reason(
    "WRONG_STATE",
    ITEM,
    ({ name }) => `${name} has nothing that comes back.`,
  ),
  "recharge.noPool": reason(
    "INVALID_INPUT",
    ITEM,
    ({ name }) => `${name} has no pool that recharges. Leave the roll out.`,
  ),
  "recharge.rollNeeded": reason(
    "INVALID_INPUT",
    { ...ITEM, dice: "1d6+1", min: 2, max: 7 },
    ({ name, dice, min, max }) =>
      `${name} regains ${dice} charges, so give a roll from ${min} to ${max}.`,
  ),

  "supply.useless": reason(
    "INVALID_INPUT",
    ITEM,
    ({ name }) =>
      `The design has no use for ${name}: it is not needed as the base, a material, an ingredient or a spell's scroll.`,
  ),
  "supply.missing": reason(
    "MISSING_SUPPLY",
    { name: "Owlbear feather", lacking: 2 },
    ({ name, lacking }) =>
      `The design needs ${formatNumber(lacking)} more of ${name} among its supplies.`,
    ({ lacking }) => lacking,
  ),
  "supply.someBases": reason(
    "INVALID_INPUT",
    { name: "Dagger", quantity: 3 },
    ({ name, quantity }) => `The batch needs ${quantity} of ${name}. Supply them all, or none.`,
  ),
  "supply.repeated": reason(
    "INVALID_INPUT",
    ITEM,
    ({ name }) => `${name} is named twice. Name it once.`,
  ),
  "supply.heldByOther": reason(
    "INVALID_INPUT",
    { ...HELD, crafter: "Smith" },
    ({ name, holder, crafter }) =>
      `${holder} holds ${name}. Give it to ${crafter}, or put it in the stash.`,
  ),
  "upgrade.onePiece": reason(
    "INVALID_INPUT",
    {},
    () => "An upgrade works on one piece. Leave the quantity out.",
  ),
  "upgrade.noPrice": reason(
    "INVALID_INPUT",
    ITEM,
    ({ name }) => `${name} has no price by today's rules, so it can't be upgraded.`,
  ),
};
