// The pinned campaign's shops, standing orders, proposals and devices. A seat of its own does the
// proposing, as an archive holds no seats and so can't show a proposal to the one that made it.
import { IDLE_WEBHOOK } from "../../support/table.js";

type Run = (mutation: string, input: object) => Promise<any>;

const LANTERN = {
  name: "Moth Lantern",
  rarity: "UNCOMMON",
  category: "WONDROUS",
  requiresAttunement: true,
  charges: 5,
  rechargeDice: "1d4 + 1",
  spells: ["Moth Call"],
  value: "350 gp",
  description: "It draws moths.",
};
const LOOT = "Thing,How many,Each\nGarnet,2,100\nTorch,3,\n";

/** `signIn` gives the pedlar's seat its token. */
export async function playTrade(
  { gm, weaver, pedlar }: Record<"gm" | "weaver" | "pedlar", Run>,
  { campaignId, weaverId }: Record<"campaignId" | "weaverId", string>,
  signIn: (code: string) => Promise<void>,
) {
  const sheet = { name: "The Pedlar", classes: [{ name: "Bard", level: 3 }], abilities: {} };
  const { character } = await gm("createCharacter", { campaignId, ...sheet, startingGold: 900 });
  const ownerId: string = character.id;
  const seat = { campaignId, role: "PLAYER", label: "Pedlar's player", characterIds: [ownerId] };
  const { id: accessTokenId } = await gm("createAccessToken", seat);
  await signIn((await gm("createSignInCode", { accessTokenId })).code);
  await pedlar("settleRequest", { campaignId, idempotencyKey: "never-arrived" });
  await gm("createWebhook", { campaignId, ...IDLE_WEBHOOK, withSecrets: true });
  const chat = await gm("createWebhook", { campaignId, ...IDLE_WEBHOOK, format: "DISCORD" });
  await gm("deleteWebhook", { webhookId: chat.webhook.id });

  const houseRules = { daysPerWeek: 10, openMarket: false };
  await gm("updateCampaign", { campaignId, houseRules });
  const months = [
    { name: "Thaw", days: 30 },
    { name: "Frostfall", days: 30, leapDays: 1 },
  ];
  await gm("setCalendar", {
    campaignId,
    months,
    leapEvery: 4,
    today: { year: 416, month: 2, day: 28 },
  });
  await gm("saveWorkshop", { campaignId, name: "The circle", costPercent: 70, magicOnly: true });
  await gm("saveMagicItem", { campaignId, item: LANTERN });
  await gm("saveMagicItem", { campaignId, item: { ...LANTERN, name: "Dud" } });
  await gm("removeMagicItem", { campaignId, name: "Dud" });

  const grant = async (to: string, item: object): Promise<string> =>
    (await gm("grantItem", { ownerId: to, item })).item.id;
  const curse = { unidentifiedAs: "Sooty lamp", gmNotes: "It never goes out", cursed: true };
  const unidentified = await grant(ownerId, { name: LANTERN.name, ...curse });
  const ring = await grant(ownerId, { name: "Ring of Protection", unidentifiedAs: "Plain band" });
  await gm("identifyItem", { itemId: ring });
  const columns = ["NAME", "QUANTITY", "VALUE"].map((role, index) => ({ number: index + 1, role }));
  await gm("importItems", { ownerId, csv: LOOT, columns });

  const terms = { location: "Dockside", pricePercent: 120, offerPercent: 40, equipment: ["GEAR"] };
  const market = { campaignId, name: "The Chandlery", open: true, buysMagic: true, ...terms };
  const shopId: string = (await gm("saveShop", { ...market, limitedGold: true })).shop.id;
  await gm("saveShop", { campaignId, name: "The back room" });
  await gm("grantGold", { ownerId: shopId, amount: "500 gp" });
  const potions = await grant(shopId, { name: "Potion of Healing", quantity: 4 });
  await pedlar("buyFromShop", { shopId, ownerId, itemId: potions, maxCost: "60 gp" });
  const candles = await pedlar("buyFromShop", { shopId, ownerId, name: "Candle", quantity: 50 });
  await pedlar("sellToShop", { shopId, itemId: candles.item.id, quantity: 10 });

  const dues = { campaignId, fromOwnerId: ownerId, toOwnerId: campaignId, everyDays: 2 };
  await pedlar("createStandingOrder", { ...dues, name: "Dues", amount: "3 gp", times: 5 });
  await gm("createStandingOrder", { ...dues, name: "A debt", amount: "2,000 gp" });
  const pension = { campaignId, name: "Pension", toOwnerId: ownerId, amount: 1, everyDays: 1 };
  const { standingOrder } = await gm("createStandingOrder", pension);
  await gm("passTime", { campaignId, days: 3, characterIds: [ownerId] });
  await gm("endStandingOrder", { standingOrderId: standingOrder.id });

  const propose = async (change: object, more = {}): Promise<string> =>
    (await pedlar("createProposal", { campaignId, changes: [change], ...more })).proposal.id;
  const reward = (amount: string) => ({ grantGold: { ownerId, amount } });
  const accepted = await propose(reward("15 gp"), { note: "For the map" });
  await gm("answerProposal", { proposalId: accepted, accept: true, note: "Well drawn" });
  await pedlar("withdrawProposal", { proposalId: await propose(reward("900 gp")) });
  const loan = { transferGold: { fromOwnerId: weaverId, toOwnerId: ownerId, amount: "8 gp" } };
  const declined = await propose(loan, { toCharacterId: weaverId });
  await weaver("answerProposal", { proposalId: declined, accept: false, note: "Not again" });
  const waiting = await propose({ grantItem: { ownerId, item: { name: "Spyglass" } } });

  return {
    pedlar: ownerId,
    shop: shopId,
    unidentifiedItem: unidentified,
    waitingProposal: waiting,
  };
}
