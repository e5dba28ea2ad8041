import type { Queries } from "../../db/database.js";
import type * as rows from "../../db/models.js";
import { mapInTurns } from "../../db/time-slice.js";
import type { KnownCaller } from "../access/caller.js";
import { type Campaign, toCampaign } from "../campaign.js";
import { chunksOf } from "../collections.js";
import type { AnyRow, Subject } from "../entity.js";
import { ascendingSlugs, campaignOf, newId } from "../ids.js";
import type { Purse } from "../records.js";
import { Registry } from "../registry.js";
import { SecretTracker } from "../secrecy/secret-tracker.js";
import { Secrets } from "../secrecy/secrets.js";
import type { Columns } from "./pending-writes.js";
import { type NewEvent, rowsOfEvents, type StoredRequest } from "./store-events.js";
import { UnitOfWork } from "./unit-of-work.js";

type Happening = Omit<
  NewEvent,
  "id" | "campaignId" | "sequence" | "batchSequence" | "at" | "day" | "actor"
>;

/** The events of one command, numbered in turn, and the rows that they change. They are undone together. */
export class Batch {
  readonly eventIds: string[] = [];
  /** The purses that it has changed, as they now stand. */
  readonly purses = new Map<string, Purse>();
  /** Each query sees all that the batch has done so far. */
  readonly tx: Queries;
  readonly secrets: Secrets;
  readonly firstSequence: number;
  campaign: Campaign;

  private readonly secretTracker: SecretTracker;
  /** Their secrets are worked out together, which takes fewer statements. */
  private readonly newEvents: NewEvent[] = [];
  /** The rows of one event are listed by id, and so in the order in which it made them. */
  private slugs = ascendingSlugs();

  /** The transaction holds the campaign's lock. */
  constructor(
    readonly unit: UnitOfWork,
    readonly registry: Registry,
    public caller: KnownCaller,
    campaign: rows.Campaign,
    private slug?: string,
  ) {
    this.campaign = toCampaign(campaign);
    this.firstSequence = campaign.eventCount + 1;
    this.tx = unit.queries(() => this.writeEvents());
    this.secrets = new Secrets(unit.queries(), registry, campaign.id);
    this.secretTracker = new SecretTracker(this.secrets, this.firstSequence);
  }

  /** The number of the event in the making. */
  get sequence(): number {
    return this.firstSequence + this.eventIds.length;
  }

  /** The columns that every new row starts with. */
  newRow(): { id: string; campaignId: string; sequence: number } {
    const id = newId(this.campaign.id, this.slug ?? this.slugs.next().value);
    this.slug = undefined;
    return { id, campaignId: this.campaign.id, sequence: this.sequence };
  }

  /** A row of this campaign, whoever may see it. */
  async readRow(subject: Subject, id: string): Promise<AnyRow | null> {
    const { table } = subject;
    if (campaignOf(id) !== this.campaign.id) return null;
    if (table === "event") await this.writeEvents();
    const row = (await this.unit.find(table, id)) as AnyRow | null;
    if (row) this.secrets.remember(subject, row);
    return row;
  }

  insertRow(subject: Subject, row: AnyRow): void {
    this.unit.insert(subject.table, row);
    this.secretTracker.noteRow(subject, row.id);
  }

  /** Writes some of a row's columns. */
  updateRow(subject: Subject, row: AnyRow, changes: Columns): void {
    const after = { ...row, ...changes };
    this.unit.update(subject.table, row.id, { ...changes, ...subject.derive?.(after) });
    this.secretTracker.noteChange(subject, row, changes);
    if (subject.table === "campaign") this.campaign = toCampaign(after as AnyRow & rows.Campaign);
  }

  addEvent(event: Happening): string {
    const { campaign, sequence, firstSequence: batchSequence, caller } = this;
    const id = newId(campaign.id);
    this.newEvents.push({
      id,
      campaignId: campaign.id,
      sequence,
      batchSequence,
      at: new Date(),
      day: campaign.day,
      actor: caller.label,
      ...event,
    });
    this.eventIds.push(id);
    this.slugs = ascendingSlugs();
    return id;
  }

  /** Call before anything asks who may see the rows that were written. */
  async updateSecrets(): Promise<void> {
    if (!this.secretTracker.hasChanges) return;
    await this.writeEvents();
    await this.secretTracker.update();
  }

  /** Writes all that is left. The first event gets the request's idempotency key. */
  async finish(request: StoredRequest | null): Promise<void> {
    const { unit, campaign, newEvents } = this;
    const [id] = this.eventIds;
    if (id === undefined) throw new Error("Expected the command to record an event.");
    if (newEvents[0]?.id === id) newEvents[0].request = request;
    else if (request) unit.update("event", id, { ...request });
    await this.writeEvents();
    await this.updateSecrets();
    const eventCount = this.sequence - 1;
    for (const move of this.secretTracker.moves.net()) {
      unit.insert("secretShift", { ...move, campaignId: campaign.id, sequence: eventCount });
    }
    unit.update("campaign", campaign.id, { eventCount });
  }

  private async writeEvents(): Promise<void> {
    for (const chunk of chunksOf(this.newEvents.splice(0))) {
      for (const [table, rows] of await rowsOfEvents(this.secrets, chunk)) {
        await mapInTurns(rows, (row) => {
          this.unit.insert(table, row);
        });
      }
    }
  }
}
