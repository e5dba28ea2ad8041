// Dealing with shops.
import { didYouMean, money, reason } from "./reason.js";

const WARE = { name: "Longsword" };
const DEAL = { ...WARE, shop: "The Anvil" };

export const SHOP_REASONS = {
  "owner.outsider": reason(
    "INVALID_INPUT",
    { name: "The Anvil", thing: "shop" },
    ({ name, thing }) => `${name} is a ${thing}. This takes a character or the party.`,
  ),
  "shop.notInStock": reason(
    "WRONG_STATE",
    DEAL,
    ({ name, shop }) => `${shop} has no ${name} left.`,
  ),
  "shop.notCarried": reason(
    "UNKNOWN_NAME",
    { ...DEAL, nearest: ["Longbow"] },
    ({ name, shop, nearest }) =>
      `${shop} has no ${name} among its equipment.${didYouMean(nearest)}`,
  ),
  "shop.unidentified": reason(
    "WRONG_STATE",
    WARE,
    ({ name }) => `No shop deals in ${name} until it is identified.`,
  ),
  "shop.noValue": reason(
    "WRONG_STATE",
    WARE,
    ({ name }) => `${name} has no value, so no shop deals in it. The GM can give it one.`,
  ),
  "shop.spent": reason(
    "WRONG_STATE",
    WARE,
    ({ name }) => `${name} has no uses left, so no shop deals in it.`,
  ),
  "shop.noMagic": reason(
    "WRONG_STATE",
    DEAL,
    ({ name, shop }) => `${shop} doesn't buy magic items such as ${name}.`,
  ),
  "shop.dealTooLarge": reason(
    "INVALID_INPUT",
    { maxCp: 100_000 },
    ({ maxCp }) =>
      `The lot comes to more than the limit of ${money(maxCp)}. Deal in fewer at once.`,
  ),
  "shop.priceAboveLimit": reason(
    "COST_ABOVE_LIMIT",
    { shop: DEAL.shop, priceCp: 1_500, maxCp: 1_000 },
    ({ shop, priceCp, maxCp }) =>
      `${shop} asks ${money(priceCp)}, which is more than the limit of ${money(maxCp)}.`,
    ({ priceCp, maxCp }) => priceCp - maxCp,
  ),
  "shop.offerBelowLimit": reason(
    "COST_ABOVE_LIMIT",
    { shop: DEAL.shop, offerCp: 750, minCp: 1_000 },
    ({ shop, offerCp, minCp }) =>
      `${shop} offers ${money(offerCp)}, which is less than the limit of ${money(minCp)}.`,
    ({ offerCp, minCp }) => minCp - offerCp,
  ),
};
