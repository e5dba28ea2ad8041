// A short campaign with every kind of record in it, played through the real commands.
import { createCampaign } from "../../../src/campaign/commands/campaigns.js";
import { createCharacter } from "../../../src/campaign/commands/characters.js";
import { grantDowntime, logDowntime } from "../../../src/campaign/commands/downtime.js";
import * as gold from "../../../src/campaign/commands/gold.js";
import { giveItem, sellItem } from "../../../src/campaign/commands/items.js";
import { cancelProject, handOverProject } from "../../../src/campaign/commands/projects.js";
import { createRecipe, updateRecipe } from "../../../src/campaign/commands/recipes.js";
import { saveSpell } from "../../../src/campaign/commands/spells.js";
import { startItemProject } from "../../../src/campaign/commands/start-item.js";
import { startTrapProject, startTrapRepair } from "../../../src/campaign/commands/start-trap.js";
import { createAccessToken } from "../../../src/campaign/commands/tokens.js";
import { createTrap, createTrapGroup } from "../../../src/campaign/commands/trap-designs.js";
import { revealTrap, springTrap } from "../../../src/campaign/commands/trap-steps.js";
import { undoEvent } from "../../../src/campaign/commands/undo.js";
import type { Session } from "../../../src/campaign/session.js";

/** Holds what looks like an id, and what careless readers of JSON lose. */
export const AWKWARD_MEMO = 'For saga_weaver: "Zoë" 🐉 \\ a\uFEFFb\u2028c\r\nd';

const campaignId = "saga";
const [weaver, kobold] = ["saga_weaver", "saga_kobold"];

const SHEET = {
  classes: [{ name: "Rogue", level: 9 }],
  abilities: { dexterity: 18 },
  proficiencies: [
    { tool: "WEAVERS_TOOLS" as const, expertise: true },
    { tool: "TINKERS_TOOLS" as const, expertise: true },
  ],
  spells: ["Feather Fall", "Moth Call"],
};
const SCARF = {
  name: "Drifting scarf",
  base: { name: "Scarf", kind: "CLOTHING" },
  spells: [{ name: "Feather Fall", usage: "ONCE_PER_DAY" }],
} as const;
const SPEAR = { name: "Spear", attack: { kind: "MELEE", bonus: 10 }, damage: "2d6" } as const;

/** Its ids are fixed: `saga`, `saga_weaver` and so on. */
export async function playSaga(session: Session) {
  const houseRules = { downtimeMode: "BANKED", cancelRefundPercent: 50 } as const;
  await createCampaign(session, { name: "The saga", houseRules }, campaignId);
  const character = { campaignId, ...SHEET, startingGold: "9,000 gp" };
  await createCharacter(session, { ...character, name: "The Weaver" }, "weaver");
  await createCharacter(session, { ...character, name: "The Kobold", hidden: true }, "kobold");
  const { token } = await createAccessToken(session, {
    campaignId,
    role: "PLAYER",
    label: "The weaver's player",
    characterIds: [weaver],
  });
  await grantDowntime(session, { characterIds: [weaver, kobold], days: 200 });
  await moveGold(session);
  await craft(session);
  await buildTraps(session);
  return { token };
}

async function moveGold(session: Session) {
  const notes = { memo: AWKWARD_MEMO, gameDate: "3 Frostfall", idempotencyKey: "key-of-the-hoard" };
  await gold.grantGold(session, { ownerId: campaignId, amount: "750 gp", ...notes });
  const characterIds = [weaver, kobold];
  await gold.splitGold(session, { characterIds, fromOwnerId: campaignId, amount: "101 cp" });
  await undoEvent(
    session,
    await gold.transferGold(session, { fromOwnerId: weaver, toOwnerId: kobold, amount: "5 gp" }),
  );
}

async function craft(session: Session) {
  const spell = { name: "Moth Call", level: 1, school: "CONJURATION", duration: "1 hour" } as const;
  await saveSpell(session, { campaignId, spell }, "moths");
  await createRecipe(session, { campaignId, design: SCARF, authorId: weaver }, "recipe");
  await updateRecipe(session, { recipeId: "saga_recipe", design: { ...SCARF, quantity: 2 } });

  const projectId = "saga_scarves";
  await startItemProject(session, { characterId: kobold, recipeId: "saga_recipe" }, "scarves");
  await logDowntime(session, { projectId, days: 1, goldSpent: "2 gp" });
  await handOverProject(session, { projectId, characterId: weaver });
  await undoEvent(session, await logDowntime(session, { projectId, days: 1 }));
  await logDowntime(session, { projectId, days: 9, attune: true }, "scarf");
  await giveItem(session, { itemId: "saga_scarf", characterId: kobold });
  await sellItem(session, { itemId: "saga_scarf", price: "300 gp" });

  const paidByParty = { characterId: weaver, payerId: campaignId, design: SCARF };
  await startItemProject(session, paidByParty, "dropped");
  await cancelProject(session, { projectId: "saga_dropped" });
}

async function buildTraps(session: Session) {
  const lair = { campaignId, designerId: kobold, location: "The lair" };
  const needle = { ...SPEAR, name: "Needle", poison: "Greenblood oil", reset: "REPAIR" } as const;
  await createTrap(session, { ...lair, design: needle, armed: true }, "needle");
  await revealTrap(session, { trapId: "saga_needle", revealed: true });
  await springTrap(session, { trapId: "saga_needle" });
  await undoEvent(
    session,
    await startTrapRepair(session, { characterId: kobold, trapId: "saga_needle" }, "repair"),
  );
  const parts = [SPEAR, { name: "Pit", reflexDc: 20, pit: { depthFeet: 20 } }];
  await createTrapGroup(session, { ...lair, name: "The hall", link: "DEPENDENT", parts }, "hall");
  await startTrapProject(session, { characterId: kobold, groupId: "saga_hall" }, "digging");
  await logDowntime(session, { projectId: "saga_digging", days: 1, craftCheck: 25 });
}
