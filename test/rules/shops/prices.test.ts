import { expect, it } from "vitest";
import { ITEM_RULESETS } from "../../../src/rules/choices.js";
import { DEFAULT_HOUSE_RULES } from "../../../src/rules/house-rules.js";
import { identifyItem } from "../../../src/rules/inventory/new-item.js";
import { listPriceOfLot } from "../../../src/rules/inventory/shopping.js";
import { itemRules } from "../../../src/rules/items/item-rules.js";
import { offerFor, priceOf, worthOf, worthOfEquipment } from "../../../src/rules/shops/prices.js";
import { shopTermsSchema } from "../../../src/rules/shops/terms.js";
import { Dice } from "../../soak/dice.js";

it.each(ITEM_RULESETS)(
  "under %s, no equipment sells for more than it was bought for",
  (itemRuleset) => {
    const dice = new Dice(itemRuleset);
    const rules = itemRules({ ...DEFAULT_HOUSE_RULES, itemRuleset });
    for (const piece of rules.catalogue.equipment.pieces) {
      const worth = worthOfEquipment(piece);
      if (!worth) continue;
      const quantity = dice.roll(1, 100);
      const item =
        identifyItem({ name: piece.name, quantity }, rules).value ?? expect.unreachable();
      const goods = {
        ...item,
        valueCp: item.value ?? item.quote.marketValue,
        identified: true,
        projectId: null,
      };
      expect([item.quantity, worthOf(goods).value], piece.name).toEqual([quantity, worth]);

      const [seller, buyer] = [[piece.category], []].map((equipment) =>
        shopTermsSchema.parse({
          name: "Shop",
          equipment,
          pricePercent: dice.roll(1, 200),
          offerPercent: dice.roll(50, 100),
        }),
      ) as [any, any];
      const market = { openShops: [seller, buyer], downtimeMode: "OPEN" } as const;
      const cheapest = Math.min(
        Number(priceOf(worth, quantity, seller.pricePercent).value),
        Number(listPriceOfLot(item)),
      );
      const part = dice.roll(0, quantity);
      for (const shop of [seller, buyer]) {
        const offers = [part, quantity - part].map(
          (pieces) => offerFor(shop, goods, pieces, market).value ?? expect.unreachable(),
        );
        expect(Number(offers[0]) + Number(offers[1]), piece.name).toBeLessThanOrEqual(cheapest);
      }
    }
  },
);
