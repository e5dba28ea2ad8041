// The pinned campaign's loot, downtime and corrections. Its own two characters do it all, so that
// the work which the tests go on from stays open.
import { beyondFile } from "../../interchange/beyond/characters.js";

type Run = (mutation: string, input: object) => Promise<any>;

const CLOAK = {
  name: "Griffon cloak",
  base: { name: "Cloak", kind: "CLOTHING" },
  spells: [{ name: "Feather Fall", usage: "ONCE_PER_DAY" }],
};
const LEDGER = "Date;Note;In;Out\n1 Thaw;Wages;120;\n2 Thaw;Rent;;20\n";

export async function playThingsAndTime(gm: Run, campaignId: string) {
  const listedItems = [{ name: "Bag of Holding", cost: "450 gp", days: 12 }];
  const houseRules = { itemTables: { listedItems }, maxAssistants: 2 };
  await gm("updateCampaign", { campaignId, houseRules, externalId: "loft", metadata: { hue: 7 } });
  const months = ["Thaw", "Frostfall"].map((name) => ({ name, days: 30 }));
  await gm("setCalendar", { campaignId, months, today: { year: 412, month: 2, day: 25 } });
  const expiresAt = "2999-01-01T00:00:00Z";
  await gm("createAccessToken", { campaignId, role: "OBSERVER", label: "A screen", expiresAt });

  const tailorId = (await gm("importBeyondCharacter", { campaignId, json: beyondFile() })).character
    .id;
  const apprentice = {
    name: "The Apprentice",
    classes: [{ name: "Rogue", level: 5 }],
    abilities: { dexterity: 18 },
    proficiencies: [{ tool: "WEAVERS_TOOLS" }],
  };
  const apprenticeId = (await gm("createCharacter", { campaignId, ...apprentice })).character.id;
  await gm("updateCharacter", {
    characterId: tailorId,
    spells: ["Feather Fall"],
    attunementSlots: 4,
  });
  await gm("importLedger", { ownerId: apprenticeId, csv: LEDGER });
  const count = await gm("adjustBalance", {
    ownerId: tailorId,
    balance: "2,000 gp",
    memo: "Cuont",
  });
  await gm("amendEvent", { eventId: count.event.id, newMemo: "Count" });
  const workshop = { campaignId, costPercent: 80, timePercent: 90, characterIds: [tailorId] };
  await gm("saveWorkshop", { ...workshop, name: "The guildhall", maxRarity: "RARE" });
  await gm("saveWorkshop", { ...workshop, name: "The shed" });
  await gm("removeWorkshop", { campaignId, name: "The shed" });

  const grant = async (ownerId: string, item: object): Promise<string> =>
    (await gm("grantItem", { ownerId, item })).item.id;
  const wand = await grant(tailorId, { name: "Wand of Magic Missiles" });
  await gm("useItem", { itemId: wand, count: 5 });
  await gm("rechargeItem", { itemId: wand, roll: 2 });
  await gm("updateItem", { itemId: wand, notes: "Hums", value: "400 gp", metadata: { slot: 1 } });
  const daggers = await gm("buyItem", { ownerId: tailorId, item: { name: "Dagger", quantity: 5 } });
  await gm("giveItem", { itemId: daggers.item.id, toOwnerId: campaignId, quantity: 2 });
  const feathers = await grant(campaignId, { name: "Griffon feather", quantity: 3, value: "9 gp" });

  const commission = await gm("startItemProject", {
    characterId: tailorId,
    design: {
      ...CLOAK,
      ingredients: [{ name: "Griffon feather", quantity: 2 }],
      savedWorkshop: "The guildhall",
    },
    supplies: [{ itemId: feathers, quantity: 2 }],
    payerId: campaignId,
    forOwnerId: apprenticeId,
    fee: "10 gp",
  });
  const begun = {
    characterId: tailorId,
    design: { ...CLOAK, quantity: 9 },
    daysDone: 1,
    alreadyPaid: true,
  };
  const projectId = (await gm("startItemProject", begun)).project.id;
  await gm("joinProject", { projectId: commission.project.id, characterId: apprenticeId });
  await gm("leaveProject", { projectId: commission.project.id, characterId: apprenticeId });
  await gm("joinProject", { projectId, characterId: apprenticeId });

  const job = { characterId: apprenticeId, name: "Mending sails", days: 3, incomePerDay: "1 gp" };
  const changes = [
    { startActivity: job },
    { planDowntime: { characterId: apprenticeId, projectIds: ["$0", projectId] } },
  ];
  await gm("applyChanges", { campaignId, changes });
  const projectIds = [commission.project.id, projectId];
  await gm("planDowntime", { characterId: tailorId, projectIds, lifestyle: "MODEST" });
  const lessons = { name: "Lessons", days: 250, costPerDay: "1 gp", trains: "SMITHS_TOOLS" };
  await gm("startActivity", { characterId: tailorId, ...lessons });
  const characterIds = [tailorId, apprenticeId];
  await gm("passTime", { campaignId, days: 7, characterIds });
  await gm("grantDowntime", { characterIds, days: 4 });
  await gm("spendDowntime", { characterId: apprenticeId, days: 2, goldSpent: "3 sp" });
}
