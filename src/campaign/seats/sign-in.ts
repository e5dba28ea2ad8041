// A link carries a code that works once, so it is safe in a browser's history or a chat's log.
// Signing in swaps the code for a token of that one device.
import { randomBytes } from "node:crypto";
import type { Queries } from "../../db/database.js";
import type { Prisma } from "../../db/models.js";
import { expiryOf } from "../../engine/access/caller.js";
import { DEVICE_PREFIX, deviceHashes, deviceWith, known } from "../../engine/access/identify.js";
import { authorize } from "../../engine/access/policy.js";
import { notFound, Refusal } from "../../engine/errors.js";
import type { Session } from "../../engine/session.js";
import { problem } from "../../rules/problems.js";
import type { CreateSignInCodeInput, SignInInput } from "../../schema/seats/sign-in.js";
import { accessTokenById } from "./reads.js";

const MINUTE_MS = 60_000;
const OWN_CODE_MS = 30 * MINUTE_MS;
const INVITATION_MS = 7 * 24 * 60 * MINUTE_MS;

/** Of a seat's unused codes, and of its devices. One more takes the place of the oldest. */
const MAX_DEVICES = 20;

export interface SignInCode {
  code: string;
  expiresAt: Date;
}

export async function createSignInCode(
  session: Session,
  { accessTokenId }: CreateSignInCodeInput,
): Promise<SignInCode> {
  const caller = known(session.caller);
  if (accessTokenId != null) await mustBeInvitable(session, accessTokenId);
  const seatId = accessTokenId ?? (caller.role === "ADMIN" ? null : caller.id);
  const code = randomBytes(18).toString("base64url");
  const expiresAt = new Date(Date.now() + (accessTokenId == null ? OWN_CODE_MS : INVITATION_MS));
  await session.db.write(async (tx) => {
    const hash = hashOf(session, code, seatId);
    await tx.device.createMany({ data: { hash, seatId, codeExpiresAt: expiresAt } });
    await dropOldest(tx, { seatId, codeExpiresAt: { not: null } });
  });
  return { code, expiresAt };
}

export async function signIn(session: Session, { code }: SignInInput): Promise<{ token: string }> {
  await session.countSignIn?.();
  const { db, adminToken } = session;
  const now = new Date();
  const isLive = { revokedAt: null, OR: [{ expiresAt: null }, { expiresAt: { gt: now } }] };
  const unknown = new Refusal([problem("token.unknownCode", {}, ["code"])]);
  const device = await db.read.device.findFirst({
    where: {
      AND: [
        deviceWith(deviceHashes(code.trim(), adminToken?.())),
        { OR: [{ seatId: null }, { seat: isLive }] },
      ],
      codeExpiresAt: { gt: now },
    },
  });
  if (!device) throw unknown;

  const { hash, seatId } = device;
  const token = DEVICE_PREFIX + randomBytes(32).toString("base64url");
  await db.write(async (tx) => {
    const data = { hash: hashOf(session, token, seatId), codeExpiresAt: null, createdAt: now };
    // Of two who send one code at once, only the first finds it.
    if ((await tx.device.updateMany({ where: { hash }, data })).count === 0) throw unknown;
    await dropOldest(tx, { seatId, codeExpiresAt: null });
  });
  return { token };
}

/** Ends the caller's token if signing in gave it. Any other is the seat's own, which only the GM ends. */
export async function signOut({ db, token = "", adminToken }: Session): Promise<void> {
  const where = deviceWith(deviceHashes(token, adminToken?.()));
  await db.write((tx) => tx.device.deleteMany({ where }));
}

function hashOf({ adminToken }: Session, secret: string, seatId: string | null): string {
  return deviceHashes(secret, adminToken?.())[seatId === null ? "admin" : "seat"];
}

async function mustBeInvitable(session: Session, id: string): Promise<void> {
  const own = expiryOf(authorize(session.caller, "GM", "make a link for a seat"));
  const path = ["accessTokenId"];
  const [seat] = await accessTokenById(session, [id], undefined);
  if (!seat) throw new Refusal([notFound(path)]);
  const { revokedAt, expiresAt } = seat;
  if (revokedAt) throw new Refusal([problem("token.revoked", seat, path)]);
  if (expiresAt && expiresAt <= new Date())
    throw new Refusal([problem("token.expired", seat, path)]);
  // A guest GM could otherwise stay for good, in another's seat.
  if (own && (!expiresAt || expiresAt > own)) {
    throw new Refusal([problem("token.outlastsOwn", { expiresAt: own.toISOString() }, path)]);
  }
}

async function dropOldest(tx: Queries, where: Prisma.DeviceWhereInput): Promise<void> {
  const extra = await tx.device.findMany({
    where,
    orderBy: { createdAt: "desc" },
    skip: MAX_DEVICES,
  });
  if (extra.length > 0)
    await tx.device.deleteMany({ where: { hash: { in: extra.map(({ hash }) => hash) } } });
}
