import type { Queries } from "../../db/database.js";
import type * as rows from "../../db/models.js";
import type { KnownCaller } from "../access/caller.js";
import { Secrets } from "../access/secrets.js";
import { Shifts } from "../access/shifts.js";
import { updateSecrets } from "../access/update-secrets.js";
import { inChunks } from "../collections.js";
import { type Campaign, toCampaign } from "../entities/campaign.js";
import { type AnyRow, type Subject, type ModelName, modelOf } from "../entities/entity.js";
import { campaignOf, newId } from "../ids.js";
import type { Purse } from "../records.js";
import type { Bulk } from "./bulk.js";
import {
  insertEvents,
  withSecrets,
  type NewEvent,
  type SecretEvent,
  type StoredRequest,
} from "./store-events.js";

/** The events of one transaction, which holds its campaign's lock. They are undone together. */
export class Batch {
  readonly eventIds: string[] = [];
  /** The purses that it has changed, as they now stand. */
  readonly purses = new Map<string, Purse>();
  readonly secrets: Secrets;
  readonly campaignId: string;
  /** Set while `inBulk` holds writes back. */
  bulk?: Bulk;

  private readonly firstSequence: number;
  /** The rows that it has read, as they now stand. Only effects change them. */
  private readonly rows = new Map<string, AnyRow>();
  private readonly changedSecrecy = new Map<Subject, Set<string>>();
  private readonly shifts: Shifts;
  private unpacked?: Campaign;
  private readonly unstored: NewEvent[] = [];

  /** `campaign` counts the first event already. */
  constructor(
    readonly tx: Queries,
    public caller: KnownCaller,
    campaign: rows.Campaign,
    private slug?: string,
  ) {
    this.campaignId = campaign.id;
    this.firstSequence = campaign.eventCount;
    this.shifts = new Shifts(this.firstSequence);
    this.secrets = new Secrets(tx, campaign.id);
    this.rows.set(keyOf("campaign", campaign.id), { ...campaign, sequence: 1 });
  }

  get campaign(): Campaign {
    const row = this.rows.get(keyOf("campaign", this.campaignId));
    return (this.unpacked ??= toCampaign(row as AnyRow & rows.Campaign));
  }

  /** The number of the event in the making. */
  get sequence(): number {
    return this.firstSequence + this.eventIds.length;
  }

  /** The columns that every new row starts with. */
  newRow(): { id: string; campaignId: string; sequence: number } {
    const id = newId(this.campaign.id, this.slug);
    this.slug = undefined;
    return { id, campaignId: this.campaign.id, sequence: this.sequence };
  }

  /** A row of this campaign, whoever may see it. */
  async readRow(subject: Subject, id: string): Promise<AnyRow | undefined> {
    const known = this.rows.get(keyOf(subject.table, id));
    if (known || campaignOf(id) !== this.campaign.id) return known;
    const [row] = await modelOf(this.tx, subject.table).findMany({ where: { id } });
    if (row) this.remember(subject, row);
    return row;
  }

  /** Takes a row as it was read under the lock. */
  remember({ table }: Subject, row: AnyRow): void {
    this.secrets.remember(row);
    this.rows.set(keyOf(table, row.id), row);
  }

  /** Spares `readRow` a statement for each of these rows. */
  async readAhead(subject: Subject, ids: readonly string[]): Promise<void> {
    const { table } = subject;
    for (const id of inChunks(ids.filter((each) => !this.rows.has(keyOf(table, each))))) {
      const where = { id, campaignId: this.campaign.id };
      for (const row of await modelOf(this.tx, table).findMany({ where })) {
        this.remember(subject, row);
      }
    }
  }

  /** Writes some of a row's columns. */
  async writeRow(subject: Subject, row: AnyRow, changes: Record<string, unknown>): Promise<void> {
    const patch = { ...changes, ...subject.derive?.({ ...row, ...changes }) };
    if (this.bulk) this.bulk.update(subject.table, row.id, patch);
    else await modelOf(this.tx, subject.table).updateMany({ where: { id: row.id }, data: patch });
    if ("revealed" in patch) this.shifts.noteReveal(row, patch.revealed);
    this.noteWrite(subject, { ...row, ...patch }, Object.keys(patch));
  }

  /** Hears of each write to a row. A new row has all its columns written. */
  noteWrite(subject: Subject, row: AnyRow, columns: readonly string[] | "all"): void {
    this.rows.set(keyOf(subject.table, row.id), row);
    if (subject.table === "campaign") this.unpacked = undefined;
    this.noteSecrecy(subject, row.id, columns);
  }

  /** `noteWrite`, where the whole row is not at hand. */
  noteSecrecy(subject: Subject, id: string, columns: readonly string[] | "all"): void {
    const { secrecy } = subject;
    if (secrecy && (columns === "all" || secrecy.columns.some((each) => columns.includes(each)))) {
      this.changedSecrecy.set(subject, (this.changedSecrecy.get(subject) ?? new Set()).add(id));
    }
  }

  addEvent(
    event: Omit<
      NewEvent,
      "id" | "campaignId" | "sequence" | "batchSequence" | "at" | "day" | "actor"
    >,
  ): string {
    const { campaign, sequence, firstSequence: batchSequence, caller } = this;
    const id = newId(campaign.id);
    const place = { id, campaignId: campaign.id, sequence, batchSequence };
    this.unstored.push({
      ...event,
      ...place,
      at: new Date(),
      day: campaign.day,
      actor: caller.label,
    });
    this.eventIds.push(id);
    return id;
  }

  /** Events wait, so that many share a statement. Call this before reading the history. */
  async storeEvents(): Promise<void> {
    await insertEvents(this.tx, await this.takeEvents());
  }

  /** The events that wait, for the caller to store. The first gets the request's idempotency key. */
  takeEvents(request?: StoredRequest | null): Promise<SecretEvent[]> {
    const events = this.unstored.splice(0);
    if (events[0]) events[0].request = request;
    return withSecrets(this.secrets, events);
  }

  /** Call before anything asks who may see the rows that were written. */
  async updateSecrets(): Promise<void> {
    if (this.changedSecrecy.size === 0) return;
    await this.storeEvents();
    await updateSecrets(this.tx, this.secrets, this.changedSecrecy, this.shifts);
    this.changedSecrecy.clear();
    for (const [key, row] of this.rows) if ("secretId" in row) this.rows.delete(key);
  }

  /** Stores all that is left, and the request's idempotency key. */
  async finish(request: StoredRequest | null): Promise<void> {
    const { tx, eventIds, campaign } = this;
    const [id] = eventIds;
    if (id === undefined) throw new Error("Expected the command to record an event.");
    const isStored = this.unstored[0]?.id !== id;
    if (isStored && request) await tx.event.updateMany({ where: { id }, data: request });
    await insertEvents(tx, await this.takeEvents(isStored ? null : request));
    await this.updateSecrets();
    await this.shifts.store(tx, campaign.id, this.sequence - 1);
    if (eventIds.length > 1) {
      await tx.campaign.updateMany({
        where: { id: campaign.id },
        data: { eventCount: this.sequence - 1 },
      });
    }
  }
}

function keyOf(table: ModelName, id: string): string {
  return `${table} ${id}`;
}
