// Foundry stores an enchanted item as its plain base, with an effect that changes it.
import type { Notes } from "../notes.js";
import { type Actor, type Effect, originalName, type OwnedItem, recoveries } from "./actor-file.js";
import { type Change, changesOf, isEnchantment, operate } from "./effects.js";
import { isThing } from "./read-items.js";

/** The actor with each thing as its lasting enchantments make it, in the same order. */
export function withEnchantments(actor: Actor, notes: Notes): Actor {
  const typesById = new Map(actor.items.map(({ _id, type }) => [_id, type]));
  const passing: string[] = [];
  const items = actor.items.map((item) => {
    const applied = isThing(item) ? item.effects.filter((each) => isApplied(each, item)) : [];
    const changes = applied.flatMap((effect) => {
      if (isLasting(effect, typesById)) return changesOf(effect);
      passing.push(`${effect.name || effect.label} on ${item.name}`);
      return [];
    });
    return changes.length > 0 ? enchanted(item, changes) : item;
  });
  notes.about(passing, (names) => `Passing enchantments were left out: ${names}.`);
  return { ...actor, items };
}

/** An item also holds the enchantments that it can give, which have no origin but itself. */
function isApplied(effect: Effect, { _id }: OwnedItem): boolean {
  const { disabled, origin } = effect;
  return isEnchantment(effect) && !disabled && origin !== "" && !origin.endsWith(`Item.${_id}`);
}

/** A feature's lasts if it makes a magic item, which a monk's Martial Arts does not. */
function isLasting(effect: Effect, typesById: ReadonlyMap<string, string>): boolean {
  const changes = changesOf(effect);
  const giver = typesById.get(/Item\.(\w+)/.exec(effect.origin)?.[1] ?? "");
  if (giver === "spell" || /^Compendium\.[^.]+\.[^.]*spells/.test(effect.origin)) return false;
  if (changes.some(({ isTemporary }) => isTemporary)) return false;
  return giver !== "feat" || changes.some(({ path }) => path === "rarity");
}

function enchanted(item: OwnedItem, unsorted: Change[]): OwnedItem {
  const changes = unsorted.sort((a, b) => a.priority - b.priority);
  const at = (path: string): Change[] => changes.filter((change) => change.path === path);
  const textAt = (path: string, stored: string): string => at(path).reduce(changeText, stored);
  const { price, rarity, attunement, properties, uses } = item.system;
  const newRarity = textAt("rarity", rarity);
  // Some enchantments give a rarity and no price, which leaves the price of the plain base.
  const isUnpriced = newRarity !== rarity && at("price.value").length === 0;
  return {
    ...item,
    name: textAt("name", originalName(item)),
    flags: { ...item.flags, babele: undefined },
    system: {
      ...item.system,
      rarity: newRarity,
      attunement: at("attunement").at(-1)?.value ?? attunement,
      properties: [...properties, ...at("properties").map(({ value }) => value)],
      price: {
        value: isUnpriced ? 0 : at("price.value").reduce(changeNumber, price.value),
        denomination: textAt("price.denomination", price.denomination),
      },
      uses: {
        ...uses,
        max: textAt("uses.max", uses.max),
        recovery: at("uses.recovery").reduce(changeRecovery, uses.recovery),
      },
    },
  };
}

const LONGEST_TEXT = 1_000;

/** In an override, "{}" stands for the text so far. */
function changeText(text: string, { mode, value }: Change): string {
  if (mode === "add") return (text + value.replace(/^(?=[^,\d])/, " ")).trim();
  return mode === "override" ? value.replace("{}", () => text).slice(0, LONGEST_TEXT) : text;
}

function changeNumber(number: number, { mode, value }: Change): number {
  return operate(mode, number, Number(value));
}

type Recovery = OwnedItem["system"]["uses"]["recovery"];

/** The change holds JSON. One that can't be read leaves the recovery unsaid. */
function changeRecovery(before: Recovery, { mode, value }: Change): Recovery {
  try {
    const added = recoveries.parse([JSON.parse(value)].flat());
    return mode === "add" && Array.isArray(before) ? [...before, ...added] : added;
  } catch {
    return "";
  }
}
