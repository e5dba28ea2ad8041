import { randomBytes } from "node:crypto";
import type * as rows from "../../db/models.js";
import { sha256 } from "../../documents/hashes.js";
import { time } from "../../documents/values.js";
import { expiryOf } from "../../engine/access/caller.js";
import type { EventKind } from "../../engine/event-kinds.js";
import { command } from "../../engine/write/command.js";
import { mustFind } from "../../engine/write/find.js";
import { requireVersion } from "../../engine/write/versions.js";
import type { Write } from "../../engine/write/write.js";
import { problem } from "../../rules/problems.js";
import { nameText } from "../../rules/validation.js";
import type {
  AccessTokenInput,
  CreateAccessTokenInput,
  UpdateAccessTokenInput,
} from "../../schema/seats/tokens.js";
import { findCharacters } from "../characters/find.js";

const labelSchema = nameText();

const AS_ROLE = { GM: "a GM", PLAYER: "a player", OBSERVER: "an observer" };

const NEXT = { increment: 1 };

export const createAccessToken = command({
  name: "createAccessToken",
  role: "GM",
  campaign: "campaignId",
  worksWhenArchived: true,
  shownOnce: "token",
  async apply(write, { role, characterIds, ...input }: CreateAccessTokenInput) {
    await checkCharacters(write, role, characterIds);
    const label = write.valid(labelSchema, input.label, ["label"]);
    const expiresAt = checkExpiry(write, input.expiresAt ?? expiryOf(write.caller));
    const token = newToken();
    const { id } = await write.tx.accessToken.create({
      data: { ...write.batch.newRow(), hash: sha256(token), role, label, characterIds, expiresAt },
    });
    return {
      ...record(write, "TOKEN_CREATED", id, `${label} was given a seat, as ${AS_ROLE[role]}.`),
      token,
    };
  },
});

export const updateAccessToken = command({
  name: "updateAccessToken",
  role: "GM",
  campaign: "accessTokenId",
  worksWhenArchived: true,
  async apply(write, input: UpdateAccessTokenInput) {
    const { id, role, ...old } = await findLiveToken(write, input.accessTokenId);
    requireVersion(write, { name: `The seat "${old.label}"`, version: old.version }, input);
    const characterIds = input.characterIds ?? undefined;
    if (characterIds) await checkCharacters(write, role, characterIds);
    const label = write.valid(labelSchema, input.label ?? old.label, ["label"]);
    const expiresAt =
      input.expiresAt === undefined ? undefined : checkExpiry(write, input.expiresAt);
    await write.tx.accessToken.updateMany({
      where: { id },
      data: { label, characterIds, expiresAt, version: NEXT },
    });
    if (input.signOutDevices) {
      // The seat's first token may be on the lost device too, so it becomes one that nobody has.
      await write.tx.accessToken.updateMany({ where: { id }, data: { hash: sha256(newToken()) } });
      await write.tx.device.deleteMany({ where: { seatId: id } });
    }
    const deed = input.signOutDevices ? "signed out everywhere" : "changed";
    return record(write, "TOKEN_UPDATED", id, `A seat was ${deed}: ${label}.`);
  },
});

export const revokeAccessToken = command({
  name: "revokeAccessToken",
  role: "GM",
  campaign: "accessTokenId",
  worksWhenArchived: true,
  async apply(write, input: AccessTokenInput) {
    const { id, label } = await findLiveToken(write, input.accessTokenId);
    await write.tx.accessToken.updateMany({
      where: { id },
      data: { revokedAt: new Date(), version: NEXT },
    });
    return record(write, "TOKEN_REVOKED", id, `A seat was revoked: ${label}.`);
  },
});

/** A player acts for the characters that they create. */
export async function addToOwnToken(
  { tx, caller, batch }: Write,
  characterId: string,
): Promise<void> {
  if (caller.role !== "PLAYER") return;
  // A proposal's seat may have no token.
  const token = await tx.accessToken.findUnique({ where: { id: caller.id } });
  const characterIds = token?.characterIds ?? [];
  await tx.accessToken.updateMany({
    where: { id: caller.id },
    data: { characterIds: [...(characterIds as string[]), characterId], version: NEXT },
  });
  batch.caller = { ...caller, characterIds: [...caller.characterIds, characterId] };
}

function newToken(): string {
  return `fb_${randomBytes(32).toString("base64url")}`;
}

async function findLiveToken(write: Write, id: string): Promise<rows.AccessToken> {
  const path = ["accessTokenId"];
  const token = await mustFind(write, id, path, () =>
    write.tx.accessToken.findUnique({ where: { id } }),
  );
  write.require(token.revokedAt === null, "token.revoked", token, path);
  return token;
}

async function checkCharacters(
  write: Write,
  role: rows.Role,
  characterIds: string[],
): Promise<void> {
  write.require(role === "PLAYER" || characterIds.length === 0, "token.notAPlayers", {}, [
    "characterIds",
  ]);
  await findCharacters(write, characterIds);
}

/** A guest GM could otherwise stay for good, by making or extending a token. */
function checkExpiry(write: Write, expiresAt: Date | null): Date | null {
  const path = ["expiresAt"];
  const own = expiryOf(write.caller);
  if (expiresAt) write.valid(time, expiresAt.toISOString(), path);
  write.require(!expiresAt || expiresAt > new Date(), "token.expiryPassed", {}, path);
  if (own && (!expiresAt || expiresAt > own)) {
    write.report(problem("token.outlastsOwn", { expiresAt: own.toISOString() }, path));
  }
  return expiresAt;
}

function record(
  write: Write,
  kind: EventKind,
  accessTokenId: string,
  summary: string,
): { accessTokenId: string } {
  write.record(kind, summary, { audience: "GM" });
  return { accessTokenId };
}
