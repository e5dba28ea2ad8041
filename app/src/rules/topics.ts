// How each house rule is shown and asked for. What it does is the API's business.
import { labelled, type Option, optionsOf } from "../forms/options.js";
import { type HouseRulesFragment, Rarity } from "../generated/graphql.js";
import { CATALOGUES, ITEM_RULESETS, TRAP_RULESETS } from "./rulesets.js";

/** One with no options is a number or a yes or no, as its value is. */
export interface Rule {
  name: keyof HouseRulesFragment;
  label: string;
  hint: string;
  options?: Option<string>[];
  none?: string;
}

export interface Topic {
  title: string;
  rules: Rule[];
}

export const TOPICS: Topic[] = [
  {
    title: "Rulesets",
    rules: [
      {
        name: "itemRuleset",
        label: "Items",
        hint: "Let's Get Crafty prices an item by its spells. The other two go by its rarity.",
        options: labelled(ITEM_RULESETS),
      },
      {
        name: "catalogue",
        label: "Catalogue",
        hint: "Where spells and listed items are looked up. Choosing the 2024 rules brings theirs.",
        options: labelled(CATALOGUES),
      },
      {
        name: "trapRuleset",
        label: "Traps",
        hint: "The revision prices a trap by its size and complexity. The other two go by its rating.",
        options: labelled(TRAP_RULESETS),
      },
    ],
  },
  {
    title: "What players may do",
    rules: [
      {
        name: "trustPlayers",
        label: "Make the GM's calls",
        hint: "No design, price, income or bonus then waits for approval, so players can make gold from nothing.",
      },
      {
        name: "openRarity",
        label: "Make listed items up to",
        hint: "Made as published, these need no approval.",
        options: optionsOf(Object.values(Rarity).filter((rarity) => rarity !== "MUNDANE")),
        none: "None",
      },
      {
        name: "sharedTreasury",
        label: "Use the party's goods",
        hint: "Spend from the treasury, and take from the stash.",
      },
      {
        name: "openMarket",
        label: "Buy without a shop",
        hint: "Equipment, at its list price.",
      },
      {
        name: "lockSheets",
        label: "Sheets are locked",
        hint: "New characters, changes to a sheet, training and recharging by hand then need the GM.",
      },
    ],
  },
  {
    title: "Downtime",
    rules: [
      {
        name: "downtimeMode",
        label: "Days of work",
        hint: "Whether a character needs days in hand to log them.",
        options: labelled({ OPEN: "Logged freely", BANKED: "Granted by the GM" }),
      },
      {
        name: "daysPerWeek",
        label: "Days in a week",
        hint: "Ten, for a tenday.",
      },
      {
        name: "workdaysPerWeek",
        label: "Workdays in a week",
        hint: "When time passes for the party.",
      },
      {
        name: "maxAssistants",
        label: "Assistants",
        hint: "How many may join a project's crafter.",
      },
      {
        name: "cancelRefundPercent",
        label: "Refund, in %",
        hint: "What a cancelled project returns of its payment.",
      },
    ],
  },
  {
    title: "Pricing by spells",
    rules: [
      {
        name: "atWillTimeMultiplier",
        label: "At-will time multiplier",
        hint: "How many times as long an at-will spell takes.",
      },
      {
        name: "chargeMultipliersStack",
        label: "Charge multipliers stack",
        hint: "A larger pool's multiplier comes on top of the smallest pool's.",
      },
    ],
  },
];
