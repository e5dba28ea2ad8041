// A small campaign for the tour and the manual. Its ids are fixed, so their examples run as they stand.
import type { Database, Queries } from "../db/database.js";
import { isUniqueViolation } from "../db/errors.js";
import type { Session } from "../engine/session.js";
import { run } from "../engine/write/run.js";
import type { CreateCharacterInput } from "../schema/characters/character.js";
import { createCharacter } from "./characters/commands.js";
import { grantGold } from "./gold/commands.js";
import { grantItem } from "./items/new-items.js";
import { logDowntime } from "./projects/downtime.js";
import { startItemProject } from "./projects/start-item.js";
import { createRecipe } from "./recipes/commands.js";
import { createCampaign } from "./table/campaign-commands.js";
import { createTrap } from "./traps/design-commands.js";

export const SAMPLE_CAMPAIGN_ID = "sample";
const campaignId = SAMPLE_CAMPAIGN_ID;

const PARTY: Record<string, Omit<CreateCharacterInput, "campaignId">> = {
  weaver: {
    name: "The Weaver",
    classes: [{ name: "Rogue", level: 5 }],
    abilities: { dexterity: 16, intelligence: 12 },
    proficiencies: [
      { tool: "WEAVERS_TOOLS", expertise: true },
      { tool: "THIEVES_TOOLS", expertise: true },
    ],
    spells: ["Disguise Self", "Feather Fall", "Minor Illusion", "Invisibility"],
    startingGold: "2,000 gp",
  },
  evoker: {
    name: "The Evoker",
    classes: [{ name: "Wizard", level: 9 }],
    abilities: { dexterity: 14, intelligence: 20 },
    proficiencies: [{ tool: "ARCANA" }, { tool: "JEWELERS_TOOLS" }],
    wizardSchool: "EVOCATION",
    spells: ["Light", "Magic Missile", "Shield", "Scorching Ray", "Fireball", "Fly"],
    startingGold: "4,200 gp",
  },
  smith: {
    name: "The Smith",
    classes: [{ name: "Cleric", level: 6 }],
    abilities: { strength: 16, wisdom: 18 },
    proficiencies: [{ tool: "SMITHS_TOOLS" }, { tool: "HERBALISM_KIT" }],
    spells: ["Bless", "Cure Wounds", "Magic Weapon"],
    startingGold: "612 gp 7 sp 3 cp",
  },
  kobold: {
    name: "The Kobold",
    classes: [{ name: "Rogue", level: 7 }],
    abilities: { dexterity: 18 },
    proficiencies: [{ tool: "TINKERS_TOOLS", expertise: true }],
    startingGold: "5,000 gp",
    hidden: true,
  },
};

const HOARD = {
  rubies: { name: "Ruby", quantity: 3, value: "100 gp" },
  scales: { name: "Red dragon scale", quantity: 2 },
  scroll: { name: "Scroll of Burning Hands" },
  missiles: { name: "Wand of Magic Missiles" },
};

/** Does nothing unless the database has no campaign. The sample arrives whole or not at all. */
export async function seedSample(session: Session): Promise<void> {
  if (await session.db.read.campaign.findFirst({ select: { id: true } })) return;
  try {
    await session.db.write((tx) => play({ ...session, db: within(tx, session.db) }));
  } catch (error) {
    // Another server, starting at the same moment, was first.
    if (!isUniqueViolation(error)) throw error;
  }
}

/** Every write joins `tx`. One that waited for a transaction of its own would wait for ever. */
function within(tx: Queries, db: Database): Database {
  const joined: Database = {
    ...db,
    write: (work) => work(tx),
    async gather(work, input) {
      const [output] = await work(joined, [input]);
      if (output instanceof Error) throw output;
      return output as never;
    },
  };
  return joined;
}

async function play(session: Session): Promise<void> {
  await run(
    session,
    createCampaign,
    { name: "Sample campaign (safe to delete)" },
    { slug: campaignId },
  );
  for (const [slug, character] of Object.entries(PARTY)) {
    await run(session, createCharacter, { campaignId, ...character }, { slug });
  }
  await run(session, grantGold, {
    ownerId: campaignId,
    amount: "750 gp",
    memo: "The bandits' hoard",
  });
  await fillStash(session);
  await stockWorkshop(session);
  await trapLair(session);
}

async function fillStash(session: Session): Promise<void> {
  for (const [slug, item] of Object.entries(HOARD)) {
    await run(
      session,
      grantItem,
      { ownerId: campaignId, item, memo: "The dragon's hoard" },
      { slug },
    );
  }
}

async function stockWorkshop(session: Session): Promise<void> {
  const potion = {
    name: "Healing draught",
    base: { name: "Water", kind: "POTION" },
    spells: [{ name: "Cure Wounds" }],
  } as const;
  await run(session, createRecipe, { campaignId, design: potion }, { slug: "draught" });
  await run(
    session,
    startItemProject,
    { characterId: "sample_smith", recipeId: "sample_draught" },
    { slug: "brewing" },
  );
  await run(session, logDowntime, { projectId: "sample_brewing", days: 1 }, { slug: "potion" });
  const wand = {
    name: "Wand of Cinders",
    base: { name: "Wand", kind: "WAND" },
    chargePool: "TEN",
    spells: [
      { name: "Magic Missile", usage: "CHARGES" },
      { name: "Fireball", usage: "CHARGES" },
    ],
  } as const;
  await run(
    session,
    startItemProject,
    { characterId: "sample_evoker", design: wand },
    { slug: "wand" },
  );
  await run(session, logDowntime, {
    projectId: "sample_wand",
    days: 10,
    goldSpent: "10 gp",
    memo: "Two weeks at the inn",
  });
}

async function trapLair(session: Session): Promise<void> {
  const lair = { campaignId, designerId: "sample_kobold" };
  const pit = { name: "Spiked pit", reflexDc: 20, pit: { depthFeet: 40, spikes: true } };
  await run(
    session,
    createTrap,
    { ...lair, design: pit, location: "The lair's front door", armed: true },
    { slug: "pit" },
  );
  const blade = {
    name: "Wall blade",
    attack: { kind: "MELEE", bonus: 10 },
    damage: "2d6",
    complexity: "MODERATE",
  } as const;
  await run(
    session,
    createTrap,
    { ...lair, design: blade, location: "The corridor to the hoard" },
    { slug: "blade" },
  );
}
