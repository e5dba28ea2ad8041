import { z } from "zod";
import { MAX_SPELL_LEVEL } from "../catalogue/spells.js";
import { RARITIES } from "../characters/tiers.js";
import { TOOLS } from "../characters/tools.js";
import { SCHOOLS } from "../schools.js";
import {
  type InputOf,
  listOf,
  nameText,
  optionalNote,
  optionalText,
  orDefault,
  orNull,
  wholeNumber,
} from "../validation.js";
import { BASE_KINDS, BASE_SOURCES } from "./bases.js";
import { designAmount } from "./fields.js";
import { MATERIAL_ORIGINS, MATERIALS } from "./material-table.js";
import { CHARGE_POOLS, USAGES } from "./tables.js";

// Together with MAX_DESIGN_AMOUNT, these keep every price below 2^53 copper and 2^31 days.
export const MAX_SPELLS = 25;
export const MAX_USES = 100;
export const MAX_QUANTITY = 100;
export const MAX_INGREDIENTS = 25;
const MAX_INGREDIENT_PIECES = 10_000;
export const MAX_WORKSHOP_PERCENT = 1_000;

export const SPELL_COPIES = ["KNOWN", "SCROLL"] as const;
export type SpellCopy = (typeof SPELL_COPIES)[number];

const base = z.object({
  name: nameText(),
  kind: orNull(z.enum(BASE_KINDS)),
  tool: orNull(z.enum(TOOLS)),
  source: orDefault(z.enum(BASE_SOURCES), "OWNED"),
  price: orNull(designAmount),
  suited: orDefault(z.boolean(), false),
});

const spell = z.object({
  name: nameText(),
  level: orNull(wholeNumber(0, MAX_SPELL_LEVEL)),
  school: orNull(z.enum(SCHOOLS)),
  componentCost: orNull(designAmount),
  usage: orDefault(z.enum(USAGES), "SINGLE_USE"),
  uses: orNull(wholeNumber(1, MAX_USES)),
  constant: orDefault(z.boolean(), false),
  copy: orDefault(z.enum(SPELL_COPIES), "KNOWN"),
  copyCost: orNull(designAmount),
  flavor: optionalNote(),
});

const material = z.object({
  material: z.enum(MATERIALS),
  amount: orNull(designAmount),
  origin: orDefault(z.enum(MATERIAL_ORIGINS), "ORDINARY"),
  choice: optionalText(nameText()),
});

const ingredient = z.object({
  name: nameText(),
  quantity: orDefault(wholeNumber(1, MAX_INGREDIENT_PIECES), 1),
});

export const workshopPercent = orDefault(wholeNumber(0, MAX_WORKSHOP_PERCENT), 100);
const workshop = z.object({
  name: optionalText(nameText()),
  costPercent: workshopPercent,
  timePercent: workshopPercent,
});

const design = z.object({
  name: nameText(),
  base,
  spells: orDefault(listOf(spell, MAX_SPELLS), []),
  chargePool: orDefault(z.enum(CHARGE_POOLS), "THREE"),
  materials: orDefault(listOf(material, MATERIALS.length), []),
  ingredients: orDefault(listOf(ingredient, MAX_INGREDIENTS), []),
  listedItem: optionalText(nameText()),
  listedRarity: orNull(z.enum(RARITIES)),
  requiresAttunement: orNull(z.boolean()),
  rechargesAt: optionalText(nameText()).transform((time) => time ?? "dawn"),
  workshop: orNull(workshop),
  savedWorkshop: optionalText(nameText()),
  quantity: orDefault(wholeNumber(1, MAX_QUANTITY), 1),
});

/** Compiled, as every quote and every suggestion passes through it. */
export const itemDesignSchema = z.compile(design);

/** A design with its defaults filled in: plain JSON, and itself a valid input. */
export type ItemDesign = z.output<typeof design>;
export type BaseItem = z.output<typeof base>;
export type ItemSpell = z.output<typeof spell>;
export type ItemMaterial = z.output<typeof material>;
export type Ingredient = z.output<typeof ingredient>;
export type Workshop = z.output<typeof workshop>;

/** A design as it is sent. Null and left out mean the same. */
export type ItemDesignInput = InputOf<typeof design>;
export type BaseItemInput = InputOf<typeof base>;
export type ItemSpellInput = InputOf<typeof spell>;
export type IngredientInput = InputOf<typeof ingredient>;
export type WorkshopInput = InputOf<typeof workshop>;
export type MaterialInput = InputOf<typeof material>;
