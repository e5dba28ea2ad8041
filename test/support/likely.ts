// What makes a drawn input likely to be accepted. A mutation or field that is in none of these tables
// is still drawn, by its type. Each key is `mutation.field`, `Type.field`, a field or a type.
import { beyondFile } from "../interchange/beyond/characters.js";
import { actorFile } from "../interchange/foundry/actors.js";
import { HAT, HATTER, SCARF, SPEAR } from "./table.js";
import type { Thing, World } from "./world.js";

/** What has been drawn so far for one input. */
export interface Drawn extends World {
  input: Record<string, any>;
  /** The thing behind its first id, or behind its first but the campaign's. */
  subject: Partial<Thing>;
}

/** Stands where the campaign has nothing that fits. */
export const NOTHING = "none";

const NAMES = [
  "Dagger",
  "Ruby",
  "Scarf",
  "Wand of Magic Missiles",
  "Potion of Healing",
  "Ring of Protection",
  "Loft",
];
const MONTHS = [
  { name: "Thaw", days: 30 },
  { name: "Frostfall", days: 31 },
];
const SPEARS = [SPEAR, { ...SPEAR, reset: "MANUAL" }, { ...SPEAR, reset: "REPAIR" }];
/** Its poison is the GM's call. */
const NEEDLE = {
  ...SPEAR,
  customPoison: {
    name: "Moth dust",
    delivery: "INJURY",
    saveDc: 13,
    price: 90,
    initial: [{ kind: "HIT_POINTS", dice: "1d4" }],
  },
};
const WORKER = { ...HATTER, trapmakingBonus: 20, startingGold: 50_000 };

const nameIn =
  (list: string) =>
  ({ dice, things }: Drawn) =>
    dice.pick(things[list] ?? [])?.name ?? NOTHING;
const someOfIt = ({ dice, subject }: Drawn) => dice.roll(1, subject.quantity ?? 1);

/** A list to pick from, or a function that gives the value. An input type's is where its draw starts. */
export const LIKELY: Partial<Record<string, readonly unknown[] | ((drawn: Drawn) => unknown)>> = {
  String: NAMES,
  Int: [1, 1, 2, 3, 5, 20],
  Float: [1],
  Boolean: [true, false],
  Coins: [1, "2 gp 3 cp", 40, 900],
  Dice: ["2d6"],
  DateTimeISO: ["2999-01-01T00:00:00Z"],
  JSONObject: [{ colour: "red" }],

  idempotencyKey: ({ dice }) => `key ${dice.roll(1, 1e9)}`,
  externalId: ({ dice }) => `other ${dice.roll(1, 1e9)}`,
  expectedVersion: ({ subject }) => subject.version ?? null,
  fingerprint: ({ subject }) => subject.fingerprint ?? null,
  archived: [true, true, true, false],
  hidden: ({ dice, subject }) => !(subject.hidden ?? dice.oneIn(2)),
  revealed: ({ subject }) => !subject.revealed,
  dryRun: [true, false, false],
  again: [true],
  accept: [true, true, false],
  cascade: [true],
  decision: ["APPROVED", "APPROVED_ONCE", "DECLINED"],
  "createAccessToken.role": ["PLAYER", "PLAYER", "GM", "OBSERVER"],

  CreateCharacterInput: [WORKER],
  ClassLevelInput: HATTER.classes,
  classes: [HATTER.classes, [{ name: "Wizard", level: 9 }]],
  proficiencies: [HATTER.proficiencies],
  AbilityScoresInput: [HATTER.abilities],
  AbilityChangesInput: [{ dexterity: 18 }],
  trapmakingBonus: [15, 20],
  wizardSchool: ["TRANSMUTATION"],
  attunementSlots: [3, 5, 6],
  spells: [HATTER.spells],
  "CustomSpellInput.name": ["Moth Call", "Snuff", "Mend Sails"],
  "CustomSpellInput.level": [0, 1, 3],
  "CustomSpellInput.classes": [["Bard"]],
  "CustomMagicItemInput.name": ["Loft", "Moth Lantern", "Ring of Protection"],
  "CustomMagicItemInput.rarity": ["COMMON", "UNCOMMON", "RARE"],
  "removeSpell.name": nameIn("spell"),
  "removeMagicItem.name": nameIn("magicItem"),
  "removeWorkshop.name": nameIn("workshop"),
  "saveSpell.expectedVersion": [null],
  "saveMagicItem.expectedVersion": [null],
  "saveWorkshop.expectedVersion": [null],

  ItemDesignInput: [SCARF, SCARF, HAT],
  "createRecipe.design": [SCARF, HAT, HAT],
  "ItemDesignInput.spells": [SCARF.spells],
  TrapDesignInput: SPEARS,
  "updateTrap.design": [SPEAR, NEEDLE],
  "createTrap.design": [NEEDLE, ...SPEARS],
  "TrapDesignInput.spells": [[]],
  parts: [[SPEAR, SPEAR]],
  maxCost: [9_000],
  daysDone: [1],
  "logDowntime.days": [1, 2, 20],
  craftCheck: [12, 25, 30],
  workdaysPerWeek: [5, 7],
  "grantDowntime.days": [200],
  "spendDowntime.days": [1, 2],
  "passTime.days": [1, 2, 7],
  until: ({ subject: { today } }) => (today ? { ...today, day: Number(today.day) + 1 } : NOTHING),
  "setCalendar.today": [{ year: 1, month: 1, day: 1 }],
  SetCalendarInput: [
    { months: MONTHS },
    { months: [...MONTHS, { name: "Leap", days: 0, leapDays: 1 }], leapEvery: 4 },
  ],
  "setCalendar.leapEvery": ({ input }) => (input.leapEvery ? 3 : null),
  "adjustBalance.balance": ({ dice }) => dice.roll(20_000, 90_000),
  "grantGold.amount": [40, "2 gp 3 cp", 9_000],

  NewItemInput: [
    {},
    { name: "Wand of Magic Missiles" },
    { name: "Wand of Web" },
    { name: "Cloak of Protection" },
    { name: "Potion of Healing", quantity: 3, unidentifiedAs: "Vial" },
    { name: "Ring of Protection", unidentifiedAs: "Band" },
  ],
  "buyItem.item": ({ dice }) => ({
    name: dice.pick(["Dagger", "Torch"]),
    quantity: dice.roll(1, 3),
  }),
  "useItem.spell": ({ subject }) => subject.spellNames?.[0] ?? null,
  "updateItem.unidentifiedAs": ({ subject }) => (subject.identified ? NOTHING : "Stick"),
  "useItem.count": [1],
  roll: [2, 3],
  "giveItem.quantity": someOfIt,
  "sellItem.quantity": someOfIt,
  "sellToShop.quantity": [1],
  minPrice: [0],
  pricePercent: [100, 150, 400],
  offerPercent: [40, 100],
  SaveShopInput: [
    { name: "The Anvil", open: true, buysMagic: true, equipment: ["WEAPON"] },
    { name: "The Forge", open: true, buysMagic: true, equipment: ["WEAPON", "GEAR"] },
  ],
  "buyFromShop.name": ["Dagger"],

  "importFoundryActor.json": [actorFile()],
  "importBeyondCharacter.json": ({ dice }) => beyondFile({ id: dice.roll(1, 9) }),
  "importLedger.csv": ["Amount,Date,Note\n100,1 May,Loot\n-75,2 May,Ale\n", "Amount\n3\n"],
  "importLedger.columns": [[{ number: 1, role: "AMOUNT", coin: "SP" }]],
  ignoredRows: [[3]],
  entryRows: [[2]],
  "importItems.csv": ["Item,Quantity\nDagger,2\nRuby,1\n", "Item\nWand of Web\n"],
  "importItems.columns": [[{ number: 1, role: "NAME" }]],
};

/** By mutation, optional fields of which it needs one. A repeated one is drawn more often. */
export const ONE_OF: Partial<Record<string, string[]>> = {
  startItemProject: ["design", "design", "recipeId"],
  startTrapProject: ["trapId", "trapId", "groupId"],
  startActivity: ["incomePerDay", "costPerDay"],
  passTime: ["days", "days", "until"],
  giveItem: ["characterId", "toOwnerId"],
  buyFromShop: ["name", "name", "itemId"],
  amendEvent: ["newMemo", "newGameDate"],
};

/** Optional fields that are given most of the time, as a player needs them or they save time. */
export const USUAL = /\.(authorId|designerId|fromOwnerId|roll|kinds)$/;

/** The lists of `LOOK` that an id may be from, where its field's name doesn't say. */
export const ID_LISTS: [field: RegExp, lists: string[]][] = [
  [/^(grantItem|importItems)\.ownerId/, ["character", "character", "treasury", "shop"]],
  [/^buyFromShop\.itemId/, ["ware"]],
  [/owner|payer/i, ["character", "character", "treasury"]],
  [/author|designer/i, ["character"]],
];

type Fit = (thing: Thing, drawn: Drawn) => unknown;

const allows =
  (action: string): Fit =>
  ({ nextActions }) =>
    nextActions.includes(action);
const isWorkedBy = ({ ownerId, assistants = [] }: Partial<Thing>, id: string) =>
  ownerId === id || assistants.some((each: Thing) => each.id === id);
const isAnother: Fit = ({ id }, { input, subject }) =>
  id !== subject.ownerId && id !== input.fromOwnerId;
const hasCalls: Fit = ({ approval }) => approval !== "NOT_NEEDED";
/** Imported characters lack the tools, the spells and the gold. */
const isWorker: Fit = ({ trapmakingBonus }) => trapmakingBonus;
const isOtherWorker: Fit = (character, drawn) =>
  isWorker(character, drawn) && isAnother(character, drawn);
const isHeld: Fit = ({ ownerId }, { things }) => ownerId !== things.campaign?.[0]?.id;

/** The things that an id may name. */
export const FITS: Partial<Record<string, Fit>> = {
  toOwnerId: isAnother,
  toCharacterId: ({ id }, { own }) => !own?.includes(id),
  "giveItem.characterId": isAnother,
  "splitGold.fromOwnerId": ({ id }, { input }) => !input.characterIds.includes(id),

  "handOverProject.projectId": ({ kind }) => kind !== "ACTIVITY",
  "handOverProject.characterId": isOtherWorker,
  "joinProject.projectId": ({ kind, assistants }) => kind !== "ACTIVITY" && assistants.length === 0,
  "joinProject.characterId": isOtherWorker,
  "leaveProject.projectId": ({ assistants }) => assistants.length > 0,
  "leaveProject.characterId": ({ id }, { subject }) =>
    id !== subject.ownerId && isWorkedBy(subject, id),
  "logDowntime.characterId": ({ id }, { subject }) => isWorkedBy(subject, id),
  "planDowntime.projectIds": (project, { input }) => isWorkedBy(project, input.characterId),

  "reviewRecipe.recipeId": hasCalls,
  "reviewTrap.trapId": hasCalls,
  "startItemProject.characterId": isWorker,
  "startTrapProject.characterId": isWorker,
  "startTrapRepair.characterId": isWorker,
  "startTrapProject.trapId": ({ status, group }) => status === "DESIGNED" && !group,
  "startTrapProject.groupId": ({ status }) => status === "DESIGNED",
  "startTrapRepair.trapId": allows("REPAIR"),
  "placeTrap.trapId": allows("PLACE"),
  "armTrap.trapId": allows("ARM"),
  "springTrap.trapId": allows("SPRING"),
  "disableTrap.trapId": allows("DISABLE"),
  "resetTrap.trapId": allows("RESET"),
  "updateTrap.trapId": ({ status }) => status === "DESIGNED",
  "archiveTrap.trapId": ({ status }) => status !== "UNDER_CONSTRUCTION",

  "identifyItem.itemId": ({ identified }) => !identified,
  "useItem.itemId": ({ uses, attuned, quote }) =>
    uses[0]?.remaining > 0 && (attuned || !quote.requiresAttunement),
  "rechargeItem.itemId": ({ uses }) => uses[0]?.remaining < uses[0]?.max,
  "attuneItem.itemId": (item, drawn) =>
    item.identified && item.quote.requiresAttunement && !item.attuned && isHeld(item, drawn),
  "endAttunement.itemId": ({ attuned }) => attuned,
  "sellToShop.itemId": ({ identified, value }) => identified && value?.cp > 0,
  "sellToShop.shopId": ({ open }) => open,
  "buyFromShop.itemId": ({ shopId }, { input }) => shopId === input.shopId,
  "buyFromShop.shopId": ({ open }) => open,

  "undoEvent.eventId": ({ kind }) => !/UNDO|TOKEN|WEBHOOK/.test(kind),
  accessTokenId: ({ revokedAt }) => !revokedAt,
};

/** The ids that a player may give of what is another's. */
export const OTHERS_IDS =
  /\.(to|for)[A-Z]|^(giveItem|handOverProject)\.characterId|^splitGold\.characterIds/;
