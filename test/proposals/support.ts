import type { Api } from "../support/api.js";
import { openTable } from "../support/table.js";

/** Two players with a character each: Hatter and Smith. */
export async function twoPlayers(admin: Api, options?: Parameters<typeof openTable>[1]) {
  const table = await openTable(admin, options);
  const { campaignId, characterId } = table;
  const otherId = await table.addCharacter({ name: "Smith" });
  const [player, other] = [await table.playerOf(characterId), await table.playerOf(otherId)];
  const propose = async (changes: object[], more = {}, by = player): Promise<string> =>
    (await by.must("createProposal", { campaignId, changes, ...more })).proposal.id;
  return { ...table, otherId, player, other, propose };
}

export const accept = (proposalId: string) => ({ proposalId, accept: true });
