// The parts of an answer, while some may still fail or be waited for.
import type { ResponsePath } from "graphql";
import type { CollectedField } from "./collect-fields.js";

/** A place in the answer: a field, or an element of its list. */
export interface Position extends ResponsePath {
  field: CollectedField;
}

/** A field's error, on its way up to the nearest position that may be null. */
export class Failure {
  constructor(
    readonly cause: unknown,
    readonly position: Position,
  ) {}
}

/**
 * A part of the answer or a `Failure`, or a promise of either, which never rejects. Once the budget
 * is spent the answer is thrown away, so each step then gives null and starts nothing.
 */
export type Completed = unknown;

/** An object's fields or a list's elements. */
export class Parts {
  private failure: Failure | undefined;
  private waiting: Promise<unknown>[] | undefined;

  constructor(private readonly parts: object) {}

  /** Returns false for a failure, after which no more parts are worth starting. */
  add(key: string | number, part: Completed): boolean {
    const parts = this.parts as Record<string | number, unknown>;
    parts[key] = part;
    if (part instanceof Promise)
      (this.waiting ??= []).push(part.then((done: unknown) => (parts[key] = done)));
    else if (part instanceof Failure) this.failure = part;
    return !this.failure;
  }

  /** Waits for every part even after one has failed, so that no work outlives its request. */
  whole(): Completed {
    if (!this.waiting) return this.failure ?? this.parts;
    return Promise.all(this.waiting).then(
      (done) => done.find((part) => part instanceof Failure) ?? this.failure ?? this.parts,
    );
  }
}
