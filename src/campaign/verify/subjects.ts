// Projects, items, traps and recipes, recomputed by applying their effects in order.
import type * as rows from "../../db/models.js";
import { hashOfJson } from "../hashes.js";
import { type Patch, type Subject, subjectOf } from "../write/effects.js";
import { NOT_IN_CAMPAIGN, type Report, type ReportOn } from "./findings.js";
import type { WholeEvent } from "./walk.js";

/** What a row is before its first effect. Other columns are known once an effect sets them. */
const UNMADE: { [Kind in Subject]: Patch<Kind> } = {
  project: { status: "VOIDED", daysDone: 0, crafterId: "" },
  item: { status: "VOIDED", attuned: false, holderId: "" },
  trap: { status: "DESIGNED", revealed: false, archived: false },
  recipe: { archived: false },
};

const NOUN: Record<Subject, string> = {
  project: "Project",
  item: "Item",
  trap: "Trap",
  recipe: "Recipe",
};

interface Replayed {
  /** Of the first event that touched it. */
  sequence: number;
  columns: Map<string, string>;
}

export class SubjectReplay {
  private readonly states: Record<Subject, Map<string, Replayed>> = {
    project: new Map(),
    item: new Map(),
    trap: new Map(),
    recipe: new Map(),
  };

  replay({ sequence, effects }: WholeEvent, report: Report): void {
    for (const effect of effects) {
      const subject = subjectOf(effect);
      if (!subject) continue;
      const { kind, id } = subject;
      const state = this.states[kind].get(id) ?? { sequence, columns: columnsOf(UNMADE[kind]) };
      this.states[kind].set(id, state);
      const [before, after] = [columnsOf(effect.before), columnsOf(effect.after)];
      for (const [column, value] of before) {
        const known = state.columns.get(column) ?? value;
        if (known === value) continue;
        report(
          `it found ${column} of ${kind} ${id} to be ${value}, but the history gives ${known}`,
        );
      }
      // Making a row, and undoing that, set columns that had no value before.
      const unrecorded = [...after.keys()].find((column) => !before.has(column));
      if (unrecorded !== undefined && state.sequence !== sequence) {
        report(`it changed ${unrecorded} of ${kind} ${id} without recording the old value`);
      }
      for (const [column, value] of after) state.columns.set(column, value);
    }
  }

  /** Call once for each row, after the last event. */
  compare(kind: Subject, row: Pick<rows.Item, "id" | "sequence">, report: Report): void {
    const state = this.states[kind].get(row.id);
    this.states[kind].delete(row.id);
    if (!state) {
      report("no event made it");
      return;
    }
    if (row.sequence !== state.sequence) {
      report(`it dates from event ${row.sequence}, but event ${state.sequence} made it`);
    }
    const stored = new Map<string, unknown>(Object.entries(row));
    for (const [column, replayed] of state.columns) {
      const value = shown(stored.get(column));
      if (value !== replayed) report(`its ${column} is ${value}, but its effects give ${replayed}`);
    }
  }

  /** Call after every row has been compared. */
  reportStrays(on: ReportOn): void {
    for (const [kind, states] of Object.entries(this.states)) {
      for (const id of states.keys()) on(NOUN[kind as Subject], id)(NOT_IN_CAMPAIGN);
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
