import { z } from "zod";
import type { Queries } from "../../db/database.js";
import type { NewRow } from "../../db/insert.js";
import { type Path, type Problem, problem, type ProblemCode } from "../../rules/problems.js";
import { MAX_NAME_LENGTH, optionalNote, validate } from "../../rules/validation.js";
import type { KnownCaller } from "../access/caller.js";
import { type Visibility, visibleTo } from "../access/visibility.js";
import { Refusal } from "../errors.js";
import { newId } from "../ids.js";
import type { Campaign, Purse } from "../records.js";

type Line<Row> = Omit<Row, "eventId" | "line">;

const notesSchema = z.object({ memo: optionalNote(), gameDate: optionalNote(MAX_NAME_LENGTH) });

/** One event in the making, inside the transaction that holds its campaign's lock. */
export class Write {
  readonly eventId: string;
  readonly entries: Line<NewRow<"LedgerEntry">>[] = [];
  readonly effects: Partial<Line<NewRow<"Effect">>>[] = [];
  readonly purses = new Map<string, Purse>();
  readonly visible: Visibility;
  readonly notes: z.output<typeof notesSchema>;
  private readonly problems: Problem[] = [];

  constructor(
    readonly tx: Queries,
    readonly caller: KnownCaller,
    readonly campaign: Campaign,
    input: unknown,
    private slug?: string,
  ) {
    this.eventId = newId(campaign.id);
    this.visible = visibleTo(caller);
    const { value, problems } = validate(notesSchema, input);
    this.notes = value ?? { memo: null, gameDate: null };
    this.report(...problems);
  }

  /** The columns that every new row starts with. */
  newRow(): { id: string; campaignId: string; sequence: number } {
    const id = newId(this.campaign.id, this.slug);
    this.slug = undefined;
    return { id, campaignId: this.campaign.id, sequence: this.campaign.eventCount };
  }

  /** Notes what stands in the way and goes on, so that all problems are listed at once. */
  report(...problems: Problem[]): void {
    this.problems.push(...problems);
  }

  /** Notes a problem unless `holds`. */
  require(holds: boolean, code: ProblemCode, message: string, path: Path): void {
    if (!holds) this.report(problem(code, message, path));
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
