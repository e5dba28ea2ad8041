// What each caller may see, as filters that every read adds to its query. A secret row is never
// loaded, so it is exactly as if it did not exist.
import type { Prisma } from "../../db/models.js";
import type { Caller, Member } from "./caller.js";
import { known } from "./identify.js";

export interface Visibility {
  campaign: Prisma.CampaignWhereInput;
  character: Prisma.CharacterWhereInput;
  purse: Prisma.PurseWhereInput;
  event: Prisma.EventWhereInput;
  project: Prisma.ProjectWhereInput;
  item: Prisma.ItemWhereInput;
  recipe: Prisma.RecipeWhereInput;
  /** Its name, place and status. */
  trap: Prisma.TrapWhereInput;
  /** Its design and numbers too. */
  trapInFull: Prisma.TrapWhereInput;
  trapGroup: Prisma.TrapGroupWhereInput;
}

interface Within {
  NOT?: { campaignId: { not: string } };
}

export function visibleTo(caller: Caller): Visibility {
  const asker = known(caller);
  if (asker.role === "ADMIN") return everything({}, {});
  // A double negative, which no index serves. Given `campaignId = ?` beside a list of ids, SQLite
  // would rather walk all of the campaign's rows than look the ids up.
  const within = { NOT: { campaignId: { not: asker.campaignId } } };
  if (asker.role === "GM") return everything({ id: asker.campaignId }, within);
  return visibleToPlayer(asker, within);
}

function everything(campaign: { id?: string }, within: Within): Visibility {
  return {
    campaign,
    character: within,
    purse: within,
    event: within,
    project: within,
    item: within,
    recipe: within,
    trap: within,
    trapInFull: within,
    trapGroup: within,
  };
}

function visibleToPlayer({ campaignId, characterIds }: Member, within: Within): Visibility {
  const own = { in: characterIds };
  const character = { ...within, OR: [{ hidden: false }, { id: own }] };
  const purse = { ...within, OR: [{ characterId: null }, { character }] };
  const recipe = { ...within, OR: [{ authorId: null }, { author: character }] };
  const workedOn: Prisma.ProjectWhereInput = {
    // Work that was given up or undone shows nothing, since the GM may then redesign the trap.
    status: { notIn: ["CANCELLED", "VOIDED"] },
    OR: [{ crafterId: own }, { logs: { some: { characterId: own, event: { undoneBy: null } } } }],
  };
  const trapInFull = {
    ...within,
    // Without `not: null` a trap with no designer compares as SQL's unknown, which `every` lets by.
    OR: [{ designerId: { not: null, ...own } }, { projects: { some: { project: workedOn } } }],
  };
  const project = { ...within, crafter: character, traps: { every: { trap: trapInFull } } };
  const effect: Prisma.EffectWhereInput = {
    OR: [
      { character },
      { project },
      { recipe },
      { trap: trapInFull },
      { trap: { revealed: true }, event: { audience: "ONLOOKERS" } },
      // An event on an item also touches its holder, who decides.
      { itemId: { not: null } },
    ],
  };
  return {
    campaign: { id: campaignId },
    character,
    purse,
    event: {
      ...within,
      audience: { not: "GM" },
      entries: { every: { OR: [{ ownerId: null }, { purse }] } },
      effects: { every: effect },
    },
    project,
    item: { ...within, holder: character },
    recipe,
    trap: { ...within, OR: [{ revealed: true }, trapInFull] },
    trapInFull,
    trapGroup: { ...within, parts: { every: trapInFull } },
  };
}
