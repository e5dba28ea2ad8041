// The campaign and its entities' rows, recomputed by applying their effects in order.
import type { Queries } from "../../db/database.js";
import { hashOfJson } from "../../documents/hashes.js";
import { CAMPAIGN } from "../campaign.js";
import { inChunks } from "../collections.js";
import { type AnyRow, columnNames, modelOf, selecting, type Subject } from "../entity.js";
import { EVENT } from "../event.js";
import { pagesOf } from "../reads/walk.js";
import { Registry } from "../registry.js";
import {
  NOT_IN_CAMPAIGN,
  type Replay,
  type ReplayedEvent,
  type Report,
  type ReportOn,
} from "./findings.js";

interface Replayed {
  /** Of the first event that touched it. */
  sequence: number;
  columns: Map<string, string>;
}

export class SubjectReplay implements Replay {
  private readonly states: Map<string, Map<string, Replayed>>;

  constructor(private readonly registry: Registry) {
    this.states = new Map(
      registry.subjects.map(({ table }) => [table, new Map<string, Replayed>()]),
    );
  }

  replay({ sequence, effects }: ReplayedEvent, report: Report): void {
    for (const effect of effects) {
      const states = this.states.get(effect.subject);
      if (!states) {
        report(`it has an effect on a ${effect.subject}, which is no kind of row`);
        continue;
      }
      const { noun, initial } = this.registry.subjectNamed(effect.subject);
      const id = effect.subjectId;
      const state = states.get(id) ?? { sequence, columns: columnsOf(initial) };
      const [before, after] = [columnsOf(effect.before), columnsOf(effect.after)];
      // Undoing a batch archives what it made.
      if (!states.has(id) && before.has("archived")) state.columns.delete("archived");
      states.set(id, state);
      for (const [column, value] of before) {
        const known = state.columns.get(column) ?? value;
        if (known !== value)
          report(
            `it found ${column} of ${noun} ${id} to be ${value}, but the history gives ${known}`,
          );
      }
      // Making a row sets columns that had no value before.
      const unrecorded = [...after.keys()].find((column) => !before.has(column));
      if (unrecorded !== undefined && state.sequence !== sequence) {
        report(`it changed ${unrecorded} of ${noun} ${id} without recording the old value`);
      }
      for (const [column, value] of after) state.columns.set(column, value);
    }
  }

  async compare(tx: Queries, campaignId: string, on: ReportOn): Promise<void> {
    for (const row of await modelOf(tx, "campaign").findMany({ where: { id: campaignId } })) {
      this.compareRow(CAMPAIGN, row, on("campaign", campaignId));
    }
    for (const id of inChunks(this.states.get("event")?.keys() ?? [])) {
      for (const row of await modelOf(tx, "event").findMany({ where: { id, campaignId } })) {
        this.compareRow(EVENT, row, on("event", row.id));
      }
    }
    for (const entity of this.registry.entities) {
      const { table, noun, changeable, findFaults } = entity;
      const select = selecting(["id", "sequence", ...columnNames(changeable)]);
      for await (const page of pagesOf({ campaignId }, (query) =>
        modelOf(tx, table).findMany({ ...query, select }),
      )) {
        for (const row of page) this.compareRow(entity, row, on(noun, row.id));
        const faults = await findFaults?.(tx, { in: page.map(({ id }) => id) });
        for (const { id, fault } of faults ?? []) on(noun, id)(fault);
      }
    }
    for (const [table, strays] of this.states) {
      for (const id of strays.keys())
        on(this.registry.subjectNamed(table).noun, id)(NOT_IN_CAMPAIGN);
    }
  }

  private compareRow({ table, initial }: Subject, row: AnyRow, report: Report): void {
    const state = this.states.get(table)?.get(row.id);
    this.states.get(table)?.delete(row.id);
    if (initial && !state) report("no event made it");
    if (!state) return;
    if (initial && row.sequence !== state.sequence) {
      report(`it dates from event ${row.sequence}, but event ${state.sequence} made it`);
    }
    for (const [column, replayed] of state.columns) {
      const value = shown(row[column]);
      if (value !== replayed) report(`its ${column} is ${value}, but its effects give ${replayed}`);
    }
  }
}

function columnsOf(patch: unknown): Map<string, string> {
  return new Map(Object.entries(patch ?? {}).map(([column, value]) => [column, shown(value)]));
}

/** Short, fit for a message, and equal only for equal values. */
function shown(value: unknown): string {
  if (typeof value === "bigint") return String(value);
  const isDocument = typeof value === "object" && value !== null;
  return isDocument ? `document ${hashOfJson(value).slice(0, 16)}` : JSON.stringify(value ?? null);
}
