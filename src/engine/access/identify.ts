import { createHmac, timingSafeEqual } from "node:crypto";
import type { Database } from "../../db/database.js";
import type { AccessToken, Prisma } from "../../db/models.js";
import { selectByKeys } from "../../db/select.js";
import { sha256 } from "../../documents/hashes.js";
import { AccessError } from "../errors.js";
import type { Session } from "../session.js";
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

/** The tokens that signing in gives start so. */
export const DEVICE_PREFIX = "fbd_";

export async function identify(
  { db, adminToken }: Pick<Session, "db" | "adminToken">,
  token: string | undefined,
): Promise<Caller> {
  if (token === undefined) return ANONYMOUS;
  const [hash, admins] = [sha256(token), adminToken?.()];
  if (admins && timingSafeEqual(Buffer.from(hash), Buffer.from(sha256(admins)))) return ADMIN;
  if (!token.startsWith(DEVICE_PREFIX)) return memberOf(await db.gather(findTokens, hash));

  const device = await db.gather(findDevices, deviceHashes(token, admins));
  return device?.seatId === null ? ADMIN : memberOf(device?.seat ?? null);
}

/** The caller as things now stand: a token may be reassigned, be revoked or expire during a subscription. */
export async function reidentify(session: Session): Promise<KnownCaller> {
  return known(
    session.token === undefined ? session.caller : await identify(session, session.token),
  );
}

/** What a code or a device's token is stored as, if it is a seat's and if it is the admin's. */
export interface DeviceHashes {
  seat: string;
  admin: string;
}

/** The admin's depends on the admin token, so replacing that signs all the admin's devices out. */
export function deviceHashes(secret: string, adminToken = ""): DeviceHashes {
  return {
    seat: sha256(secret),
    admin: createHmac("sha256", adminToken).update(secret).digest("hex"),
  };
}

export function deviceWith({ seat, admin }: DeviceHashes): Prisma.DeviceWhereInput {
  return {
    OR: [
      { hash: seat, seatId: { not: null } },
      { hash: admin, seatId: null },
    ],
  };
}

async function findDevices(
  db: Database,
  wanted: readonly DeviceHashes[],
): Promise<({ seatId: string | null; seat: AccessToken | null } | null)[]> {
  const devices = await db.read.device.findMany({
    where: {
      hash: { in: wanted.flatMap(({ seat, admin }) => [seat, admin]) },
      codeExpiresAt: null,
    },
    include: { seat: true },
  });
  return wanted.map(
    ({ seat, admin }) =>
      devices.find(({ hash, seatId }) => hash === (seatId === null ? admin : seat)) ?? null,
  );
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
  const tokens = await selectByKeys<AccessToken>(db.read, "accessToken", [...new Set(hashes)], {
    by: "hash",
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
