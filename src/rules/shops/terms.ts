import { z } from "zod";
import { EQUIPMENT_CATEGORIES } from "../catalogue/categories.js";
import { nameText, optionalText, wholeNumber } from "../validation.js";

export const MAX_PRICE_PERCENT = 10_000;

export const shopTermsSchema = z.object({
  name: nameText(),
  location: optionalText(nameText()),
  open: z.boolean().default(false),
  pricePercent: wholeNumber(1, MAX_PRICE_PERCENT).default(100),
  offerPercent: wholeNumber(0, 100).default(50),
  equipment: z
    .array(z.enum(EQUIPMENT_CATEGORIES))
    .transform((given) => EQUIPMENT_CATEGORIES.filter((category) => given.includes(category)))
    .default([]),
  buysMagic: z.boolean().default(false),
  limitedGold: z.boolean().default(false),
  archived: z.boolean().default(false),
});

export type ShopTerms = z.output<typeof shopTermsSchema>;
