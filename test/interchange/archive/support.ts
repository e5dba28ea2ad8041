import { readFileSync } from "node:fs";
import { Readable } from "node:stream";
import { text } from "node:stream/consumers";
import { fileURLToPath } from "node:url";
import { afterAll, beforeAll } from "vitest";
import { adminSession } from "../../../src/campaign/features.js";
import { undoEvent } from "../../../src/campaign/history/commands.js";
import { type DatabaseLocation, openDatabase } from "../../../src/db/database.js";
import { Refusal } from "../../../src/engine/errors.js";
import type { Session } from "../../../src/engine/session.js";
import { run } from "../../../src/engine/write/run.js";
import { importArchive } from "../../../src/interchange/archive/read.js";
import { exportArchive } from "../../../src/interchange/archive/write.js";
import { createTestDatabase } from "../../support/database.js";

/** The saga, as the first release exported it. Never edit it or make it again. */
export const GOLDEN_FILE = fileURLToPath(new URL("version-1.archive", import.meta.url));

export function golden(): any {
  return JSON.parse(readFileSync(GOLDEN_FILE, "utf8"));
}

export async function openSession(location: DatabaseLocation): Promise<Session> {
  const db = await openDatabase(location);
  return adminSession(db);
}

/** The admin's session on a database of the test file's own. It is ready once the tests run. */
export function useSession(create = createTestDatabase) {
  const session = {} as Session;
  let drop: () => Promise<void>;
  beforeAll(async () => {
    const database = await create();
    drop = database.drop;
    Object.assign(session, await openSession(database.location));
  });
  afterAll(async () => {
    await session.db.close();
    await drop();
  });
  return session;
}

export function exportText(session: Session, campaignId: string) {
  return exportArchive(session, campaignId, (chunks) => text(chunks));
}

/** Takes an archive's bytes, its text, or what it parses to. */
export async function importFrom(session: Session, archive: unknown) {
  const isSerial = typeof archive === "string" || Buffer.isBuffer(archive);
  const bytes = Buffer.from(isSerial ? archive : JSON.stringify(archive));
  return (await importArchive(session, Readable.from([bytes]))).campaignId;
}

/** An archive without what differs between copies of one campaign. */
export function comparable(archive: string) {
  const { campaign } = JSON.parse(archive);
  return { ...JSON.parse(archive.replaceAll(`"${campaign.id}`, '"saga')), exportedAt: null };
}

/** What an old archive says, which a later export must say too, whatever it adds. */
export function factsOf(archive: string) {
  const isVersion = (key: string) => key === "format" || key === "version";
  const facts = JSON.parse(archive, (key, value) => (isVersion(key) ? undefined : value));
  return comparable(JSON.stringify(facts));
}

export async function undoEverything(session: Session, campaignId: string, lastSequence?: number) {
  const events = await session.db.read.event.findMany({
    where: { campaignId, sequence: { lte: lastSequence } },
    orderBy: { sequence: "desc" },
  });
  for (const { id } of events) {
    await run(session, undoEvent, { eventId: id }).catch((error: unknown) => {
      // Undos, and events that changed nothing, are refused.
      if (!(error instanceof Refusal)) throw error;
    });
  }
}

export async function countRows({ db: { read } }: Session) {
  const counts = await Promise.all([
    read.campaign.count(),
    read.accessToken.count(),
    read.character.count(),
    read.purse.count(),
    read.event.count(),
    read.ledgerEntry.count(),
    read.effect.count(),
    read.project.count(),
    read.projectTrap.count(),
    read.downtimeLog.count(),
    read.item.count(),
    read.recipe.count(),
    read.trap.count(),
    read.trapGroup.count(),
    read.campaignSpell.count(),
  ]);
  return counts.reduce((total, count) => total + count);
}

/** The golden archive, played over by the same characters until it has at least `eventCount` events. */
export function longArchive(eventCount: number): any {
  const [first, long] = [golden(), golden()];
  const rounds = Math.ceil(eventCount / first.events.length);
  const closingCp = new Map<string, number>([
    [first.campaign.id, first.campaign.treasuryCp],
    ...first.characters.map((each: any) => [each.id, each.balanceCp]),
  ]);
  for (let round = 1; round < rounds; round++) {
    const again = JSON.parse(JSON.stringify(first), (key, value) => {
      if (key === "sequence") return Number(value) + round * first.events.length;
      const carriedCp = round * (closingCp.get(value?.ownerId) ?? 0);
      if (carriedCp > 0) (value as { balanceAfterCp: number }).balanceAfterCp += carriedCp;
      const isNewId = /^id$|Id$/.test(key) && value !== null && !closingCp.has(value);
      return isNewId ? `${value}r${round}` : value;
    });
    for (const section of ["recipes", "trapGroups", "traps", "projects", "items", "events"]) {
      long[section].push(...again[section]);
    }
  }
  long.campaign.eventCount *= rounds;
  long.campaign.treasuryCp *= rounds;
  for (const character of long.characters) {
    character.balanceCp *= rounds;
    character.downtimeDays *= rounds;
  }
  return long;
}
