import { findPowers, type ItemPowers, type ListedCharges } from "../catalogue/item-powers.js";
import { rollsOf } from "../catalogue/spells.js";
import type { Edition } from "../choices.js";
import { counted, formatNumber, inWords, levelText, listed, signed } from "../wording.js";
import { BASE_KIND_TABLE } from "./bases.js";
import type { InfusedSpell, Sentience } from "./finished-item.js";
import { listedScrollLevel } from "./item-sorts.js";
import { materialName } from "./material-table.js";
import { isOwnSpell } from "./own-spell.js";
import type { ItemQuote } from "./quote.js";
import { ITEM_RULESET_TABLES } from "./rulesets/index.js";
import { runsOut } from "./tables.js";

/** The finished item in plain sentences. They hold users' text, so escape each for its format. */
export interface ItemDescription {
  /** "Hat, uncommon (requires attunement)". */
  summary: string;
  /** One for each spell, the charges, each property, and so on. */
  entries: DescriptionEntry[];
}

export interface DescriptionEntry {
  title: string;
  text: string;
}

/** A spent item has had its last use, and still tells what it did. */
export function describeItem(quote: ItemQuote, isSpent = false): ItemDescription {
  const { listedName, ownListing, charges, sentience } = quote;
  const entries = [
    isSpent && { title: "Spent", text: "Its last use is gone, and it is no longer magical." },
    // A design that is only given a rarity is listed under its own name.
    !ownListing &&
      listedName !== null &&
      quote.design.listedItem !== null && {
        title: "Listed item",
        text: listingText(listedName, quote),
      },
    ownListing !== undefined && {
      title: listedName ?? quote.design.name,
      text: ownListing.description ?? "It is an item of this table's own.",
    },
    ...powerEntries(quote.powers, quote.edition),
    ...quote.spells.map((spell) => ({
      title: `${spell.name} (${levelText(spell.level)})`,
      text: spellText(spell, quote),
    })),
    charges !== null && { title: "Charges", text: chargesText(charges, quote.design.rechargesAt) },
    runsOut(quote.spells) && { title: "Used up", text: spentText(quote) },
    ...quote.properties.map(({ material, text }) => ({ title: materialName(material), text })),
    sentience !== null && { title: "Sentience", text: sentienceText(sentience) },
  ];
  return { summary: summaryOf(quote), entries: entries.filter((entry) => entry !== false) };
}

/** Where spells are all that is paid for, a listing gives a design with other spells only its rarity. */
function listingText(name: string, { spells, ruleset, edition }: ItemQuote): string {
  if (spells.length === 0) return `It works as the published ${name}.`;
  const published = findPowers(name, edition)?.spells.map((spell) => spell.name) ?? [];
  const isThatItem =
    !ITEM_RULESET_TABLES[ruleset].methods.magicItem.pricedBy.includes("SPELLS") ||
    listedScrollLevel(name) !== null ||
    spells.some((spell) => published.includes(spell.name));
  return isThatItem
    ? `It works as the published ${name}, except as follows.`
    : `It has the rarity of the published ${name}.`;
}

function powerEntries(powers: ItemPowers | null, edition: Edition): DescriptionEntry[] {
  if (!powers) return [];
  const rechargesAt = powers.rechargesAt ?? "";
  const spells = powers.spells.map(({ name, level, usage, saveDc, ...spending }) => ({
    title: `${name} (${levelText(level)})`,
    text: [
      usage
        ? usesText({ usage, ...spending }, rechargesAt, powers.charges?.unit)
        : "As the published item says.",
      ...(saveDc === null || !rollsOf(name, edition).dc ? [] : [`Save DC ${saveDc}.`]),
    ].join(" "),
  }));
  return powers.charges
    ? [...spells, { title: "Charges", text: chargesText(powers.charges, rechargesAt) }]
    : spells;
}

function summaryOf({ baseName, tier, weightPounds, requiresAttunement }: ItemQuote): string {
  const weight = weightPounds ? `, ${formatNumber(weightPounds)} lb.` : "";
  return `${baseName}, ${inWords(tier.rarity)}${weight}${requiresAttunement ? " (requires attunement)" : ""}`;
}

function spellText(spell: InfusedSpell, quote: ItemQuote): string {
  const { castingTime, duration, concentration, damageTypes, flavor } = spell;
  return [
    spell.constant
      ? "Its effect is always on, and is not cast."
      : usesText(spell, quote.design.rechargesAt),
    rollsText(spell, quote),
    castingTime && `Casting time: ${castingTime}.`,
    duration &&
      `Duration: ${concentration ? "concentration, up to " : ""}${duration.toLowerCase()}.`,
    damageTypes?.length && `Damage: ${damageTypes.map(inWords).join(", ")}.`,
    flavor,
  ]
    .filter(Boolean)
    .join(" ");
}

function rollsText(spell: InfusedSpell, quote: ItemQuote): string {
  const { name, saveDc, attackBonus } = spell;
  const { edition, usesWielderDc } = quote;
  const { dc, attack } = isOwnSpell(spell, quote)
    ? { dc: true, attack: true }
    : rollsOf(name, edition);
  const rolls = [
    dc && (usesWielderDc ? "The wielder's save DC" : `Save DC ${saveDc}`),
    attack && `${signed(attackBonus)} to hit`,
  ].filter(Boolean);
  return rolls.length > 0 ? `${rolls.join(", ")}.` : "";
}

function usesText(
  { usage, uses, chargesSpent }: Pick<InfusedSpell, "usage" | "uses" | "chargesSpent">,
  rechargesAt: string,
  unit = "charge",
): string {
  switch (usage) {
    case "SINGLE_USE":
    case "LIMITED":
      return `${counted(uses ?? 1, "use")}.`;
    case "ONCE_PER_DAY":
    case "THRICE_PER_DAY":
      return `${counted(uses ?? 1, "use")} a day, regained at ${rechargesAt}.`;
    case "AT_WILL":
      return "At will.";
    case "CHARGES":
      return `Spends ${counted(chargesSpent ?? 1, unit)}.`;
  }
}

function chargesText(
  { size, sizeDice, unit = "charge", rechargeDice, restDays, breakChance }: ListedCharges,
  rechargesAt: string,
): string {
  const held = `${sizeDice ? "up to " : ""}${counted(size, unit)}`;
  const daily = rechargeDice ? ` and regains ${rechargeDice} each day at ${rechargesAt}` : "";
  const rested = restDays ? ` It is full again ${counted(restDays, "day")} after it runs out.` : "";
  const pool = `It holds ${held}${daily}.${rested}`;
  if (breakChance === 0) return pool;
  return `${pool} Whoever spends the last one rolls a d${Math.round(1 / breakChance)}, and a 1 destroys the item.`;
}

function spentText({ baseKind }: ItemQuote): string {
  return `After its last use it is ${BASE_KIND_TABLE[baseKind].consumable ? "gone" : "no longer magical"}.`;
}

function sentienceText({ senseRangeFeet, darkvision, speech, telepathy }: Sentience): string {
  const ways = [
    "shared emotions",
    ...(speech ? ["speech"] : []),
    ...(telepathy ? ["telepathy"] : []),
  ];
  return `It sees${darkvision ? " (even in the dark)" : ""} and hears to ${senseRangeFeet} feet, and makes itself understood by ${listed(ways)}. It can't move, and may refuse to work its magic.`;
}
