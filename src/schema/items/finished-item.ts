import { Float, Int } from "type-graphql";
import type { DamageType } from "../../rules/catalogue/damage-types.js";
import type {
  InfusedSpell,
  ItemCharges,
  ItemProperty,
  Sentience,
} from "../../rules/items/finished-item.js";
import type { Material } from "../../rules/items/material-table.js";
import type { Usage } from "../../rules/items/tables.js";
import type { School } from "../../rules/schools.js";
import { SchoolEnum } from "../crafting.js";
import { Field, ObjectType, Optional } from "../decorators.js";
import { StandsFor } from "../typing.js";
import { DamageTypeEnum, MaterialEnum, UsageEnum } from "./enums.js";

@ObjectType(
  "InfusedSpell",
  "A spell as the finished item casts it, with the materials' effects applied.",
)
export class InfusedSpellType extends StandsFor<InfusedSpell, "constant"> {
  @Field(() => String, "Its name as the catalogue spells it.")
  name!: string;

  @Field(() => Int, "The level at which it is cast; 0 for a cantrip.")
  level!: number;

  @Optional(() => SchoolEnum, "Null if unknown.")
  school!: School | null;

  @Field(() => UsageEnum, "How often the item casts it.")
  usage!: Usage;

  @Optional(() => Int, "In all, or each day if they come back. Null at will and with charges.")
  uses!: number | null;

  @Optional(() => Int, "The charges that one casting spends. Null unless the usage is CHARGES.")
  chargesSpent!: number | null;

  @Field(() => Int, "The save DC, unless the quote has `usesWielderDc`.")
  saveDc!: number;

  @Field(() => Int, "The spell attack bonus.")
  attackBonus!: number;

  @Optional(() => String, 'E.g. "1 action" or "6 hours". Null if unknown, or always on.')
  castingTime!: string | null;

  @Optional(() => String, 'E.g. "Instantaneous" or "2 hours". Null if unknown, or always on.')
  duration!: string | null;

  @Field(() => Boolean, "Whether it is known to need concentration.")
  concentration!: boolean;

  @Optional(
    () => [DamageTypeEnum],
    "Its own types or, with damage materials, the choice of theirs. Null if unknown.",
  )
  damageTypes!: DamageType[] | null;

  @Optional(() => String, "How it looks when this item casts it.")
  flavor!: string | null;
}

@ObjectType("ItemCharges", "A finished item's pool of charges.")
export class ItemChargesType extends StandsFor<ItemCharges> {
  @Field(() => Int, "The most that it holds.")
  size!: number;

  @Field(() => String, 'What it regains each day, e.g. "1d6+4".')
  rechargeDice!: string;

  @Field(() => Float, "The chance, from 0 to 1, that spending the last charge destroys the item.")
  breakChance!: number;
}

@ObjectType("ItemProperty", "What a material does for the finished item.")
export class ItemPropertyType extends StandsFor<ItemProperty> {
  @Field(() => MaterialEnum, "The material.")
  material!: Material;

  @Field(() => String, "The effect, as plain text.")
  text!: string;
}

@ObjectType("Sentience", "The senses and voice of an item with a mind.")
export class SentienceType extends StandsFor<Sentience> {
  @Field(() => Int, "How far it sees and hears.")
  senseRangeFeet!: number;

  @Field(() => Boolean, "Whether it sees in the dark.")
  darkvision!: boolean;

  @Field(() => Boolean, "Whether it speaks and reads.")
  speech!: boolean;

  @Field(() => Boolean, "Whether it speaks mind to mind with its bearer.")
  telepathy!: boolean;
}
