// One shop, which sells candles at a copper's worth each and buys gems.
import { GEMS } from "../../support/items.js";
import { add, amend, NEW } from "../model.js";
import { someGems } from "./items.js";
import { type Moves, naming } from "./move.js";

export const SHOPS: Moves = {
  saveShop: [
    1,
    ({ state, campaignId, dice }) => {
      const [shop, pricePercent] = [dice.find(state.shops), dice.roll(50, 300)];
      if (shop) {
        return {
          input: { campaignId, shopId: shop.id, pricePercent },
          change: ({ shops }) => {
            amend(shops, shop.id, { pricePercent });
          },
        };
      }
      return {
        input: { campaignId, name: "Chandler", open: true, equipment: ["GEAR"], pricePercent },
        change: ({ shops }) => (shops[NEW] = { pricePercent }),
        learn: naming("shop", "shops"),
      };
    },
  ],
  buyFromShop: [
    3,
    ({ state, one, dice }) => {
      const [shop, quantity] = [dice.find(state.shops), dice.roll(1, 900)];
      return (
        shop && {
          input: { shopId: shop.id, ownerId: one, name: "Candle", quantity },
          by: one,
          gold: [[one, -Math.ceil((quantity * shop.pricePercent) / 100)]],
          change: ({ candles }) => {
            add(candles, one, quantity);
          },
        }
      );
    },
  ],
  sellToShop: [
    3,
    (turn) => {
      const { state, one, dice } = turn;
      const [shop, some] = [dice.find(state.shops), someGems(turn, one)];
      if (!shop || !some) return undefined;
      return {
        input: { shopId: shop.id, ...some },
        by: one,
        gold: [[one, some.quantity * GEMS.value * Math.min(100, shop.pricePercent)]],
        change: ({ gems }) => {
          add(gems, one, -some.quantity);
        },
      };
    },
  ],
};
