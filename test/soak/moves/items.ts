// Gems stack, wands have charges, candles are bought, and scarves are crafted and attuned to.
import { FULL_CHARGES } from "../../durability/inventory-model.js";
import { GEMS, WAND } from "../../support/items.js";
import { add, amend, NEW, recharge, remove, sizeOf } from "../model.js";
import { coins, type Moves, naming, type Step, type Turn } from "./move.js";

const MOST_WANDS = 4;
const ATTUNEMENT_SLOTS = 3;

/** Some of an owner's gems, or now and then more than they have. */
export function someGems({ state, dice }: Turn, owner: string) {
  const held = Number(state.gems[owner]);
  return held > 0 ? { itemId: state.stacks[owner], quantity: dice.roll(1, held + 1) } : undefined;
}

function stackOf(owner: string): Step["learn"] {
  return ["item { id }", ({ stacks }, { item }) => (stacks[owner] = item.id)];
}

export const ITEMS: Moves = {
  grantItem: [
    8,
    ({ state, owner, dice }) => {
      if (sizeOf(state.wands) < MOST_WANDS && dice.oneIn(2)) {
        return {
          input: { ownerId: owner, item: WAND },
          change: ({ wands }) => (wands[NEW] = { owner, charges: FULL_CHARGES }),
          learn: naming("item", "wands"),
        };
      }
      const quantity = dice.roll(1, 30);
      return {
        input: { ownerId: owner, item: { ...GEMS, quantity } },
        change: ({ gems }) => {
          add(gems, owner, quantity);
        },
        learn: stackOf(owner),
      };
    },
  ],
  buyItem: [
    4,
    ({ one, dice }) => {
      const [quantity, cp] = [dice.roll(1, 9), dice.roll(10, 20_000)];
      return {
        input: { ownerId: one, item: { name: "Candle", quantity }, price: coins(cp) },
        by: one,
        gold: [[one, -cp]],
        change: ({ candles }) => {
          add(candles, one, quantity);
        },
      };
    },
  ],
  importItems: [
    1,
    ({ one, dice }) => {
      const quantity = dice.roll(1, 9);
      return {
        input: { ownerId: one, csv: `Item,Qty\nCandle,${quantity}`, again: true },
        change: ({ candles }) => {
          add(candles, one, quantity);
        },
      };
    },
  ],
  giveItem: [
    8,
    (turn) => {
      const { state, dice, one, owner: toOwnerId } = turn;
      const [wand, some] = [dice.find(state.wands), someGems(turn, one)];
      if (wand && dice.oneIn(3)) {
        return {
          input: { itemId: wand.id, toOwnerId },
          by: wand.owner,
          isRefused: wand.owner === toOwnerId,
          change: ({ wands }) => {
            amend(wands, wand.id, { owner: toOwnerId });
          },
        };
      }
      return (
        some && {
          input: { ...some, toOwnerId },
          by: one,
          isRefused: one === toOwnerId,
          change({ gems }) {
            add(gems, one, -some.quantity);
            add(gems, toOwnerId, some.quantity);
          },
          learn: state.gems[toOwnerId] ? undefined : stackOf(toOwnerId),
        }
      );
    },
  ],
  sellItem: [
    4,
    (turn) => {
      const { owner, dice } = turn;
      const [some, cp] = [someGems(turn, owner), dice.roll(1, 20_000)];
      return (
        some && {
          input: { ...some, price: coins(cp) },
          gold: [[owner, cp]],
          change: ({ gems }) => {
            add(gems, owner, -some.quantity);
          },
        }
      );
    },
  ],
  // The model's wands are all identified.
  identifyItem: [
    1,
    ({ state, dice }) => {
      const wand = dice.find(state.wands);
      return wand && { input: { itemId: wand.id }, isRefused: true };
    },
  ],
  useItem: [
    10,
    ({ state, dice }) => {
      const [wand, count, breakRoll] = [dice.find(state.wands), dice.roll(1, 4), dice.roll(1, 2)];
      return (
        wand && {
          input: { itemId: wand.id, count, breakRoll },
          by: wand.owner,
          change({ wands }) {
            if (count === wand.charges && breakRoll === 1) remove(wands, wand.id);
            else amend(wands, wand.id, { charges: wand.charges - count });
          },
        }
      );
    },
  ],
  rechargeItem: [
    4,
    ({ state, dice }) => {
      const wand = dice.find(state.wands, ({ charges }) => charges < FULL_CHARGES);
      const roll = dice.roll(2, 7);
      return (
        wand && {
          input: { itemId: wand.id, roll },
          by: wand.owner,
          change: (next) => {
            recharge(next, wand.id, roll);
          },
        }
      );
    },
  ],
  updateItem: [
    1,
    ({ state, dice, word }) => {
      const wand = dice.find(state.wands);
      return wand && { input: { itemId: wand.id, notes: word }, by: wand.owner };
    },
  ],
  attuneItem: [
    2,
    ({ state, dice }) => {
      const scarf = dice.find(state.scarves);
      const worn = Object.values(state.scarves).filter(
        ({ owner, isAttuned }) => isAttuned && owner === scarf?.owner,
      );
      return (
        scarf && {
          input: { itemId: scarf.itemId },
          by: scarf.owner,
          isRefused: scarf.isAttuned || worn.length === ATTUNEMENT_SLOTS,
          change: ({ scarves }) => {
            amend(scarves, scarf.id, { isAttuned: true });
          },
        }
      );
    },
  ],
  endAttunement: [
    1,
    ({ state, dice }) => {
      const scarf = dice.find(state.scarves, ({ isAttuned }) => isAttuned);
      return (
        scarf && {
          input: { itemId: scarf.itemId },
          by: scarf.owner,
          change: ({ scarves }) => {
            amend(scarves, scarf.id, { isAttuned: false });
          },
        }
      );
    },
  ],
  useUpItem: [
    3,
    ({ state, dice }) => {
      const scarf = dice.find(state.scarves);
      return (
        scarf && {
          input: { itemId: scarf.itemId },
          by: scarf.owner,
          change: ({ scarves }) => {
            remove(scarves, scarf.id);
          },
        }
      );
    },
  ],
};
