// A move for each mutation of the schema.
import type { State } from "../model.js";
import { CAMPAIGNS } from "./campaigns.js";
import { CHARACTERS } from "./characters.js";
import { DESIGNS } from "./designs.js";
import { GOLD } from "./gold.js";
import { HISTORY } from "./history.js";
import { ITEMS } from "./items.js";
import { type Moves, stateAfter, type Step, type Turn } from "./move.js";
import { PROJECTS } from "./projects.js";
import { PROPOSALS } from "./proposals.js";
import { SHOPS } from "./shops.js";
import { TIME } from "./time.js";
import { TRAPS } from "./traps.js";

const CHANGES = { ...GOLD, ...ITEMS, ...SHOPS, ...PROJECTS, ...TIME, ...TRAPS };

export const MOVES: Moves = {
  ...CHANGES,
  ...CHARACTERS,
  ...DESIGNS,
  ...PROPOSALS,
  ...CAMPAIGNS,
  ...HISTORY,
  applyChanges: [6, batchOf],
};

/** Every player of the party hears of these. */
export const OPEN_MUTATIONS = new Set(Object.keys({ ...GOLD, ...ITEMS }));

/** Chooses by weight, among the moves that the campaign allows. */
export function draw(moves: Moves, turn: Turn): [mutation: string, step: Step] {
  const choices = Object.entries(moves);
  const total = choices.reduce((sum, [, [weight]]) => sum + weight, 0);
  for (;;) {
    let roll = turn.dice.roll(1, total);
    const [mutation = "", [, move] = []] =
      choices.find(([, [weight]]) => (roll -= weight) <= 0) ?? [];
    const step = move?.(turn);
    if (step) return [mutation, step];
  }
}

/** Each change starts from what the one before left. One that is refused takes the others with it. */
function batchOf(turn: Turn): Step {
  const { dice, campaignId, word } = turn;
  const [size, dryRun] = [dice.roll(2, 5), dice.oneIn(8)];
  const changes: [string, Step][] = [];
  let state: State | null = turn.state;
  while (state && changes.length < size) {
    const [mutation, step] = draw(CHANGES, { ...turn, state, word: `${word}.${changes.length}` });
    if (step.learn) continue;
    changes.push([mutation, step]);
    state = stateAfter(step, state);
  }
  return {
    input: { campaignId, dryRun, changes: changes.map(([name, { input }]) => ({ [name]: input })) },
    by: changes.every(([, { by }]) => by === turn.one) ? turn.one : undefined,
    isRefused: state === null,
    change: (next) => Object.assign(next, state),
  };
}
