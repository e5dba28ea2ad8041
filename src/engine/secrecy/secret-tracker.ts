// Keeps secrets true while a batch writes: it notes which rows changed in a way that matters, and
// then works out again the secrets of those rows and of all that depends on them.
import type { AnyRow, Subject } from "../entity.js";
import { SecretMoves } from "./secret-moves.js";
import type { Secrets } from "./secrets.js";
import { updateSecrets } from "./update-secrets.js";

export class SecretTracker {
  private readonly changed = new Map<Subject, Set<string>>();
  readonly moves: SecretMoves;

  constructor(
    private readonly secrets: Secrets,
    firstSequence: number,
  ) {
    this.moves = new SecretMoves(firstSequence);
  }

  get hasChanges(): boolean {
    return this.changed.size > 0;
  }

  /** For a new row, whose secret has yet to be worked out. */
  noteRow(subject: Subject, id: string): void {
    if (subject.secrecy)
      this.changed.set(subject, (this.changed.get(subject) ?? new Set()).add(id));
  }

  noteChange(subject: Subject, row: AnyRow, patch: Record<string, unknown>): void {
    const { columns = [] } = subject.secrecy ?? {};
    const watched = typeof columns === "function" ? columns(row) : columns;
    if (watched.some((column) => column in patch)) this.noteRow(subject, row.id);
    if ("revealed" in patch) this.moves.noteReveal(row, patch.revealed);
  }

  async update(): Promise<void> {
    await updateSecrets(this.secrets, this.changed, this.moves);
    this.changed.clear();
  }
}
