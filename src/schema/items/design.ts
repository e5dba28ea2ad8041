import { Int } from "type-graphql";
import type { Rarity } from "../../rules/characters/tiers.js";
import type { Tool } from "../../rules/characters/tools.js";
import type { BaseKind, BaseSource } from "../../rules/items/bases.js";
import {
  type BaseItem,
  type BaseItemInput,
  type Ingredient,
  type IngredientInput,
  type ItemDesign,
  type ItemDesignInput,
  type ItemMaterial,
  type ItemSpell,
  type ItemSpellInput,
  type MaterialInput,
  MAX_INGREDIENTS,
  MAX_QUANTITY,
  MAX_SPELLS,
  MAX_USES,
  MAX_WORKSHOP_PERCENT,
  type SpellCopy,
  type Workshop,
  type WorkshopInput,
} from "../../rules/items/design.js";
import type { Material, MaterialOrigin } from "../../rules/items/material-table.js";
import type { ChargePool, Usage } from "../../rules/items/tables.js";
import type { School } from "../../rules/schools.js";
import { RarityEnum, SchoolEnum, ToolEnum } from "../crafting.js";
import { Defaulted, Field, Optional, TwoWayType } from "../decorators.js";
import { CoinsScalar } from "../scalars.js";
import { StandsFor } from "../typing.js";
import {
  BaseKindEnum,
  BaseSourceEnum,
  ChargePoolEnum,
  MaterialEnum,
  MaterialOriginEnum,
  SpellCopyEnum,
  UsageEnum,
} from "./enums.js";

@TwoWayType("BaseItem", "The mundane thing that is enchanted.")
class BaseItemType extends StandsFor<BaseItem, never, BaseItemInput> {
  @Field(() => String, 'What it is, e.g. "Longsword".')
  name!: string;

  @Optional(() => BaseKindEnum, "Looked up by name when left out.")
  kind!: BaseKind | null;

  @Optional(() => ToolEnum, "The GM's choice of tool, in place of the kind's.")
  tool!: Tool | null;

  @Defaulted(() => BaseSourceEnum, "OWNED", "Where it comes from.")
  source!: BaseSource;

  @Optional(() => CoinsScalar, "The list price. Looked up by name when left out.")
  price!: string | null;

  @Defaulted(
    () => Boolean,
    false,
    "The GM finds it especially suited to this item, which halves the gold.",
  )
  suited!: boolean;
}

@TwoWayType("ItemSpell", "A spell to put into an item.")
class ItemSpellType extends StandsFor<ItemSpell, never, ItemSpellInput> {
  @Field(() => String, "Its name, with its wizard's or without.")
  name!: string;

  @Optional(() => Int, "To upcast a catalogue spell, or to give a spell that the catalogue lacks.")
  level!: number | null;

  @Optional(() => SchoolEnum, "For a spell that the catalogue lacks.")
  school!: School | null;

  @Optional(() => CoinsScalar, "What its components cost, paid once. Looked up when left out.")
  componentCost!: string | null;

  @Defaulted(() => UsageEnum, "SINGLE_USE", "How often the item casts it.")
  usage!: Usage;

  @Optional(() => Int, `With usage LIMITED: from 1 to ${MAX_USES}.`)
  uses!: number | null;

  @Defaulted(
    () => Boolean,
    false,
    "With AT_WILL: the effect is always on, as a +3 sword's is, and is not cast. The price is the same.",
  )
  constant!: boolean;

  @Defaulted(() => SpellCopyEnum, "KNOWN", "What the crafter works from.")
  copy!: SpellCopy;

  @Optional(
    () => CoinsScalar,
    "What the scroll costs. Less than the table's price is the GM's call.",
  )
  copyCost!: string | null;

  @Optional(() => String, "How the spell looks when this item casts it. It goes on the card.")
  flavor!: string | null;
}

@TwoWayType("ItemMaterial", "A material to work into an item.", "MaterialInput")
class ItemMaterialType extends StandsFor<ItemMaterial, never, MaterialInput> {
  @Field(() => MaterialEnum, "Which one.")
  material!: Material;

  @Optional(
    () => CoinsScalar,
    "Gold's worth to use, for a material with stronger effects at higher amounts.",
  )
  amount!: string | null;

  @Defaulted(() => MaterialOriginEnum, "ORDINARY", "Where it was found.")
  origin!: MaterialOrigin;

  @Optional(
    () => String,
    "The language, deity or kind of creature, where the material asks for one.",
  )
  choice!: string | null;
}

@TwoWayType("Ingredient", "A thing that must be supplied, and is used up.")
class IngredientType extends StandsFor<Ingredient, never, IngredientInput> {
  @Field(() => String, "The name of the held item.")
  name!: string;

  @Defaulted(() => Int, 1, "The pieces that each item of the batch takes.")
  quantity!: number;
}

@TwoWayType("Workshop", "A forge or place that changes cost or time.")
class WorkshopType extends StandsFor<Workshop, never, WorkshopInput> {
  @Optional(() => String, "What the quote calls it.")
  name!: string | null;

  @Defaulted(() => Int, 100, `The share of the usual gold, from 0 to ${MAX_WORKSHOP_PERCENT}.`)
  costPercent!: number;

  @Defaulted(() => Int, 100, `The share of the usual days, from 0 to ${MAX_WORKSHOP_PERCENT}.`)
  timePercent!: number;
}

@TwoWayType(
  "ItemDesign",
  "An item to make: a base, the spells in it, and materials that change it.",
)
export class ItemDesignType extends StandsFor<ItemDesign, never, ItemDesignInput> {
  @Field(() => String, "What the item is called.")
  name!: string;

  @Field(() => BaseItemType, "The mundane thing that is enchanted.")
  base!: BaseItem;

  @Defaulted(() => [ItemSpellType], [], `At most ${MAX_SPELLS}.`)
  spells!: ItemSpell[];

  @Defaulted(() => ChargePoolEnum, "THREE", "The pool shared by the spells whose usage is CHARGES.")
  chargePool!: ChargePool;

  @Defaulted(() => [ItemMaterialType], [], "Each at most once.")
  materials!: ItemMaterial[];

  @Defaulted(
    () => [IngredientType],
    [],
    `Things that must be supplied, and are used up: at most ${MAX_INGREDIENTS}. They change no price.`,
  )
  ingredients!: Ingredient[];

  @Optional(() => String, "The name of a published item: its rarity decides the tier.")
  listedItem!: string | null;

  @Optional(() => RarityEnum, "The same for a published item that the catalogue lacks.")
  listedRarity!: Rarity | null;

  @Optional(() => Boolean, "Left out, it follows the listed item, or else the base and the usages.")
  requiresAttunement!: boolean | null;

  @Defaulted(() => String, "dawn", "The time of day at which uses and charges come back.")
  rechargesAt!: string;

  @Optional(() => WorkshopType, "A forge or place that changes cost or time.")
  workshop!: Workshop | null;

  @Optional(() => String, "The name of a workshop that the GM saved, in place of `workshop`.")
  savedWorkshop!: string | null;

  @Defaulted(() => Int, 1, `How many to make, from 1 to ${MAX_QUANTITY}.`)
  quantity!: number;
}
