// An input for any mutation, drawn from the schema, so that a new mutation or field joins by itself.
import {
  getNullableType,
  type GraphQLInputObjectType,
  type GraphQLInputType,
  isEnumType,
  isInputObjectType,
  isListType,
  isRequiredInputField,
} from "graphql";
import { beyondFile } from "../interchange/beyond/characters.js";
import { actorFile } from "../interchange/foundry/actors.js";
import type { Dice } from "../soak/dice.js";
import { HAT, HATTER, SCARF, SPEAR } from "./table.js";

const NAMES = [
  "Dagger",
  "Ruby",
  "Scarf",
  "Wand of Magic Missiles",
  "Potion of Healing",
  "Ring of Protection",
  "Loft",
];

/** Values that are likely to be accepted: by `Type.field`, else by field, else by type. */
const LIKELY: Partial<Record<string, readonly unknown[]>> = {
  String: NAMES,
  Int: [1, 1, 2, 3, 5, 20],
  Float: [1],
  Boolean: [true, false],
  Coins: [1, "2 gp 3 cp", 40, 900],
  Dice: ["2d6"],
  DateTimeISO: ["2999-01-01T00:00:00Z"],
  JSONObject: [{ colour: "red" }],
  ItemDesignInput: [SCARF, SCARF, HAT],
  TrapDesignInput: [SPEAR, { ...SPEAR, reset: "MANUAL" }, { ...SPEAR, reset: "REPAIR" }],
  CreateCharacterInput: [HATTER],
  ClassLevelInput: HATTER.classes,
  ToolProficiencyInput: HATTER.proficiencies,
  AbilityScoresInput: [HATTER.abilities],
  spells: [HATTER.spells],
  "ItemDesignInput.spells": [SCARF.spells],
  "TrapDesignInput.spells": [[]],
  "UseItemInput.spell": ["Magic Missile"],
  "GrantDowntimeInput.days": [200],
  "ImportFoundryActorInput.json": [actorFile()],
  "ImportBeyondCharacterInput.json": [beyondFile()],
  "ImportLedgerInput.csv": ["Date,Amount,Note\n1 May,100,Loot\n2 May,-75,Ale\n", "Amount\n3\n"],
  "ImportItemsInput.csv": ["Item,Quantity\nDagger,2\nRuby,1\n", "Item\nTorch\n"],
  "SetCalendarInput.today": [{ year: 1, month: 1, day: 1 }],
  maxCost: [9_000],
  daysDone: [1],
  minPrice: [0],
  "CustomMagicItemInput.name": ["Loft", "Ring of Protection"],
  pricePercent: [40, 100, 150],
  offerPercent: [50, 100],
  SaveShopInput: [
    { name: "The Anvil", open: true, buysMagic: true, equipment: ["WEAPON"] },
    { name: "Stall", limitedGold: true },
  ],
  NewItemInput: [{}, {}, { unidentifiedAs: "Stick" }],
  "BuyFromShopInput.name": ["Dagger"],
};

/** The tables that an id may be of, by a word in its field's name. Other words name their table. */
const ID_TABLES: [RegExp, string[]][] = [
  [/owner|payer/i, ["character", "character", "purse"]],
  [/character|author|designer/i, ["character"]],
  [/^groupId/, ["trapGroup"]],
  [/orderId/i, ["standingOrder"]],
];

export interface World {
  dice: Dice;
  /** By table. The newest come last. */
  ids: Partial<Record<string, string[]>>;
}

/** Each optional field is given now and then, and those that are `wanted` always. */
export function anyInput(
  type: GraphQLInputObjectType,
  world: World,
  wanted: string[] = [],
  depth = 0,
): Record<string, unknown> {
  const { dice } = world;
  const fields = Object.values(type.getFields());
  const input: Record<string, unknown> = { ...(dice.pick(LIKELY[type.name] ?? []) as object) };
  const odds = depth === 0 ? Math.max(3, fields.length / 3) : fields.length * 2;
  const given = type.isOneOf
    ? [dice.pick(fields)]
    : fields.filter((field) =>
        isRequiredInputField(field)
          ? !(field.name in input)
          : wanted.includes(field.name) || dice.oneIn(Math.ceil(odds)),
      );
  for (const field of given) {
    if (!field) continue;
    const likely = LIKELY[`${type.name}.${field.name}`] ?? LIKELY[field.name];
    const isNull = !type.isOneOf && field.type === getNullableType(field.type) && dice.oneIn(12);
    if (isNull) input[field.name] = null;
    else
      input[field.name] = likely
        ? dice.pick(likely)
        : anyValue(field.type, field.name, world, depth + 1);
  }
  return input;
}

function anyValue(wrapped: GraphQLInputType, field: string, world: World, depth: number): unknown {
  const { dice } = world;
  const type = getNullableType(wrapped);
  if (isListType(type))
    return Array.from({ length: dice.roll(1, 2) }, () =>
      anyValue(type.ofType, field, world, depth),
    );
  if (isEnumType(type)) return dice.pick(type.getValues())?.name;
  if (isInputObjectType(type)) return anyInput(type, world, [], depth);
  if (type.name === "ID") return anyId(field, world);
  return field === "idempotencyKey"
    ? `key ${dice.roll(1, 1e9)}`
    : dice.pick(LIKELY[type.name] ?? []);
}

function anyId(field: string, { dice, ids }: World) {
  const named = Object.keys(ids).filter((table) =>
    field.toLowerCase().includes(`${table}id`.toLowerCase()),
  );
  const [, tables = named] = ID_TABLES.find(([words]) => words.test(field)) ?? [];
  const all = ids[dice.pick(tables.length > 0 ? tables : Object.keys(ids)) ?? ""] ?? [];
  return dice.pick(dice.oneIn(2) ? all.slice(-3) : all) ?? "none";
}

/** The input with one field drawn again, or left out if it may be. */
export function redrawn(
  type: GraphQLInputObjectType,
  input: Record<string, unknown>,
  field: string,
  world: World,
  wanted: string[],
) {
  const isNeeded = wanted.includes(field) || !(field in input) || world.dice.oneIn(2);
  const fresh = anyInput(type, world, isNeeded ? [field] : []);
  const { [field]: _, ...others } = input;
  return field in fresh ? { ...others, [field]: fresh[field] } : others;
}
