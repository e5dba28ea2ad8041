import { timingSafeEqual } from "node:crypto";
import type { Database } from "../../db/database.js";
import { AccessError } from "../errors.js";
import { sha256 } from "../hashes.js";
import {
  ADMIN,
  ANONYMOUS,
  expiryOf,
  type Caller,
  type KnownCaller,
  type Member,
} from "./caller.js";

const WHERE_TO_GET_ONE =
  "Send `Authorization: Bearer <token>`. The server names the admin token at start-up, " +
  "and a GM makes others with createAccessToken.";

export async function identify(
  db: Database,
  adminToken: string,
  presented: string | undefined,
): Promise<Caller> {
  if (presented === undefined) return ANONYMOUS;
  const hash = sha256(presented);
  if (timingSafeEqual(Buffer.from(hash), Buffer.from(sha256(adminToken)))) return ADMIN;
  return findMember(db, { hash });
}

/** The caller as things now stand: a token may be reassigned, be revoked or expire during a subscription. */
export async function reidentify(db: Database, caller: KnownCaller): Promise<KnownCaller> {
  return caller.role === "ADMIN" ? caller : findMember(db, { id: caller.id });
}

export function known(caller: Caller): KnownCaller {
  if (caller.role !== "ANONYMOUS") return caller;
  throw unauthenticated("Campaign data needs a token.");
}

async function findMember(db: Database, token: { hash: string } | { id: string }): Promise<Member> {
  const member = await db.read.accessToken.findFirst({
    where: { ...token, revokedAt: null },
    select: {
      id: true,
      role: true,
      label: true,
      campaignId: true,
      characterIds: true,
      expiresAt: true,
    },
  });
  if (!member) throw unauthenticated("This token is unknown or revoked.");
  const caller = { ...member, characterIds: member.characterIds as string[] };
  mustNotHaveExpired(caller);
  return caller;
}

export function mustNotHaveExpired(caller: KnownCaller): void {
  const expiresAt = expiryOf(caller);
  if (expiresAt && expiresAt <= new Date()) {
    throw unauthenticated(`This token expired at ${expiresAt.toISOString()}.`);
  }
}

function unauthenticated(cause: string): AccessError {
  return new AccessError("UNAUTHENTICATED", `${cause} ${WHERE_TO_GET_ONE}`);
}
