import { z } from "zod";
import { MAX_SPELL_LEVEL } from "../catalogue/spells.js";
import { RARITIES, type Rarity } from "../characters/tiers.js";
import { type Tool, TOOLS } from "../characters/tools.js";
import type { Coins } from "../coins.js";
import { type School, SCHOOLS } from "../schools.js";
import { listOf, nameText, optionalNote, orNull, wholeNumber } from "../validation.js";
import { BASE_KINDS, BASE_SOURCES, type BaseKind, type BaseSource } from "./bases.js";
import { designAmount, optionalText, orDefault } from "./fields.js";
import {
  type Material,
  MATERIAL_ORIGINS,
  type MaterialOrigin,
  MATERIALS,
} from "./material-table.js";
import { CHARGE_POOLS, type ChargePool, type Usage, USAGES } from "./tables.js";

// Together with MAX_DESIGN_AMOUNT, these keep every price below 2^53 copper and 2^31 days.
export const MAX_SPELLS = 25;
export const MAX_USES = 100;
export const MAX_QUANTITY = 100;
export const MAX_WORKSHOP_PERCENT = 1_000;

export const SPELL_COPIES = ["KNOWN", "SCROLL"] as const;
export type SpellCopy = (typeof SPELL_COPIES)[number];

export interface BaseItemInput {
  name: string;
  kind?: BaseKind | null;
  tool?: Tool | null;
  source?: BaseSource | null;
  price?: Coins | null;
  suited?: boolean | null;
}

export interface ItemSpellInput {
  name: string;
  level?: number | null;
  school?: School | null;
  componentCost?: Coins | null;
  usage?: Usage | null;
  uses?: number | null;
  copy?: SpellCopy | null;
  copyCost?: Coins | null;
  flavor?: string | null;
}

export interface MaterialInput {
  material: Material;
  amount?: Coins | null;
  origin?: MaterialOrigin | null;
  choice?: string | null;
}

export interface WorkshopInput {
  name?: string | null;
  costPercent?: number | null;
  timePercent?: number | null;
}

export interface ItemDesignInput {
  name: string;
  base: BaseItemInput;
  spells?: readonly ItemSpellInput[] | null;
  chargePool?: ChargePool | null;
  materials?: readonly MaterialInput[] | null;
  listedItem?: string | null;
  listedRarity?: Rarity | null;
  requiresAttunement?: boolean | null;
  rechargesAt?: string | null;
  workshop?: WorkshopInput | null;
  quantity?: number | null;
}

export interface BaseItem extends Required<BaseItemInput> {
  source: BaseSource;
  price: string | null;
  suited: boolean;
}

export interface ItemSpell extends Required<ItemSpellInput> {
  componentCost: string | null;
  usage: Usage;
  copy: SpellCopy;
  copyCost: string | null;
}

export interface ItemMaterial extends Required<MaterialInput> {
  amount: string | null;
  origin: MaterialOrigin;
}

export interface Workshop extends Required<WorkshopInput> {
  costPercent: number;
  timePercent: number;
}

/** A design with its defaults filled in: plain JSON, and itself a valid input. */
export interface ItemDesign extends Required<ItemDesignInput> {
  base: BaseItem;
  spells: ItemSpell[];
  chargePool: ChargePool;
  materials: ItemMaterial[];
  rechargesAt: string;
  workshop: Workshop | null;
  quantity: number;
}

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

const percent = orDefault(wholeNumber(0, MAX_WORKSHOP_PERCENT), 100);
const workshop = z.object({
  name: optionalText(nameText()),
  costPercent: percent,
  timePercent: percent,
});

const design = z.object({
  name: nameText(),
  base,
  spells: orDefault(listOf(spell, MAX_SPELLS), []),
  chargePool: orDefault(z.enum(CHARGE_POOLS), "THREE"),
  materials: orDefault(listOf(material, MATERIALS.length), []),
  listedItem: optionalText(nameText()),
  listedRarity: orNull(z.enum(RARITIES)),
  requiresAttunement: orNull(z.boolean()),
  rechargesAt: optionalText(nameText()).transform((time) => time ?? "dawn"),
  workshop: orNull(workshop),
  quantity: orDefault(wholeNumber(1, MAX_QUANTITY), 1),
});

/** Compiled, as every quote and every suggestion passes through it. */
export const itemDesignSchema: z.ZodType<ItemDesign> = z.compile(design);
