import { DAMAGE_TYPES } from "../../rules/catalogue/damage-types.js";
import type { BaseKind, BaseSource } from "../../rules/items/bases.js";
import type { SpellCopy } from "../../rules/items/design.js";
import {
  MATERIAL_TABLE,
  type MaterialOrigin,
  MATERIALS,
} from "../../rules/items/material-table.js";
import { CHARGE_POOL_TABLE, CHARGE_POOLS, type Usage } from "../../rules/items/tables.js";
import { inWords } from "../../rules/wording.js";
import { describedEnum, describeEach } from "../decorators.js";

export const BaseKindEnum = describedEnum<BaseKind>(
  "BaseKind",
  "What sort of thing is enchanted, which decides the tools.",
  {
    POTION: "A potion or oil, gone after one use.",
    SCROLL: "A scroll, gone after one use.",
    WAND: "A wand, rod or staff.",
    LEATHER: "Leather armor, boots, bags and the like.",
    METAL_ARMOR: "Metal armor or a shield.",
    WEAPON: "A weapon or ammunition.",
    CLOTHING: "Robes, hats and other cloth.",
    JEWELRY: "Rings, amulets and gems.",
    OTHER: "Anything else. The base must name its `tool`.",
  },
);

export const BaseSourceEnum = describedEnum<BaseSource>(
  "BaseSource",
  "Where the base comes from.",
  {
    OWNED: "The crafter has it already, so it is free.",
    BOUGHT: "It costs its price.",
    CRAFTED: "It costs half its price, and takes a day for each 10 gp of that price.",
  },
);

export const UsageEnum = describedEnum<Usage>("Usage", "How often an item casts a spell.", {
  SINGLE_USE: "Once.",
  LIMITED: "As many times as `uses` says.",
  ONCE_PER_DAY: "Once a day.",
  THRICE_PER_DAY: "Three times a day.",
  AT_WILL: "At will, or as a constant effect.",
  CHARGES: "From the item's pool, spending a charge for each spell level.",
});

export const ChargePoolEnum = describedEnum(
  "ChargePool",
  "How many charges an item holds.",
  describeEach(CHARGE_POOLS, (pool) => {
    const { size, rechargeDice } = CHARGE_POOL_TABLE[pool];
    return `${size} charges, regaining ${rechargeDice} a day.`;
  }),
);

export const SpellCopyEnum = describedEnum<SpellCopy>(
  "SpellCopy",
  "The copy of a spell that the crafter works from.",
  {
    KNOWN: "The spell is on the character's list.",
    SCROLL: "A scroll, found or bought.",
  },
);

export const MaterialEnum = describedEnum(
  "Material",
  "Something worked into an item to change it. The `materials` query has the conditions and costs.",
  describeEach(MATERIALS, (material) => MATERIAL_TABLE[material].effects[0].text),
);

export const MaterialOriginEnum = describedEnum<MaterialOrigin>(
  "MaterialOrigin",
  "Where a material was found.",
  {
    ORDINARY: "Anywhere.",
    MAGICAL_CREATURE: "Taken from a magical creature.",
    MAGICAL_LOCATION: "Gathered in a magical place.",
  },
);

export const DamageTypeEnum = describedEnum(
  "DamageType",
  "A type of damage that a spell deals.",
  describeEach(DAMAGE_TYPES, (type) => `Deals ${inWords(type)} damage.`),
);
