// The party stays as it is. Visitors come, hide and retire.
import { beyondFile, carried } from "../../interchange/beyond/characters.js";
import { actorFile } from "../../interchange/foundry/actors.js";
import { HATTER } from "../../support/table.js";
import { amend, NEW, remove, sizeOf } from "../model.js";
import { coins, type Moves, naming, type Step, type Turn } from "./move.js";

const MOST_VISITORS = 3;
const RECORDS = ["visitors", "gold", "days", "candles"] as const;

function arriving(
  { state, campaignId }: Turn,
  input: object,
  cp: number,
  candles = 0,
): Step | false {
  return (
    sizeOf(state.visitors) < MOST_VISITORS && {
      input: { campaignId, ...input },
      isFinal: true,
      gold: [[NEW, cp]],
      days: [[NEW, 0]],
      change(next) {
        next.visitors[NEW] = { isHidden: false };
        next.candles[NEW] = candles;
      },
      learn: naming("character", ...RECORDS),
    }
  );
}

export const CHARACTERS: Moves = {
  createCharacter: [
    1,
    (turn) => {
      const cp = turn.dice.pick([0, turn.dice.roll(1, 50_000)]);
      const step = arriving(turn, { ...HATTER, name: turn.word, startingGold: coins(cp) }, cp);
      return step && { ...step, by: cp === 0 ? turn.one : undefined };
    },
  ],
  importFoundryActor: [
    1,
    (turn) => {
      const cp = turn.dice.roll(1, 50_000);
      const json = actorFile({ name: turn.word, system: { currency: { cp } }, _stats: undefined });
      return arriving(turn, { json }, cp);
    },
  ],
  importBeyondCharacter: [
    1,
    (turn) => {
      const [cp, quantity] = [turn.dice.roll(1, 50_000), turn.dice.roll(1, 9)];
      const json = beyondFile({
        id: turn.dice.roll(1, 2 ** 31),
        name: turn.word,
        currencies: { cp },
        inventory: [carried(1, "Candle", { quantity })],
      });
      return arriving(turn, { json }, cp, quantity);
    },
  ],
  updateCharacter: [1, ({ one, word }) => ({ input: { characterId: one, name: word }, by: one })],
  hideCharacter: [
    1,
    ({ state, dice }) => {
      const visitor = dice.find(state.visitors);
      return (
        visitor && {
          input: { characterId: visitor.id, hidden: !visitor.isHidden },
          change: ({ visitors }) => {
            amend(visitors, visitor.id, { isHidden: !visitor.isHidden });
          },
        }
      );
    },
  ],
  archiveCharacter: [
    2,
    ({ state, dice }) => {
      const visitor = dice.find(state.visitors);
      return (
        visitor && {
          input: { characterId: visitor.id },
          change(next) {
            for (const name of RECORDS) remove(next[name], visitor.id);
          },
        }
      );
    },
  ],
};
