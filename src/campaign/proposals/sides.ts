// The two sides of a proposal, with the rights that they have at this moment.
import type * as rows from "../../db/models.js";
import { ADMIN, type KnownCaller, type Member } from "../../engine/access/caller.js";
import { isGm } from "../../engine/access/policy.js";
import type { Write } from "../../engine/write/write.js";
import { problem } from "../../rules/problems.js";

export interface Sides {
  proposer: KnownCaller;
  asked: KnownCaller;
}

/** The admin has no seat. */
export function seatOf(caller: KnownCaller): string | null {
  return caller.role === "ADMIN" ? null : caller.id;
}

/** Stands for whoever will answer: the GM, or a player with only the character that is asked. */
export function whoIsAsked(write: Write, toId: string | null): KnownCaller {
  return toId === null ? ADMIN : playerOf(write, [toId]);
}

/** Whether it is `whoIsAsked`'s player, who has no seat. */
export function isStandIn(caller: KnownCaller): boolean {
  return seatOf(caller) === "";
}

/** A seat that was revoked, has expired or was left behind by an archive has no rights to lend. */
export async function sidesOf(
  write: Write,
  proposal: rows.Proposal,
  asked: KnownCaller,
): Promise<Sides> {
  const { seatId, toId } = proposal;
  const seat = seatId === null ? ADMIN : await findSeat(write, seatId);
  if (!seat && !isGm(asked)) write.refuse(problem("proposal.seatGone", proposal, ["proposalId"]));
  // An offer that the GM both makes and accepts is still worked out as the player would see it.
  const isOwnOffer = seat !== null && isGm(seat) && isGm(asked);
  return {
    proposer: seat ?? playerOf(write, []),
    asked: isOwnOffer ? whoIsAsked(write, toId) : asked,
  };
}

async function findSeat({ tx }: Write, id: string): Promise<Member | null> {
  const token = await tx.accessToken.findUnique({ where: { id } });
  if (!token || token.revokedAt || (token.expiresAt && token.expiresAt <= new Date())) return null;
  const { role, label, campaignId, characterIds, expiresAt } = token;
  return { id, role, label, campaignId, characterIds: characterIds as string[], expiresAt };
}

function playerOf({ campaign }: Write, characterIds: string[]): Member {
  return {
    role: "PLAYER",
    id: "",
    label: "",
    campaignId: campaign.id,
    characterIds,
    expiresAt: null,
  };
}
