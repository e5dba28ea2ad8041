// The campaign as simply as it can be told: numbers in maps, and a reverse for each event.

export const PRICE_CP = 12_500;
export const DAYS_NEEDED = 2;
export const REFUND_PERCENT = 33;

export interface ModelProject {
  crafter: string;
  payer: string;
  status: string;
  daysDone: number;
  /** Null until it is made, and once it is sold. */
  holder: string | null;
}

/** What an operation would do if it were allowed. */
export interface Plan {
  gold?: [owner: string, cp: number][];
  days?: [character: string, days: number][];
  project?: { index: number; becomes: ModelProject };
}

export class Model {
  readonly gold = new Map<string, number>();
  readonly days = new Map<string, number>();
  readonly projects: ModelProject[] = [];
  readonly history: { reverse: Plan; stands: boolean }[] = [];

  constructor(treasury: string, characters: string[]) {
    for (const owner of [treasury, ...characters]) this.gold.set(owner, 0);
    for (const character of characters) this.days.set(character, 0);
  }

  /** Does it and returns true, or changes nothing. A null plan is one that the state forbids. */
  attempt(plan: Plan | null): boolean {
    const was =
      plan?.project &&
      (this.projects[plan.project.index] ?? { ...plan.project.becomes, status: "VOIDED" });
    if (!plan || !this.apply(plan)) return false;
    const negate = (moves: [string, number][] = []) =>
      moves.map(([id, by]): [string, number] => [id, -by]);
    const project = plan.project && was && { index: plan.project.index, becomes: was };
    this.history.push({
      reverse: { gold: negate(plan.gold), days: negate(plan.days), project },
      stands: true,
    });
    return true;
  }

  undo(position: number): boolean {
    const event = this.history[position];
    const index = event?.reverse.project?.index;
    const isBuiltOn = this.history
      .slice(position + 1)
      .some(
        ({ stands, reverse }) => stands && index !== undefined && reverse.project?.index === index,
      );
    if (!event?.stands || isBuiltOn || !this.apply(event.reverse)) return false;
    event.stands = false;
    return true;
  }

  private apply({ gold = [], days = [], project }: Plan): boolean {
    const moves = [
      ...gold.map(([id, by]) => ({ book: this.gold, id, to: Number(this.gold.get(id)) + by })),
      ...days.map(([id, by]) => ({ book: this.days, id, to: Number(this.days.get(id)) + by })),
    ];
    if (moves.some(({ to }) => to < 0)) return false;
    for (const { book, id, to } of moves) book.set(id, to);
    if (project) this.projects[project.index] = project.becomes;
    return true;
  }
}
