import { Float, Int } from "type-graphql";
import type { EquipmentCategory, MagicItemCategory } from "../../rules/catalogue/categories.js";
import type { CustomSpellInput } from "../../rules/catalogue/custom-spell.js";
import type { DamageType } from "../../rules/catalogue/damage-types.js";
import type { Equipment } from "../../rules/catalogue/equipment.js";
import type { MagicItem, OwnFacts } from "../../rules/catalogue/magic-items.js";
import type {
  EquipmentFilter,
  MagicItemFilter,
  SpellFilter,
} from "../../rules/catalogue/search.js";
import type { Spell } from "../../rules/catalogue/spells.js";
import type { Rarity } from "../../rules/characters/tiers.js";
import type { Tool } from "../../rules/characters/tools.js";
import type { Coins } from "../../rules/coins.js";
import type { BaseKind } from "../../rules/items/bases.js";
import type { Copper } from "../../rules/money.js";
import type { School } from "../../rules/schools.js";
import { VERSION } from "../client-data.js";
import { RarityEnum, SchoolEnum, ToolEnum } from "../crafting.js";
import { describedEnum, Field, InputType, ObjectType, Optional, Root } from "../decorators.js";
import { MoneyType } from "../money.js";
import { connectionOf } from "../pages.js";
import { CoinsScalar } from "../scalars.js";
import { StandsFor } from "../typing.js";
import { BaseKindEnum, DamageTypeEnum } from "./enums.js";

const NAME_FILTER =
  "Part of the name, under any spelling. Whole names come first, then beginnings.";

export const MagicItemCategoryEnum = describedEnum<MagicItemCategory>(
  "MagicItemCategory",
  "The sort of a published magic item.",
  {
    AMMUNITION: "Arrows, bolts and bullets.",
    ARMOR: "Armor and shields.",
    POTION: "Potions and oils.",
    RING: "Rings.",
    ROD: "Rods.",
    SCROLL: "Scrolls.",
    STAFF: "Staffs.",
    WAND: "Wands.",
    WEAPON: "Weapons.",
    WONDROUS: "Everything else.",
  },
);

export const EquipmentCategoryEnum = describedEnum<EquipmentCategory>(
  "EquipmentCategory",
  "The sort of a piece of mundane equipment.",
  {
    WEAPON: "Weapons.",
    AMMUNITION: "Arrows, bolts, bullets and needles.",
    ARMOR: "Armor and shields.",
    GEAR: "Adventuring gear.",
    TOOL: "Tools, games and instruments.",
    TRANSPORT: "Mounts, their tack, and vehicles.",
  },
);

@ObjectType("Spell", "The facts of a spell, from the SRD or a table's own.")
export class SpellType extends StandsFor<Spell & { version?: number | null }> {
  @Optional(() => Int, "Of a table's own spell, to pass to `saveSpell` as `expectedVersion`.")
  version?: number | null;

  @Field(() => String, "Its name. The SRD leaves out wizards' names, which also match.")
  name!: string;

  @Field(() => Int, "From 0, a cantrip, to 9.")
  level!: number;

  @Field(() => SchoolEnum, "Its school.")
  school!: School;

  @Field(() => [String], "The classes that have it on their list.")
  classes!: string[];

  @Optional(() => String, 'E.g. "1 action". Null if a table left it out.')
  castingTime!: string | null;

  @Optional(() => String, 'E.g. "1 hour". Null if a table left it out.')
  duration!: string | null;

  @Field(() => Boolean, "Whether it needs concentration.")
  concentration!: boolean;

  @Optional(() => [DamageTypeEnum], "What damage it can deal. Null if a table left it out.")
  damageTypes!: DamageType[] | null;

  @Field(() => MoneyType, "The sum of its priced components.")
  componentCost!: Copper;

  @Optional(() => String, 'What `componentCost` is for one of, e.g. "creature". Usually null.')
  componentsPer!: string | null;

  @Field(() => Boolean, "Whether it is a table's own.")
  custom!: boolean;
}

@InputType("CustomSpellInput", "A table's own spell. It takes the place of any of the same name.")
export class CustomSpellInputType extends StandsFor<CustomSpellInput> {
  @Field(() => String, "Its name.")
  name!: string;

  @Field(() => Int, "From 0, a cantrip, to 9.")
  level!: number;

  @Field(() => SchoolEnum, "Its school.")
  school!: School;

  @Optional(() => [String], "The classes that have it on their list.")
  classes?: string[] | null;

  @Optional(
    () => String,
    '"1 action", "1 bonus action", "1 reaction", or a time like "10 minutes".',
  )
  castingTime?: string | null;

  @Optional(() => String, '"Instantaneous", "Until dispelled", "Special", or a time like "1 hour".')
  duration?: string | null;

  @Optional(() => Boolean, 'Left out, it is true if `duration` starts with "Concentration".')
  concentration?: boolean | null;

  @Optional(() => [DamageTypeEnum], "What damage it can deal: empty for none, left out if unknown.")
  damageTypes?: DamageType[] | null;

  @Optional(() => CoinsScalar, "The sum of its priced components. Nothing when left out.")
  componentCost?: Coins | null;
}

@ObjectType("OwnItemFacts", "What the GM saved of a magic item of the table's own.")
export class OwnFactsType extends StandsFor<OwnFacts, "spells"> {
  @Field(() => Boolean, "Whether using it uses it up.") consumable!: boolean;
  @Optional(() => Int, "The most charges that it holds.") charges!: number | null;
  @Optional(() => String, "The charges that it regains each day.") rechargeDice!: string | null;
  @Optional(() => MoneyType, "Null where it goes by its rarity.") value!: Copper | null;
  @Optional(() => String, "For its card.") description!: string | null;
  @Field(() => Int, VERSION) version!: number;

  @Field(() => [String], "The spells that it casts.")
  spellNames(@Root() own: OwnFacts): string[] {
    return own.spells.map(({ name }) => name);
  }
}

@ObjectType("MagicItem", "The facts of a published magic item, or of one of the table's own.")
export class MagicItemType extends StandsFor<MagicItem> {
  @Field(() => String, "Give it as a design's `listedItem`.")
  name!: string;

  @Optional(() => RarityEnum, "Null where it varies: then only the variants can be made.")
  rarity!: Rarity | null;

  @Field(() => MagicItemCategoryEnum, "Its sort.")
  category!: MagicItemCategory;

  @Field(() => Boolean, "Whether it takes an attunement slot.")
  requiresAttunement!: boolean;

  @Field(() => [String], "The names of its variants, which have entries of their own.")
  variants!: string[];

  @Optional(() => String, "The name of the item that it is a variant of.")
  variantOf!: string | null;

  @Optional(() => OwnFactsType, "Null for a published item.")
  own?: OwnFacts | null;

  @Field(() => Boolean, "Whether it is one of the table's own.")
  custom(@Root() item: MagicItem): boolean {
    return item.own != null;
  }
}

@ObjectType("Equipment", "One piece of mundane equipment, even of what is sold in bundles.")
class EquipmentType extends StandsFor<Equipment> {
  @Field(() => String, "Give it as a base's `name`.")
  name!: string;

  @Field(() => EquipmentCategoryEnum, "Its sort.")
  category!: EquipmentCategory;

  @Field(() => BaseKindEnum, "Its kind as a base.")
  kind!: BaseKind;

  @Optional(() => MoneyType, "Null for what is only sold in a pack.")
  price!: Copper | null;

  @Field(() => Int, "How many pieces are sold together.")
  bundleSize!: number;

  @Optional(() => MoneyType, "The price of that many. `price` is its share, rounded up.")
  bundlePrice!: Copper | null;

  @Field(
    () => [ToolEnum],
    "Any one makes it. None where the ruleset names none, so that its kind's count.",
  )
  madeWith!: Tool[];

  @Optional(() => Float, "Null where the SRD gives none.")
  weightPounds!: number | null;
}

@InputType("SpellFilter", "Spells that meet every field given.")
export class SpellFilterType extends StandsFor<SpellFilter> {
  @Optional(() => String, NAME_FILTER) name?: string | null;
  @Optional(() => Int, "Of exactly this level.") level?: number | null;
  @Optional(() => Int, "Of this level or lower.") maxLevel?: number | null;
  @Optional(() => SchoolEnum, "Of this school.") school?: School | null;
  @Optional(() => String, "On this class's list.") className?: string | null;
  @Optional(() => DamageTypeEnum, "Able to deal this damage.") damageType?: DamageType | null;
  @Optional(() => Boolean, "With concentration, or without.") concentration?: boolean | null;
  @Optional(() => Boolean, "Only a table's own, or only the SRD's.") custom?: boolean | null;
}

@InputType("MagicItemFilter", "Magic items that meet every field given.")
export class MagicItemFilterType extends StandsFor<MagicItemFilter> {
  @Optional(() => String, NAME_FILTER) name?: string | null;
  @Optional(() => RarityEnum, "Of this rarity.") rarity?: Rarity | null;
  @Optional(() => MagicItemCategoryEnum, "Of this sort.") category?: MagicItemCategory | null;
  @Optional(() => Boolean, "With attunement, or without.") requiresAttunement?: boolean | null;
  @Optional(() => Boolean, "The table's own, or the published ones.") custom?: boolean | null;
}

@InputType("EquipmentFilter", "Equipment that meets every field given.")
export class EquipmentFilterType extends StandsFor<EquipmentFilter> {
  @Optional(() => String, NAME_FILTER) name?: string | null;
  @Optional(() => EquipmentCategoryEnum, "Of this sort.") category?: EquipmentCategory | null;
  @Optional(() => BaseKindEnum, "Of this kind as a base.") kind?: BaseKind | null;
}

export const SpellConnection = connectionOf("Spell", () => SpellType);
export const MagicItemConnection = connectionOf("MagicItem", () => MagicItemType);
export const EquipmentConnection = connectionOf("Equipment", () => EquipmentType);
