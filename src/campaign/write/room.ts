// Some questions read all of a campaign's characters, recipes, traps or spells, so each has a limit.
import type { Queries } from "../../db/database.js";
import { counted } from "../../rules/wording.js";
import type { Write } from "./write.js";

const ROOM = {
  character: {
    max: 500,
    count: (tx, campaignId) => tx.character.count({ where: inUse(campaignId) }),
  },
  recipe: { max: 500, count: (tx, campaignId) => tx.recipe.count({ where: inUse(campaignId) }) },
  trap: { max: 2_000, count: (tx, campaignId) => tx.trap.count({ where: inUse(campaignId) }) },
  spell: { max: 500, count: (tx, campaignId) => tx.campaignSpell.count({ where: { campaignId } }) },
} satisfies Record<
  string,
  { max: number; count: (tx: Queries, campaignId: string) => Promise<number> }
>;

function inUse(campaignId: string): { campaignId: string; archived: false } {
  return { campaignId, archived: false };
}

/** Call after adding or bringing back a row. */
export async function requireRoom(write: Write, kind: keyof typeof ROOM): Promise<void> {
  const { max, count } = ROOM[kind];
  const message = `A campaign has at most ${counted(max, kind)} in use. Archive or remove one first.`;
  write.require((await count(write.tx, write.campaign.id)) <= max, "WRONG_STATE", message, []);
}
