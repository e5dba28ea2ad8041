import type { TrapQuote } from "./quote.js";

/** A way to beat a trap, other than the Search and Disable Device checks of its stat block. */
export interface Countermeasure {
  /** A stable id, such as "trap.counter.dispel". */
  rule: string;
  text: string;
}

export function countermeasures({ design, searchDc }: TrapQuote): Countermeasure[] {
  const { kind, attack, pit } = design;
  const isMagic = kind !== "MECHANICAL";
  const casterLevel = Math.max(...design.spells.map((spell) => spell.casterLevel));
  const rows: [rule: string, applies: boolean, text: string][] = [
    [
      "smash",
      !isMagic && attack !== null,
      "Anyone who can get at the works can wreck them, with no Disable Device check.",
    ],
    [
      "plug",
      isMagic || attack?.kind === "RANGED",
      `Stopping up the openings${isMagic ? ", if the effect comes out of any," : ""} gives total cover. Only a shot that does enough damage to burst the plugs gets out.`,
    ],
    [
      "block",
      !isMagic && attack?.kind === "MELEE",
      "The weapon can be jammed, or its path barred.",
    ],
    [
      "study",
      !isMagic && attack?.kind === "MELEE",
      "Someone who does nothing but watch it strike has a +4 dodge bonus against it for the next minute.",
    ],
    [
      "bridge",
      pit !== null,
      "Disable Device wrecks the lid and leaves an open hole. Bridging or filling that is plain work, with no check.",
    ],
    [
      "breakSpikes",
      pit?.spikes === true,
      "Each spike can be attacked, and is as hard to break as a dagger.",
    ],
    [
      "dispel",
      isMagic,
      `A targeted Dispel Magic that wins its check against caster level ${casterLevel} puts the trap out of action for 1d4 rounds. An area dispel does nothing.`,
    ],
    [
      "trapfinding",
      isMagic,
      `Only a character with trapfinding may try to find or disable it, at DC ${searchDc}.`,
    ],
  ];
  return rows
    .filter(([, applies]) => applies)
    .map(([rule, , text]) => ({ rule: `trap.counter.${rule}`, text }));
}
