import type { Ids } from "../entity.js";
import { campaignOf } from "../ids.js";

/** What a `Secrecy` selects of its own rows, and of those that it inherits from. */
export const SECRET_ROW = { id: true, sequence: true, secretId: true } as const;
export const ITS_SECRET = { select: { secretId: true } } as const;

/** For a `dependsOn` whose link is inside a document, where no query can follow it. */
export function inSameCampaign(ids: Ids): { campaignId: Ids } {
  return { campaignId: { in: ids.in.flatMap((id) => campaignOf(id) ?? []) } };
}
