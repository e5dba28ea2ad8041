// A short campaign with every kind of record in it, played through the real commands.
import { createCharacter } from "../../../src/campaign/characters/commands.js";
import * as gold from "../../../src/campaign/gold/commands.js";
import { undoEvent } from "../../../src/campaign/history/commands.js";
import { giveItem, sellItem } from "../../../src/campaign/items/commands.js";
import { cancelProject, handOverProject } from "../../../src/campaign/projects/commands.js";
import { grantDowntime, logDowntime } from "../../../src/campaign/projects/downtime.js";
import { startItemProject } from "../../../src/campaign/projects/start-item.js";
import { startTrapProject, startTrapRepair } from "../../../src/campaign/projects/start-trap.js";
import { createRecipe, updateRecipe } from "../../../src/campaign/recipes/commands.js";
import { createAccessToken } from "../../../src/campaign/seats/commands.js";
import { createCampaign } from "../../../src/campaign/table/campaign-commands.js";
import { saveSpell } from "../../../src/campaign/table/spell-commands.js";
import { saveWorkshop } from "../../../src/campaign/table/workshop-commands.js";
import { createTrap, createTrapGroup } from "../../../src/campaign/traps/design-commands.js";
import { revealTrap, springTrap } from "../../../src/campaign/traps/step-commands.js";
import type { Session } from "../../../src/engine/session.js";
import { run } from "../../../src/engine/write/run.js";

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
  await run(session, createCampaign, { name: "The saga", houseRules }, { slug: campaignId });
  const character = { campaignId, ...SHEET, startingGold: "9,000 gp" };
  await run(session, createCharacter, { ...character, name: "The Weaver" }, { slug: "weaver" });
  await run(
    session,
    createCharacter,
    { ...character, name: "The Kobold", hidden: true },
    { slug: "kobold" },
  );
  const { token } = await run(session, createAccessToken, {
    campaignId,
    role: "PLAYER",
    label: "The weaver's player",
    characterIds: [weaver],
  });
  await run(session, grantDowntime, { characterIds: [weaver, kobold], days: 200 });
  await moveGold(session);
  await craft(session);
  await buildTraps(session);
  return { token };
}

async function moveGold(session: Session) {
  const notes = { memo: AWKWARD_MEMO, gameDate: "3 Frostfall", idempotencyKey: "key-of-the-hoard" };
  await run(session, gold.grantGold, { ownerId: campaignId, amount: "750 gp", ...notes });
  const characterIds = [weaver, kobold];
  await run(session, gold.splitGold, { characterIds, fromOwnerId: campaignId, amount: "101 cp" });
  await undo(
    session,
    await run(session, gold.transferGold, {
      fromOwnerId: weaver,
      toOwnerId: kobold,
      amount: "5 gp",
    }),
  );
}

async function craft(session: Session) {
  const spell = { name: "Moth Call", level: 1, school: "CONJURATION", duration: "1 hour" } as const;
  await run(session, saveSpell, { campaignId, spell }, { slug: "moths" });
  const loom = { campaignId, name: "Loom", costPercent: 50, timePercent: 100 };
  await run(session, saveWorkshop, loom, { slug: "loom" });
  await run(session, saveWorkshop, { ...loom, maxRarity: "RARE", characterIds: [weaver] });
  await run(
    session,
    createRecipe,
    { campaignId, design: SCARF, authorId: weaver },
    { slug: "recipe" },
  );
  await run(session, updateRecipe, { recipeId: "saga_recipe", design: { ...SCARF, quantity: 2 } });

  const projectId = "saga_scarves";
  await run(
    session,
    startItemProject,
    { characterId: kobold, recipeId: "saga_recipe" },
    { slug: "scarves" },
  );
  await run(session, logDowntime, { projectId, days: 1, goldSpent: "2 gp" });
  await run(session, handOverProject, { projectId, characterId: weaver });
  await undo(session, await run(session, logDowntime, { projectId, days: 1 }));
  await run(session, logDowntime, { projectId, days: 9, attune: true }, { slug: "scarf" });
  await run(session, giveItem, { itemId: "saga_scarf", characterId: kobold });
  await run(session, sellItem, { itemId: "saga_scarf", price: "300 gp" });

  const paidByParty = { characterId: weaver, payerId: campaignId, design: SCARF };
  await run(session, startItemProject, paidByParty, { slug: "dropped" });
  await run(session, cancelProject, { projectId: "saga_dropped" });
}

async function buildTraps(session: Session) {
  const lair = { campaignId, designerId: kobold, location: "The lair" };
  const needle = { ...SPEAR, name: "Needle", poison: "Greenblood oil", reset: "REPAIR" } as const;
  await run(session, createTrap, { ...lair, design: needle, armed: true }, { slug: "needle" });
  await run(session, revealTrap, { trapId: "saga_needle", revealed: true });
  await run(session, springTrap, { trapId: "saga_needle" });
  await undo(
    session,
    await run(
      session,
      startTrapRepair,
      { characterId: kobold, trapId: "saga_needle" },
      { slug: "repair" },
    ),
  );
  const parts = [SPEAR, { name: "Pit", reflexDc: 20, pit: { depthFeet: 20 } }];
  await run(
    session,
    createTrapGroup,
    { ...lair, name: "The hall", link: "DEPENDENT", parts },
    { slug: "hall" },
  );
  await run(
    session,
    startTrapProject,
    { characterId: kobold, groupId: "saga_hall" },
    { slug: "digging" },
  );
  await run(session, logDowntime, { projectId: "saga_digging", days: 1, craftCheck: 25 });
}

function undo(session: Session, { eventId = "" }) {
  return run(session, undoEvent, { eventId });
}
