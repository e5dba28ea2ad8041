import { timingSafeEqual } from "node:crypto";
import type { Database } from "../../db/database.js";
import type { AccessToken } from "../../db/models.js";
import { sha256 } from "../../documents/hashes.js";
import { AccessError } from "../errors.js";
import {
  ADMIN,
  ANONYMOUS,
  type Caller,
  expiryOf,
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
  return memberOf(await db.gather(findTokens, hash));
}

/** The caller as things now stand: a token may be reassigned, be revoked or expire during a subscription. */
export async function reidentify(db: Database, caller: KnownCaller): Promise<KnownCaller> {
  if (caller.role === "ADMIN") return caller;
  return memberOf(await db.read.accessToken.findFirst({ where: { id: caller.id } }));
}

export function known(caller: Caller): KnownCaller {
  if (caller.role !== "ANONYMOUS") return caller;
  throw unauthenticated("Campaign data needs a token.");
}

/** Requests that come together share a statement. Nothing is kept, so a revocation holds at once. */
async function findTokens(
  db: Database,
  hashes: readonly string[],
): Promise<(AccessToken | null)[]> {
  const tokens = await db.read.accessToken.findMany({
    where: { hash: { in: [...new Set(hashes)] } },
  });
  return hashes.map((hash) => tokens.find((token) => token.hash === hash) ?? null);
}

function memberOf(token: AccessToken | null): Member {
  if (!token || token.revokedAt) throw unauthenticated("This token is unknown or revoked.");
  const { id, role, label, campaignId, characterIds, expiresAt } = token;
  const member = { id, role, label, campaignId, characterIds: characterIds as string[], expiresAt };
  mustNotHaveExpired(member);
  return member;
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
