// What the name of a gem or a trade good says: "100 gp ruby", "Adamantine ingot", "Diamond (300 gp)".
import type { ItemName } from "../catalogue/item-names.js";
import type { Coins } from "../coins.js";
import { type Material, MATERIALS } from "../items/material-table.js";
import { nameWords, thingKey } from "../names.js";
import { coinsText } from "../validation.js";
import { inWords } from "../wording.js";

const PRICE = /\d[\d,.]* ?[pgesc]p\b/i;
/** A label such as "Component:", a remark in brackets, or a weight. */
const ASIDES = /^[^:]*:|\([^)]*\)|\d+ ?(?:lbs?|pounds?)\b/gi;
/** The shapes that a material comes in. A "gold ring" is a ring. */
const FILLER = new Set(
  "bar chunk dust each gem gemstone ingot nugget of ore powder powdered shard uncut wire worth".split(
    " ",
  ),
);
const MATERIAL_BY_NAME = new Map(MATERIALS.map((each) => [thingKey(inWords(each)), each]));

export function materialNamed(name: string): Material | null {
  const words = nameWords(name.replace(ASIDES, " ").replace(PRICE, " "));
  return MATERIAL_BY_NAME.get(words.filter((word) => !FILLER.has(word)).join("")) ?? null;
}

/** Of one piece. "3 rubies (300 gp)" could mean either one or all, and so says nothing. */
export function valueNamed({ name, count }: ItemName): Coins | null {
  const price = PRICE.exec(name);
  const isOfOne = count === null || price?.index === 0 || /\beach\b/i.test(name);
  return price && isOfOne ? (coinsText.safeParse(price[0]).data ?? null) : null;
}
