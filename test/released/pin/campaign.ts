// The campaign that a release plays when it is pinned. It must use every mutation.
import { playThingsAndTime } from "./things-and-time.js";
import { playTrade } from "./trade.js";

export type CallerName = "admin" | "gm" | "weaver" | "trapper" | "pedlar";

/** Runs a mutation that must succeed, and returns its payload. */
export type Mutate = (caller: CallerName, mutation: string, input: object) => Promise<any>;

const SCARF = {
  name: "Drifting scarf",
  base: { name: "Scarf", kind: "CLOTHING" },
  spells: [{ name: "Feather Fall", usage: "ONCE_PER_DAY" }],
};
/** Its listing and its suited base are the GM's calls. */
const HAT = {
  name: "Hat of Disguise",
  listedItem: "Hat of Disguise",
  base: { name: "Felt hat", kind: "CLOTHING", suited: true },
  spells: [{ name: "Disguise Self", usage: "AT_WILL" }],
  materials: [{ material: "GOLD" }],
};
const SHAWL = {
  name: "Moth shawl",
  base: { name: "Shawl", kind: "CLOTHING", source: "BOUGHT", price: "3 gp 5 sp" },
  spells: [{ name: "Moth Call", usage: "CHARGES", flavor: "Grey wings" }],
  chargePool: "TEN",
  rechargesAt: "dusk",
  workshop: { name: "The loft", costPercent: 90 },
};
const SPEAR = { name: "Spear", attack: { kind: "MELEE", bonus: 10 }, damage: "2d6" };
const PIT = { name: "Pit", reflexDc: 20, pit: { depthFeet: 20 } };
/** Its poison is the GM's call. */
const NEEDLE = {
  ...SPEAR,
  name: "Needle",
  customPoison: {
    name: "Moth dust",
    delivery: "INJURY",
    saveDc: 13,
    price: "90 gp",
    initial: [{ kind: "ABILITY_DAMAGE", dice: "1d4", ability: "DEXTERITY" }],
  },
};
const ACTOR = {
  name: "Évocatrice",
  type: "character",
  system: {
    abilities: Object.fromEntries(
      ["str", "dex", "con", "int", "wis", "cha"].map((key, n) => [key, { value: 10 + n }]),
    ),
    skills: { arc: { value: 2, ability: "int" } },
    currency: { gp: 40, sp: 5 },
  },
  items: [
    { _id: "a", type: "class", name: "Wizard", system: { identifier: "wizard", levels: 5 } },
    { _id: "b", type: "spell", name: "Fireball", system: {} },
  ],
};

/** `tokens` gains each caller's token as it is made. Returns the ids that the tests go on from. */
export async function playCampaign(mutate: Mutate, tokens: Partial<Record<CallerName, string>>) {
  const as = (caller: CallerName) => (mutation: string, input: object) =>
    mutate(caller, mutation, input);
  const [admin, gm, weaver, trapper] = [as("admin"), as("gm"), as("weaver"), as("trapper")];

  const mistake = await admin("createCampaign", { name: "A mistake" });
  await admin("deleteCampaign", { campaignId: mistake.campaign.id });
  const founding = { name: "The Loft", houseRules: { downtimeMode: "BANKED" } };
  const campaignId: string = (await admin("createCampaign", founding)).campaign.id;
  const issue = (role: string, label: string, characterIds: string[] = []) =>
    admin("createAccessToken", { campaignId, role, label, characterIds });
  tokens.gm = (await issue("GM", "The GM")).token;
  await gm("archiveCampaign", { campaignId });
  await gm("archiveCampaign", { campaignId, archived: false });
  const houseRules = { cancelRefundPercent: 40 };
  await gm("updateCampaign", { campaignId, name: "The Loft & the Lair", houseRules });

  const addCharacter = async (name: string, more = {}): Promise<string> => {
    const sheet = {
      classes: [{ name: "Rogue", level: 13 }],
      abilities: { dexterity: 20, intelligence: 18 },
      proficiencies: [
        { tool: "WEAVERS_TOOLS", expertise: true, expertiseSource: "Rogue" },
        { tool: "TINKERS_TOOLS", extraBonus: 1 },
      ],
      spells: ["Feather Fall", "Disguise Self", "Moth Call"],
      startingGold: "9,000 gp",
    };
    return (await gm("createCharacter", { campaignId, name, ...sheet, ...more })).character.id;
  };
  const weaverId = await addCharacter("The Weaver");
  const trapperId = await addCharacter("The Trapper", { trapmakingBonus: 14 });
  const koboldId = await addCharacter("The Kobold");
  await gm("hideCharacter", { characterId: koboldId });
  const imported = await gm("importFoundryActor", { campaignId, json: JSON.stringify(ACTOR) });
  await gm("archiveCharacter", { characterId: imported.character.id });
  tokens.weaver = (await issue("PLAYER", "Weaver's player", [weaverId])).token;
  const { id: accessTokenId, token } = await issue("PLAYER", "A guest");
  tokens.trapper = token;
  const seat = { label: "Trapper's player", characterIds: [trapperId] };
  await gm("updateAccessToken", { accessTokenId, ...seat });
  await gm("revokeAccessToken", { accessTokenId: (await issue("PLAYER", "Gone")).id });
  const lesson = { feats: ["Alert"], abilities: { wisdom: 12 } };
  await weaver("updateCharacter", { characterId: weaverId, ...lesson });
  await gm("grantDowntime", { characterIds: [weaverId, trapperId, koboldId], days: 300 });

  const notes = { memo: 'The "hoard" of Zoë 🐉 \\ 100%', gameDate: "3 Frostfall" };
  await gm("grantGold", { ownerId: campaignId, amount: "750 gp", ...notes });
  const shares = { characterIds: [weaverId, trapperId], amount: "101 cp" };
  await gm("splitGold", { fromOwnerId: campaignId, ...shares });
  const spending = await weaver("spendGold", { ownerId: weaverId, amount: 2.5, memo: "Ale" });
  await gm("transferGold", { fromOwnerId: koboldId, toOwnerId: trapperId, amount: "7 gp" });
  const loan = await weaver("transferGold", {
    fromOwnerId: weaverId,
    toOwnerId: trapperId,
    amount: "5 gp",
  });
  await gm("undoEvent", { eventId: loan.event.id, memo: "Misheard" });

  const moths = { name: "Moth Call", level: 1, school: "CONJURATION", duration: "1 hour" };
  await gm("saveSpell", { campaignId, spell: { ...moths, componentCost: "2 gp" } });
  await gm("saveSpell", { campaignId, spell: { name: "Snuff", level: 0, school: "EVOCATION" } });
  await gm("removeSpell", { campaignId, name: "Snuff" });

  const propose = async (design: object) =>
    (await weaver("createRecipe", { campaignId, authorId: weaverId, design })).recipe;
  const approved = await propose(HAT);
  const { id: recipeId, fingerprint } = approved;
  await gm("reviewRecipe", { recipeId, fingerprint, decision: "APPROVED", memo: "Fair" });
  const waiting = await propose(SCARF);
  await weaver("updateRecipe", { recipeId: waiting.id, design: { ...HAT, name: "Second hat" } });
  const declined = await propose({ ...HAT, name: "Third hat" });
  await gm("reviewRecipe", { recipeId: declined.id, decision: "DECLINED", memo: "Two will do" });
  await weaver("archiveRecipe", { recipeId: declined.id });

  const start = async (design: object, characterId = weaverId, more = {}): Promise<string> =>
    (await gm("startItemProject", { characterId, design, ...more })).project.id;
  const finish = async (projectId: string, more = {}): Promise<string[]> => {
    const { project } = await gm("logDowntime", { projectId, days: 60, ...more });
    return project.items.map(({ id }: any) => id);
  };
  await finish(await start(SHAWL), { attune: true });
  const scarves = await start({ ...SCARF, quantity: 3 }, koboldId);
  await gm("logDowntime", { projectId: scarves, days: 1, goldSpent: "2 gp" });
  await gm("handOverProject", { projectId: scarves, characterId: weaverId });
  const [given, sold, used] = await finish(scarves);
  await weaver("attuneItem", { itemId: given });
  await weaver("endAttunement", { itemId: given });
  const gift = await weaver("giveItem", { itemId: given, characterId: trapperId });
  await gm("sellItem", { itemId: sold, price: "300 gp", toOwnerId: campaignId });
  await weaver("useUpItem", { itemId: used });
  await gm("cancelProject", { projectId: await start(SCARF, weaverId, { payerId: campaignId }) });
  const voided = await weaver("startItemProject", { characterId: weaverId, design: SCARF });
  await gm("undoEvent", { eventId: voided.event.id });
  const order = { characterId: weaverId, recipeId, maxCost: "400 gp" };
  const projectId: string = (await weaver("startItemProject", order)).project.id;
  await weaver("renameProject", { projectId, name: "A hat for the ball" });
  const slip = await weaver("logDowntime", { projectId, days: 1 });
  await gm("undoEvent", { eventId: slip.event.id });
  const work = await weaver("logDowntime", { projectId, days: 3 });

  const lair = { campaignId, designerId: koboldId, location: "The lair" };
  const hide = async (design: object, more = {}): Promise<string> =>
    (await gm("createTrap", { ...lair, design, ...more })).trap.id;
  const secret = await hide({ ...PIT, reset: "MANUAL" });
  await gm("updateTrap", { trapId: secret, location: "Under the rug" });
  for (const step of ["placeTrap", "springTrap", "resetTrap", "disableTrap", "armTrap"]) {
    await gm(step, { trapId: secret });
  }
  const dart = { ...SPEAR, name: "Dart", poison: "Greenblood oil", reset: "REPAIR" };
  const revealed = await hide(dart, { armed: true });
  await gm("revealTrap", { trapId: revealed });
  await gm("springTrap", { trapId: revealed });
  await gm("startTrapRepair", { characterId: koboldId, trapId: revealed });
  const glyph = { name: "Burning Hands", level: 1, casterLevel: 1, hired: true };
  const device = { name: "Glyph", kind: "MAGIC_DEVICE", damage: "1d4", spells: [glyph] };
  await gm("archiveTrap", { trapId: await hide(device) });
  const hall = { ...lair, name: "The hall", link: "DEPENDENT", parts: [SPEAR, PIT] };
  const groupId = (await gm("createTrapGroup", hall)).group.id;
  await gm("startTrapProject", { characterId: koboldId, groupId });

  const draw = async (design: object) =>
    (await trapper("createTrap", { campaignId, designerId: trapperId, design })).trap;
  const built = { characterId: trapperId, trapId: (await draw(SPEAR)).id };
  const building = await trapper("startTrapProject", built);
  await trapper("logDowntime", { projectId: building.project.id, days: 30, craftCheck: 25 });
  const needle = await draw(NEEDLE);
  const verdict = { fingerprint: needle.fingerprint, decision: "APPROVED_ONCE" };
  await gm("reviewTrap", { trapId: needle.id, ...verdict });

  await playThingsAndTime(gm, campaignId);
  const seats = { gm, weaver, pedlar: as("pedlar") };
  const trade = await playTrade(seats, { campaignId, weaverId }, async (code) => {
    tokens.pedlar = (await admin("signIn", { code })).token;
  });

  return {
    ...trade,
    campaign: campaignId,
    weaver: weaverId,
    trapper: trapperId,
    openProject: projectId,
    approvedRecipe: recipeId as string,
    waitingRecipe: waiting.id as string,
    approvedTrap: needle.id as string,
    givenItem: given as string,
    spendingEvent: spending.event.id as string,
    giftEvent: gift.event.id as string,
    workEvent: work.event.id as string,
  };
}
