// The parts of a D&D Beyond character that Forgebook reads.
import { z } from "zod";
import { listOf } from "../../rules/validation.js";
import {
  currency,
  number,
  numberOrNull,
  numberOrZero,
  oneLine,
  orEmpty,
  part,
  quantity,
  text,
} from "../characters/fields.js";
import { parseJson, readShape, refuseFile, type Source } from "../characters/json-file.js";

const BEYOND: Source = {
  name: "D&D Beyond",
  howToExport:
    "Open https://character-service.dndbeyond.com/character/v5/character/ID, with the number in the sheet's address for ID, and save the page.",
  howToShrink: "Remove some items or spells from a copy of the character.",
};

const FEW = 30;
const MANY = 2_000;

/** Each entry takes far longer to check than to parse, so they are counted first. */
function upTo<Element extends z.ZodType>(
  max: number,
  element: Element,
): z.ZodType<z.output<Element>[]> {
  return orEmpty(listOf(z.any(), max).pipe(z.array(element)), []);
}

/** The same id is a number in one place and text in another. */
const id = z
  .union([z.string(), z.number()])
  .nullish()
  .transform((value) => String(value ?? ""))
  .catch("");
const flag = z.boolean().nullish().transform(Boolean).catch(false);
const tags = upTo(FEW, part({ tagName: text }));
const stats = upTo(FEW, z.object({ id, value: number.nullish() }));

const modifiers = upTo(
  MANY,
  z.object({
    type: text,
    subType: text,
    value: numberOrNull,
    statId: id,
    restriction: text,
    entityId: id,
    entityTypeId: id,
    componentId: id,
    componentTypeId: id,
    requiresAttunement: flag,
    availableToMulticlass: z.boolean().catch(true),
  }),
);

const spells = upTo(MANY, z.object({ definition: part({ name: text }) }));

const classDefinition = part({
  name: text,
  classFeatures: upTo(200, z.object({ id, name: text, requiredLevel: numberOrZero })),
});

const item = z.object({
  id,
  entityTypeId: id,
  quantity,
  equipped: flag,
  isAttuned: flag,
  limitedUse: part({
    numberUsed: numberOrZero,
    maxUses: numberOrNull,
    resetType: id,
    resetTypeDescription: text,
  }),
  currency,
  definition: part({
    id,
    entityTypeId: id,
    name: text,
    magic: flag,
    rarity: text,
    canAttune: flag,
    /** In gold pieces, for a bundle. */
    cost: numberOrNull,
    bundleSize: numberOrNull,
    isCustomItem: flag,
    isHomebrew: flag,
    description: z.string().catch(""),
  }),
});

const characterSchema = z.object({
  id,
  name: text,
  stats,
  bonusStats: stats,
  overrideStats: stats,
  race: part({ racialTraits: upTo(200, z.object({ definition: part({ id, categories: tags }) })) }),
  classes: upTo(
    FEW,
    z.object({
      level: number,
      isStartingClass: z.boolean().catch(true),
      definition: classDefinition,
      subclassDefinition: classDefinition,
    }),
  ),
  optionalClassFeatures: upTo(200, z.object({ affectedClassFeatureId: id })),
  feats: upTo(200, z.object({ definition: part({ name: text, categories: tags }) })),
  modifiers: part({
    race: modifiers,
    class: modifiers,
    background: modifiers,
    feat: modifiers,
    item: modifiers,
  }),
  customProficiencies: upTo(
    200,
    z.object({ name: text, type: id, proficiencyLevel: numberOrZero }),
  ),
  /** What the player changed by hand. `typeId` says what, and `valueId` on which thing. */
  characterValues: upTo(
    MANY,
    z.object({ typeId: id, value: z.unknown().optional(), valueId: id, valueTypeId: id }),
  ),
  /** The site's own file has only `spells`. Tools that fetch it may add the other two. */
  classSpells: upTo(FEW, z.object({ spells, cantrips: spells, alwaysPreparedSpells: spells })),
  spells: part({ race: spells, class: spells, background: spells, feat: spells, item: spells }),
  currencies: currency,
  creatures: upTo(200, z.object({ name: text, definition: part({ name: text }) })),
  inventory: upTo(MANY, item),
  customItems: upTo(MANY, z.object({ id, name: text, quantity, cost: numberOrNull, notes: text })),
});

export type BeyondCharacter = z.output<typeof characterSchema>;
export type Modifier = BeyondCharacter["modifiers"]["race"][number];
export type InventoryItem = BeyondCharacter["inventory"][number];

/** Throws a `Refusal` that names the cause, unless the text is a character, bare or as the service wraps it. */
export function parseCharacter(json: string): BeyondCharacter {
  const document = Object(parseJson(json, BEYOND)) as Record<string, unknown>;
  if (document.success === false) {
    const answer =
      typeof document.message === "string" ? oneLine(document.message.slice(0, 100)) : "";
    refuseFile("beyond.private", { answer });
  }
  const character = [document, document.data, document.character].find(
    (each) => "stats" in Object(each) && "classes" in Object(each),
  );
  if (character) return readShape(characterSchema, character, BEYOND);
  return refuseFile("system" in document ? "beyond.fromFoundry" : "beyond.notACharacter", {
    advice: BEYOND.howToExport,
  });
}
