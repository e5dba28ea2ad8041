import type { Plan } from "../../durability/model.js";
import type { Dice } from "../dice.js";
import { SnapshotModel } from "../../durability/snapshot-model.js";
import { add, allCountsOf, NEW, remove, type State } from "../model.js";

/** What a move is chosen from. */
export interface Turn {
  state: State;
  dice: Dice;
  campaignId: string;
  party: readonly [string, ...string[]];
  /** A character of the party, and another. */
  one: string;
  other: string;
  /** Any of the party, or the treasury. */
  owner: string;
  /** Text that no other turn has. */
  word: string;
  /** The events that can be undone newest first, oldest first. */
  standing: readonly { eventId: string; step: Step }[];
}

/** One mutation's input, and what it must come to. It is refused if any count would go below zero. */
export interface Step extends Pick<Plan, "gold" | "days"> {
  input: Record<string, unknown>;
  /** Whose player may send it. The GM always may. */
  by?: string;
  isAdmins?: boolean;
  /** The state forbids it. */
  isRefused?: boolean;
  /** It can't be undone whole, so nothing before it is undone either. */
  isFinal?: boolean;
  /** How many of the standing events it takes back. */
  undoes?: number;
  change?: (state: State) => void;
  /** Fields of the payload, and what to take from them: only ids, never a count. */
  learn?: [selection: string, note: (state: State, payload: any) => void];
}

/** Gives nothing where the campaign has nothing to do it to. */
export type Move = (turn: Turn) => Step | false | undefined;

export type Moves = Record<string, [weight: number, move: Move]>;

/** Null if the step must be refused. */
export function stateAfter({ gold = [], days = [], change, isRefused }: Step, before: State) {
  if (isRefused) return null;
  return new SnapshotModel(before, allCountsOf).after((state) => {
    for (const [id, cp] of gold) add(state.gold, id, cp);
    for (const [id, count] of days) add(state.days, id, count);
    change?.(state);
  });
}

/** Files what was made under the id of the payload's `field`. */
export function naming(field: string, ...records: (keyof State)[]): Step["learn"] {
  return [
    `${field} { id }`,
    (state, payload) => {
      for (const things of records.map((name) => state[name] as Record<string, unknown>)) {
        things[payload[field].id] = things[NEW];
        remove(things, NEW);
      }
    },
  ];
}

export const coins = (cp: number) => `${cp} cp`;
