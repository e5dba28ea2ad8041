// Nothing for nothing. A player sends every mutation that is open to them, with no help from the GM.
// Their gold, with the list price of their equipment and materials, rises only by their work.
import { expect, it, onTestFinished } from "vitest";
import { readDescribedItems } from "../../src/campaign/items/stored-item.js";
import { stored } from "../../src/documents/stored.js";
import { identify } from "../../src/engine/access/identify.js";
import type { Session } from "../../src/engine/session.js";
import { findEquipment } from "../../src/rules/catalogue/equipment.js";
import { openSession } from "../interchange/archive/support.js";
import { Dice } from "../soak/dice.js";
import { anyInput, inputOf, MUTATIONS, redrawn } from "../support/any-input.js";
import { type Api, useServer } from "../support/api.js";
import { expectSound } from "../support/ledger.js";
import { openShop } from "../support/shops.js";
import { HATTER, openTable, SCARF, SPEAR } from "../support/table.js";
import { lookAt, send } from "../support/walk.js";
import type { World } from "../support/world.js";

const on = useServer();

/** `WALK_SEED=7` takes another walk. */
const SEED = process.env.WALK_SEED ?? "1";
const [MIN_CAMPAIGNS, MAX_CAMPAIGNS, STEPS_IN_A_CAMPAIGN, TRIES_IN_A_STEP] = [2, 8, 300, 8];
const WAGE_CP = 200;

/** They concern the seat, and no campaign's contents. */
const LEFT_OUT = /[sS]ignIn|[sS]ignOut/;
/** Where gold and things come from, so they are drawn more often. */
const FAVOURITES = ["buyItem", "updateItem", "startItemProject", "logDowntime", "logDowntime"];

const glowing = (base: object, more = {}) => ({
  name: "Glowing thing",
  base,
  spells: [{ name: "Light" }],
  ...more,
});

/** What a player who is after a profit would send, by field. */
const SHARP: Record<string, unknown[]> = {
  item: [
    { name: "Dagger", quantity: 2 },
    { name: "Torch" },
    { name: "Ruby", value: 10 },
    { name: "Sling bullet", quantity: 1_000 },
    { name: "Sling bullet", quantity: 1_000, material: "DIAMOND" },
    { name: "Dagger", value: 500 },
    { name: "Plate", listedItem: "Potion of Healing" },
  ],
  design: [
    glowing({ name: "Plate" }),
    glowing({ name: "Dagger" }),
    glowing({ name: "Dagger" }, { quantity: 3 }),
    glowing({ name: "Plate", source: "BOUGHT" }),
    glowing({ name: "Plate", source: "BOUGHT", price: 1 }),
    glowing({ name: "Longsword", source: "CRAFTED" }),
    glowing({ name: "Heirloom", kind: "WEAPON" }, { name: "Plate" }),
    SCARF,
  ],
  name: ["Plate", "Dagger"],
  days: [1, 5, 400],
};

async function setTable(admin: Api) {
  const proficiencies = [...HATTER.proficiencies, { tool: "SMITHS_TOOLS", expertise: true }];
  const sheet = {
    proficiencies,
    spells: [...HATTER.spells, "Light"],
    trapmakingBonus: 20,
    startingGold: 90_000,
  };
  const table = await openTable(admin, { sheet });
  const { gm, campaignId, characterId } = table;
  const [helperId, neighbourId] = [await table.addCharacter(sheet), await table.addCharacter()];
  await gm.must("grantDowntime", { characterIds: [characterId], days: 30 });
  await gm.must("startActivity", {
    characterId,
    name: "Watch",
    days: 3_650,
    incomePerDay: `${WAGE_CP} cp`,
  });
  await gm.must("createRecipe", { campaignId, design: glowing({ name: "Plate", suited: true }) });
  const shopId = await openShop(gm, campaignId, { buysMagic: false });
  await gm.must("grantItem", { ownerId: shopId, item: { name: "Longsword", quantity: 5 } });
  await gm.must("grantGold", { ownerId: campaignId, amount: 5_000 });
  for (const ownerId of [campaignId, neighbourId])
    await gm.must("grantItem", { ownerId, item: { name: "Plate" } });
  for (const name of ["Wand of Magic Missiles", "Ring of Protection"])
    await gm.must("grantItem", { ownerId: characterId, item: { name, quantity: 2 } });
  for (const reset of ["MANUAL", "REPAIR", "MANUAL", "REPAIR"]) {
    const trapId = await table.addTrap(
      { ...SPEAR, reset },
      { armed: true, designerId: characterId },
    );
    await gm.must("springTrap", { trapId });
  }
  return { campaignId, token: (await table.playerOf(characterId, helperId)).token };
}

function listPriceCp(name: string) {
  const piece = findEquipment(name);
  return piece?.bundlePrice ? piece.bundlePrice / piece.bundleSize : 0;
}

/** A seat's gold and things, less all that its work has made. An open project keeps what went into it. */
async function unearnedCp({ db: { read }, caller }: Session) {
  const own = { in: caller.role === "PLAYER" ? caller.characterIds : [] };
  let total = 0;
  for (const { downtimeDays, purse } of await read.character.findMany({
    where: { id: own },
    include: { purse: true },
  }))
    total += Number(purse?.balanceCp) + downtimeDays * WAGE_CP;
  const isKept = [
    { status: "HELD" },
    { status: "USED_UP", workProject: { status: "IN_PROGRESS" } },
  ] as const;
  for (const { quote, material, valueCp, quantity } of await readDescribedItems(read, "GM", {
    where: { holderId: own, OR: [...isKept] },
  }))
    total += quantity * Math.max(listPriceCp(quote.baseName), material ? (valueCp ?? 0) : 0);
  for (const { status, paidCp, itemQuote } of await read.project.findMany({
    where: { crafterId: own },
  })) {
    if (status === "IN_PROGRESS") total += Number(paidCp);
    const quote = itemQuote && stored.itemQuote.unpack(itemQuote);
    if (status === "COMPLETED" && quote && quote.design.base.source === "CRAFTED")
      total -= quote.design.quantity * listPriceCp(quote.baseName);
  }
  return total;
}

/** After a refusal it draws again the field that was at fault. */
async function step(player: Session, world: World, name: string) {
  const { dice } = world;
  const type = inputOf(name);
  const sharpened = (input: Record<string, unknown>) => {
    const fields = Object.keys(SHARP).filter((field) => field in input && !name.includes("Trap"));
    const sharp = fields
      .filter(() => !dice.oneIn(4))
      .map((field) => [field, dice.pick(SHARP[field] ?? [])]);
    return { ...input, ...Object.fromEntries(sharp) };
  };
  const draw = () =>
    sharpened(anyInput(name, world, name === "startItemProject" ? ["design"] : []));
  let [input, isOpen] = [draw(), false];
  for (let tries = 0; tries < TRIES_IN_A_STEP; tries++) {
    const problems = await send(player, name, input);
    if (problems?.length === 0) return { isOpen: true, input };
    isOpen ||= problems !== null;
    const [field = ""] = dice.pick(problems ?? [])?.path ?? [];
    const isAtFault = field in type.getFields() && !dice.oneIn(4);
    input = isAtFault ? redrawn(name, input, field, world, []) : draw();
  }
  return { isOpen };
}

it("gives a player who acts alone nothing for nothing", { timeout: 600_000 }, async () => {
  const dice = new Dice(SEED);
  const admin = await openSession(on.server.location);
  onTestFinished(() => admin.db.close());
  const mutations = Object.keys(MUTATIONS).filter((name) => !LEFT_OUT.test(name));
  const [open, accepted] = [new Set<string>(), new Set<string>()];
  const untried = () => [...open].filter((name) => !accepted.has(name));

  for (
    let round = 0;
    round < MAX_CAMPAIGNS && (round < MIN_CAMPAIGNS || untried().length > 0);
    round++
  ) {
    const { campaignId, token } = await setTable(on.admin);
    const seat = async () => ({ ...admin, caller: await identify(admin, token) });
    let [player, world] = [await seat(), await lookAt(admin, campaignId, { dice })];
    let before = await unearnedCp(player);

    for (let count = 0; count < STEPS_IN_A_CAMPAIGN; count++) {
      const pool = dice.pick([FAVOURITES, untried(), [...open]]);
      const name = (round === 0 ? mutations[count] : undefined) ?? dice.pick(pool) ?? "logDowntime";
      const { isOpen, input } = await step(player, world, name);
      if (isOpen) open.add(name);
      if (!input) continue;
      accepted.add(name);
      [player, world] = [await seat(), await lookAt(admin, campaignId, world)];
      const after = await unearnedCp(player);
      expect(after, `${name} ${JSON.stringify(input)}`).toBeLessThanOrEqual(before + 0.001);
      before = after;
    }
    await expectSound(on.server.location, campaignId);
  }
  expect(
    untried(),
    "open to a player but never accepted, so give each what it needs in setTable",
  ).toEqual([]);
});
