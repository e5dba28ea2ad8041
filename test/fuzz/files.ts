// Damaged files of each kind that can be imported.
import fc from "fast-check";
import { LEDGER_ROLES } from "../../src/interchange/ledger/roles.js";
import { LOOT_ROLES } from "../../src/interchange/loot/roles.js";
import type { ColumnChoice, ColumnRole } from "../../src/interchange/spreadsheet/table.js";
import {
  beyondFile,
  carried,
  classOf,
  modifier,
  named,
  stats,
} from "../interchange/beyond/characters.js";
import { actorFile, effect, EVOKER_ITEMS, item } from "../interchange/foundry/actors.js";
import { LOG } from "../interchange/ledger/logs.js";
import { damagedCsv, damagedJson, textOf } from "./inputs.js";

export const ITEM_WORDS = [
  "Arrows",
  "Potion",
  " of ",
  "Healing",
  "Scroll",
  "Fireball",
  "Longsword",
  " +",
  " x",
  " (",
  ")",
  "Wand of Web",
  "feet",
];
export const DATES = [
  "2024-03-14",
  "3/4/24",
  "0000-00-00",
  "9999-99-99",
  "31 Feb 2024",
  " 25:61 pm",
  "45355",
];

export const ledgers = damagedCsv(
  [
    "Date,Note,Amount\n2024-03-01,Hoard,1200\n2024-03-02,Inn,-2.5\n,Total,1197.5",
    "Our gold\nSession,What,In,Out,Balance\n1,Reward,100,,100\n2,Horse,,75,25",
    "Note,PP,GP,SP,Total (gp)\nChest,2,10,,30\nBribe,,-5,-1,-5.1",
    "Note,Type,Amount,Coin\nHoard,Income,120,pp\nInn,Expense,25,sp",
    "Time (UTC),Game date,Purse,Amount (gp),Balance (gp),Summary,Memo,Purse id\n,3 Thaw,Hatter,5,5,Got it,,a.b",
  ],
  [...DATES, "gp", "cp", "k", "-", "Amount", "Balance", "Total", "In", "Out", "Gold"],
);

export const lootSheets = damagedCsv(
  [
    "Item,Qty,Value,Who\nArrows,20,1 gp,Hatter\nWand of Web (3 charges),1,,\nRuby,2,50,Party",
    "Our loot\nDate,Loot,Each (gp),Total,Notes\n2024-03-01,3 garnets,100,300,Red\n2024-03-02,Dagger,2,2,\n,Total,,302,",
    "Owner,Item,Quantity,Value of all (gp),Rarity,Material,Uses left,Origin,Notes,Secret\nHatter,Wand of Web,1,900,Uncommon,,4,Found,,yes",
    "Item\nPotion of Healing x2\nLongsword +1 (500 gp)",
  ],
  [...DATES, ...ITEM_WORDS, " gp", " each", " charges", "Hatter", "sold", "Total", "Rare"],
);

/** What a GM may say of the columns: mostly roles that the file's kind has. */
function columnChoices(roles: readonly ColumnRole[]): fc.Arbitrary<ColumnChoice[]> {
  const choice = fc.record({
    number: fc.constantFrom(1, 2, 3, 4, 1, 2, 3, 5, 0, 99),
    role: fc.constantFrom<ColumnRole>(...roles, "VALUE", "BALANCE"),
    coin: fc.constantFrom(null, null, null, null, "PP", "CP"),
    outWords: fc.oneof(
      { weight: 7, arbitrary: fc.constant(null) },
      { weight: 1, arbitrary: fc.array(textOf(["Expense"]), { maxLength: 2 }) },
    ),
  });
  return fc.array(choice, { minLength: 1, maxLength: 2 });
}

export const ledgerColumns = columnChoices(LEDGER_ROLES);
export const lootColumns = columnChoices(LOOT_ROLES);

export const logs = damagedCsv(
  [LOG],
  [...DATES, ...ITEM_WORDS, "-", "MAGIC ITEM", "TRADED MAGIC ITEM", "DmLogEntry"],
);

export const actors = damagedJson(
  actorFile({
    items: [
      ...EVOKER_ITEMS,
      item("consumable", "Wand of Web", {
        quantity: 1,
        attunement: 2,
        uses: { spent: 2, max: 7 },
        rarity: "uncommon",
      }),
      item("container", "Pouch", {
        quantity: 2,
        price: { value: 5, denomination: "sp" },
        currency: { gp: 3 },
      }),
      item("tool", "Lute", { proficient: 1, bonus: "1d4" }),
    ],
    effects: [effect("abilities.int", 2, "1"), effect("tools.weaver", 4, "2")],
  }),
  [...ITEM_WORDS, "system.abilities.str.value", "class", "spell", "loot", "@prof"],
);

export const beyondCharacters = damagedJson(
  beyondFile({
    bonusStats: stats(1),
    overrideStats: stats(null, 18),
    classes: [
      classOf(
        "Rogue",
        3,
        named("Rogue", { classFeatures: [{ id: 1, name: "Expertise", requiredLevel: 1 }] }),
      ),
    ],
    modifiers: {
      class: [
        modifier("expertise", "thieves-tools", { componentId: 1, componentTypeId: 12168134 }),
      ],
      item: [modifier("set", "strength-score", { value: 19, componentId: 101 })],
    },
    inventory: [
      carried(
        1,
        "Wand of Web",
        { equipped: true, isAttuned: true, limitedUse: { numberUsed: 2 } },
        { canAttune: true },
      ),
      carried(2, "Arrows", { quantity: 30, currency: { gp: 1 } }, { cost: 1, bundleSize: 20 }),
    ],
    customItems: [{ id: 9, name: "Locket", quantity: 1, cost: 5, notes: "Dented" }],
    customProficiencies: [{ name: "Brewing", type: 2, proficiencyLevel: 3 }],
    characterValues: [{ typeId: 8, valueId: "1", value: "Old Sticky" }],
  }),
  [...ITEM_WORDS, "bonus", "set", "strength-score", "Wizard"],
);
