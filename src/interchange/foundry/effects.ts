// Foundry stores scores and proficiencies as they are before active effects, such as an amulet's.
import { nameKey } from "../../rules/names.js";
import { oneLine } from "../characters/fields.js";
import type { Notes } from "../notes.js";
import { type Actor, type Effect, originalName, type OwnedItem } from "./actor-file.js";

/** The paths that bear on crafting. */
const VALUES = /^(?:abilities\.\w+|tools\.\w+|skills\.arc)\.value$/;
const CHECK_BONUSES =
  /^(?:bonuses\.abilities\.(?:check|skill)|(?:abilities\.\w+|tools\.\w+|skills\.arc)\.bonuses\.check)$/;
const TOOL_EXPERTISE = /^flags\.dnd5e\.toolExpertise$/;

/** In the order of Foundry's mode numbers. Version 14 names the mode as `type` instead. */
const MODES = ["custom", "multiply", "add", "downgrade", "upgrade", "override"];
const OPERATIONS = new Map<string, (value: number, operand: number) => number>([
  ["multiply", (value, operand) => value * operand],
  ["add", (value, operand) => value + operand],
  ["subtract", (value, operand) => value - operand],
  ["downgrade", Math.min],
  ["upgrade", Math.max],
  ["override", (_, operand) => operand],
]);

export interface Change {
  source: string;
  path: string;
  mode: string;
  value: string;
  priority: number;
  isTemporary: boolean;
}

/** Not a number, unless the mode is one of arithmetic. */
export function operate(mode: string, value: number, operand: number): number {
  return OPERATIONS.get(mode)?.(value, operand) ?? NaN;
}

export function isEnchantment({ type, flags }: Effect): boolean {
  return [type, flags.dnd5e.type].includes("enchantment");
}

/** The scores and proficiency multipliers as the sheet shows them, by path: "abilities.int.value". */
export function valuesInEffect(actor: Actor, notes: Notes): Map<string, number> {
  const values = storedValues(actor);
  const applied: string[] = [];
  const temporary: string[] = [];
  const unread: string[] = [];
  for (const { source, path, mode, value, isTemporary } of activeChanges(actor, VALUES)) {
    const operand = value === "" ? NaN : Number(value);
    const before = values.get(path) ?? 0;
    const after = operate(mode, before, operand);
    if (isTemporary) {
      temporary.push(source);
    } else if (!Number.isFinite(after)) {
      unread.push(source);
    } else if (after !== before) {
      values.set(path, after);
      applied.push(`${source} (${path.split(".")[1] ?? path} ${before} to ${after})`);
    }
  }
  notes.about(applied, (names) => `Effects that were applied: ${names}.`);
  notes.about(temporary, (names) => `Temporary effects were left out: ${names}.`);
  notes.about(
    unread,
    (names) => `Effects that take a formula or a module were left out: ${names}.`,
  );
  return values;
}

/** What effects add to checks, each as "Luckstone (+1)". */
export function checkBonusesInEffect(actor: Actor): string[] {
  return activeChanges(actor, CHECK_BONUSES).map(({ source, value }) => `${source} (${value})`);
}

/** An artificer's feature, which is ticked on the sheet or set by an effect. */
export function hasToolExpertise(actor: Actor): boolean {
  const last = activeChanges(actor, TOOL_EXPERTISE).findLast(({ isTemporary }) => !isTemporary);
  return last ? ["1", "true"].includes(last.value.toLowerCase()) : actor.flags.dnd5e.toolExpertise;
}

function storedValues({ system }: Actor): Map<string, number> {
  const under = (group: string, entries: Record<string, { value: number }>): [string, number][] =>
    Object.entries(entries).map(([key, { value }]) => [`${group}.${key}.value`, value]);
  return new Map([
    ...under("abilities", system.abilities),
    ...under("skills", system.skills),
    ...under("tools", system.tools),
  ]);
}

function activeChanges(actor: Actor, paths: RegExp): Change[] {
  const givers = actor.items.filter(({ effects }) => effects.some(({ transfer }) => transfer));
  const giversById = new Map<unknown, OwnedItem>(givers.map((item) => [item._id, item]));
  const own = actor.effects.map((effect) => ({
    effect,
    item: giversById.get(/Item\.(\w+)/.exec(effect.origin)?.[1]),
  }));
  // Version 2 copies an item's effect to the actor, and only the copy counts.
  const copied = new Set(own.map(signatureOf));
  const transferred = givers
    .flatMap((item) => item.effects.map((effect) => ({ effect, item })))
    .filter((each) => each.effect.transfer && !copied.has(signatureOf(each)));
  return [...own, ...transferred]
    .filter(({ effect }) => !effect.disabled && !isEnchantment(effect))
    .filter(({ item }) => item === undefined || isInUse(item))
    .flatMap(({ effect, item }) => asPublished(changesOf(effect, item), item))
    .map((change) => ({ ...change, value: change.value.replace(/\s/g, "") }))
    .filter(({ path }) => paths.test(path))
    .sort((a, b) => a.priority - b.priority);
}

/** A Hammer of Thunderbolts adds to the score that a belt sets, up to 30. Foundry would add first. */
function asPublished(changes: Change[], item?: OwnedItem): Change[] {
  if (!item || nameKey(originalName(item)) !== "hammerofthunderbolts") return changes;
  const priority = MODES.length * 10;
  return changes.flatMap((change) =>
    change.path === "abilities.str.value" && change.mode === "add"
      ? [
          { ...change, priority },
          { ...change, priority, mode: "downgrade", value: "30" },
        ]
      : change,
  );
}

function signatureOf({ effect, item }: { effect: Effect; item?: OwnedItem }): string {
  return `${item?._id ?? ""} ${effect.name || effect.label}`;
}

function isInUse({ system: { equipped, attunement, attuned } }: OwnedItem): boolean {
  return equipped && (attuned || (attunement !== "required" && attunement !== 1));
}

export function changesOf(effect: Effect, item?: OwnedItem): Change[] {
  const source = item?.name || effect.name || effect.label || "an effect with no name";
  const isTemporary = ["seconds", "rounds", "turns", "value"].some(
    (unit) => Number(effect.duration[unit]) > 0,
  );
  return [...effect.changes, ...effect.system.changes].map((change) => {
    const path = change.key.replace(/^(?:system|data)\./, "");
    const mode = MODES[change.mode ?? -1] ?? change.type;
    const value = oneLine(change.value);
    const priority = change.priority ?? MODES.indexOf(mode === "subtract" ? "add" : mode) * 10;
    return { source, path, mode, value, priority, isTemporary };
  });
}
