// A write's look-ups. What is missing, secret or in another campaign ends it with NOT_FOUND.
import type { ModelName } from "../../db/tables.js";
import type { Path } from "../../rules/problems.js";
import { isGm, mustDrawOn } from "../access/policy.js";
import { PARTY_NAME } from "../campaign.js";
import type { AnyRow, Entity, Row } from "../entity.js";
import { AccessError, notFound } from "../errors.js";
import { campaignOf } from "../ids.js";
import { isInsider } from "../secrecy/insiders.js";
import type { Write } from "./write.js";

export async function find<Table extends ModelName>(
  write: Write,
  entity: Entity<Table>,
  id: string,
  path: Path,
): Promise<Row<Table>> {
  const row = await write.batch.readRow(entity, id);
  if (row && (await isInOn(write, row.secretId))) return row as AnyRow & Row<Table>;
  if (row?.revealed) {
    const message = `Only the GM and those who designed or built a ${entity.noun} may work with it.`;
    throw new AccessError("FORBIDDEN", message);
  }
  return write.refuse(notFound(path));
}

async function isInOn({ caller, batch }: Write, secretId: unknown): Promise<boolean> {
  if (isGm(caller) || typeof secretId !== "string") return true;
  return isInsider(caller, await batch.secrets.insidersOf(secretId));
}

/** For a row that is no entity. */
export async function mustFind<Found>(
  write: Write,
  id: string,
  path: Path,
  query: () => Promise<Found | null | undefined>,
): Promise<Found> {
  const row = campaignOf(id) === write.campaign.id ? await query() : null;
  return row ?? write.refuse(notFound(path));
}

export async function findOwner(write: Write, id: string, path: Path): Promise<Owner> {
  if (id === write.campaign.id) return { id, name: PARTY_NAME, archived: false };
  const { subject } = await findOwnerRow(write, id, path);
  return (await find(write, subject, id, path)) as unknown as Owner;
}

/** The row that owns a purse, whoever may see it. An id doesn't tell its table, so each is tried. */
export async function findOwnerRow(
  write: Write,
  id: string,
  path: Path,
): Promise<{ subject: Entity; row: AnyRow }> {
  for (const subject of write.batch.registry.owners) {
    const row = await write.batch.readRow(subject, id);
    if (row) return { subject, row };
  }
  return write.refuse(notFound(path));
}

export async function findPayer(write: Write, id: string, path: Path): Promise<Owner> {
  const owner = await findOwner(write, id, path);
  mustDrawOn(write.caller, write.campaign, owner.id, "pay from the purses of their own characters");
  return owner;
}

/** Whoever has a purse: a character, say, or the party. */
export interface Owner {
  id: string;
  name: string;
  archived: boolean;
}
