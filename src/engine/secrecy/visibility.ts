// What each caller may see, as a filter that every read adds to its query. So a secret row is
// exactly as if it did not exist. `secrets.ts` keeps the `secretId`s that it goes by.
import type { Queries } from "../../db/database.js";
import type { Secret } from "../../db/models.js";
import type { KnownCaller, Member } from "../access/caller.js";
import { known } from "../access/identify.js";
import { isGm } from "../access/policy.js";
import type { Subject } from "../entity.js";
import type { Session } from "../session.js";
import { type Insiders, isInsider, NO_SECRET } from "./insiders.js";

/** It suits any table that has a `secretId`, and is empty for a GM. */
export interface Visibility {
  secretId?: { in: string[] };
}

const visibilityBySession = new WeakMap<Session, Promise<Visibility>>();

/** Read once for each session. A secret that is newer than that stays hidden. */
export function visibleTo(session: Session): Promise<Visibility> {
  const visible =
    visibilityBySession.get(session) ?? readVisibility(session.db.read, known(session.caller));
  visibilityBySession.set(session, visible);
  return visible;
}

/** Spares `visibleTo` its read. */
export function rememberVisibility(session: Session, visible: Visibility): void {
  visibilityBySession.set(session, Promise.resolve(visible));
}

export async function readVisibility(db: Queries, caller: KnownCaller): Promise<Visibility> {
  return isGm(caller) ? {} : visibilityAmong(await readSecrets(db, caller.campaignId), caller);
}

export function readSecrets(db: Queries, campaignId: string): Promise<Secret[]> {
  return db.secret.findMany({ where: { campaignId } });
}

/** For a member who is not the GM. */
export function visibilityAmong(secrets: readonly Secret[], caller: Member): Visibility {
  const shared = secrets.filter(({ insiders }) => isInsider(caller, insiders as Insiders));
  return { secretId: { in: [NO_SECRET, ...shared.map(({ id }) => id)] } };
}

export function isVisible(row: { secretId: string }, visible: Visibility): boolean {
  return visible.secretId?.in.includes(row.secretId) ?? true;
}

/** The filter for an entity's rows, of which a revealed one shows whatever its secret. */
export function visibleRows({ secrecy }: Subject, visible: Visibility): object {
  if (!secrecy || !visible.secretId) return {};
  return secrecy.outline ? { OR: [{ revealed: true }, visible] } : visible;
}
