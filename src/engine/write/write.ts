import { z } from "zod";
import type { Queries } from "../../db/database.js";
import type * as rows from "../../db/models.js";
import {
  type ParamsOf,
  type Path,
  problem,
  type Problem,
  type Reason,
} from "../../rules/problems.js";
import { dateTextOn } from "../../rules/time/calendar.js";
import { validate } from "../../rules/validation.js";
import type { KnownCaller } from "../access/caller.js";
import type { Campaign } from "../campaign.js";
import { Refusal } from "../errors.js";
import type { EventKind } from "../event-kinds.js";
import { readVisibility, type Visibility } from "../secrecy/visibility.js";
import type { Batch } from "./batch.js";
import { type EventInput, notesSchema } from "./notes.js";
import { MAX_EVENT_LINES, type NewEffect, type NewEntry, type NewLog } from "./store-events.js";

interface EventDetails {
  audience?: rows.Audience;
  undoesId?: string;
  log?: NewLog;
}

/** One change being applied: its problems, and the entries and effects of its next event. */
export class Write {
  entries: NewEntry[] = [];
  effects: NewEffect[] = [];
  /** The events that it has recorded. */
  readonly eventIds: string[] = [];
  readonly notes: z.output<typeof notesSchema>;
  private readonly problems: Problem[] = [];

  /** Undoing one of several changes also puts away what it created. */
  constructor(
    readonly batch: Batch,
    input: EventInput,
    readonly isOneOfSeveral = false,
  ) {
    const { value, problems } = validate(notesSchema, input);
    this.notes = value ?? { memo: null, gameDate: null };
    this.report(...problems);
  }

  get tx(): Queries {
    return this.batch.tx;
  }

  get caller(): KnownCaller {
    return this.batch.caller;
  }

  get campaign(): Campaign {
    return this.batch.campaign;
  }

  /**
   * Makes an event of the entries and effects so far, and returns its id. The summary may name
   * only what the event touches, since that decides who can read it.
   */
  record(
    kind: EventKind,
    summary: string,
    { audience = "INSIDERS", undoesId, log }: EventDetails = {},
  ): string {
    const { entries, effects, campaign } = this;
    const fits = Math.max(entries.length, effects.length) <= MAX_EVENT_LINES;
    this.require(fits, "event.tooLarge", { max: MAX_EVENT_LINES }, []);
    this.stopIfRefused();
    const gameDate = this.notes.gameDate ?? dateTextOn(campaign.calendar, campaign.day);
    [this.entries, this.effects] = [[], []];
    const details = { audience, undoesId: undoesId ?? null, log: log ?? null };
    const id = this.batch.addEvent({
      kind,
      summary,
      entries,
      effects,
      ...this.notes,
      gameDate,
      ...details,
    });
    this.eventIds.push(id);
    return id;
  }

  /** For a query of many rows. `find` hides a single one by itself. */
  visible(): Promise<Visibility> {
    return readVisibility(this.tx, this.caller);
  }

  /** Notes what stands in the way and goes on, so that all problems are listed at once. */
  report(...problems: Problem[]): void {
    this.problems.push(...problems);
  }

  /** Notes a problem unless `holds`. */
  require<Of extends Reason>(holds: boolean, reason: Of, params: ParamsOf<Of>, path: Path): void {
    if (!holds) this.report(problem(reason, params, path));
  }

  requireActive({ name, archived }: { name: string; archived: boolean }, path: Path): void {
    this.require(!archived, "edit.archived", { name }, path);
  }

  /** Gives up here, with these problems and those noted so far. */
  refuse(...problems: Problem[]): never {
    throw new Refusal([...this.problems, ...problems]);
  }

  stopIfRefused(): void {
    if (this.problems.length > 0) this.refuse();
  }

  /** The checked value. Nothing can go on without it, so a fault ends the write. */
  valid<Schema extends z.ZodType>(
    schema: Schema,
    input: unknown,
    path: Path = [],
  ): z.output<Schema> {
    const { value, problems } = validate(schema, input, path);
    return problems.length > 0 ? this.refuse(...problems) : (value as z.output<Schema>);
  }
}
