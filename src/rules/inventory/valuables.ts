// The material that the name of a gem or a trade good says: "Ruby dust", "Adamantine ingot".
import { type Material, MATERIALS } from "../items/material-table.js";
import { nameWords, thingKey } from "../names.js";
import { inWords } from "../wording.js";

/** A label such as "Component:", a remark in brackets, or a weight. */
const ASIDES = /^[^:]*:|\([^)]*\)|\d+ ?(?:lbs?|pounds?)\b/gi;
/** The shapes that a material comes in. A "gold ring" is a ring. */
const FILLER = new Set(
  "bar chunk dust gem gemstone ingot nugget of ore powder powdered shard uncut wire".split(" "),
);
const MATERIAL_BY_NAME = new Map(MATERIALS.map((each) => [thingKey(inWords(each)), each]));

export function materialNamed(name: string): Material | null {
  const words = nameWords(name.replace(ASIDES, " "));
  return MATERIAL_BY_NAME.get(words.filter((word) => !FILLER.has(word)).join("")) ?? null;
}
