import type { Queries } from "../../db/database.js";
import type * as rows from "../../db/models.js";
import { authorize } from "../../engine/access/policy.js";
import { type BatchRead, byId } from "../../engine/reads/by-key.js";
import { paged } from "../../engine/reads/lists.js";
import type { PageOrder } from "../../engine/reads/order.js";

function forGm<Value, Args>(read: BatchRead<Value, Args>): BatchRead<Value, Args> {
  return (session, keys, args) => {
    authorize(session.caller, "GM", "list access tokens");
    return read(session, keys, args);
  };
}

async function readTokens(
  db: Queries,
  query: { where: object } & Partial<PageOrder>,
): Promise<AccessToken[]> {
  return (await db.accessToken.findMany({ ...query, omit: { hash: true } })).map(toAccessToken);
}

export const accessTokenById = forGm(byId((db, id) => readTokens(db, { where: { id } })));

export const accessTokensOfCampaign = forGm(
  paged({
    table: "accessToken",
    parent: "campaignId",
    direction: "asc",
    where: () => ({}),
    read: readTokens,
  }),
);

export type AccessToken = Omit<rows.AccessToken, "hash" | "characterIds"> & {
  characterIds: string[];
};

export function toAccessToken(row: Omit<rows.AccessToken, "hash">): AccessToken {
  return { ...row, characterIds: row.characterIds as string[] };
}
