import { z } from "zod";
import { canonicalCoins, type Coins } from "./coins.js";
import { type Issue, issueOf, problemOf } from "./issues.js";
import { type Path, type Problem, UnreadableInput } from "./problems.js";
import { formatNumber } from "./wording.js";

export const MAX_NAME_LENGTH = 200;
export const MAX_NOTE_LENGTH = 2_000;

/** Control characters and halves of surrogate pairs, which PostgreSQL and CSV can't hold. */
const UNPRINTABLE = /(?![\t\n\r])[\p{Cc}\p{Cs}]/u;

/** Free text, trimmed. It may be empty and may have several lines. */
function noteText(maxLength = MAX_NOTE_LENGTH): z.ZodString {
  return z
    .string()
    .trim()
    .max(maxLength, {
      error: `must have at most ${formatNumber(maxLength)} characters`,
      abort: true,
    })
    .refine((text) => !UNPRINTABLE.test(text), issueOf("input.unprintable", {}));
}

/** One line that is not blank. */
export function nameText(): z.ZodString {
  return noteText(MAX_NAME_LENGTH)
    .min(1, "must not be blank")
    .overwrite((text) => text.replace(/\s+/g, " "));
}

export function wholeNumber(min: number, max: number): z.ZodNumber {
  const issueFor = (value: unknown): Issue =>
    issueOf("input.outOfRange", { min, max, value: value as number });
  // An object from a file can't be quoted, as even its `toString` may be data.
  const error = ({ input }: { input?: unknown }): string =>
    typeof input === "object" && input !== null
      ? "must be a whole number"
      : issueFor(input).message;
  return z.int({ error }).check(({ value, issues }) => {
    if (value >= min && value <= max) return;
    issues.push({ code: "custom", input: value, continue: true, ...issueFor(value) });
  });
}

export function listOf<Element extends z.ZodType>(
  element: Element,
  max: number,
): z.ZodArray<Element> {
  return z.array(element).max(max, `must have at most ${formatNumber(max)} entries`);
}

/** Left out and null mean the same: null. */
export function orNull<Schema extends z.ZodType>(
  schema: Schema,
): z.ZodDefault<z.ZodNullable<Schema>> {
  return schema.nullable().default(null as never);
}

/** A field that may be left out or null. `optin` is how zod marks a key as optional in an input. */
type Optional<Output, Input> = z.ZodType<Output, Input | null | undefined> & {
  _zod: Pick<z.ZodPrefault["_zod"], "optin">;
};

/** Left out and null mean the same: `fallback`. */
export function orDefault<Output, Input>(
  schema: z.ZodType<Output, Input>,
  fallback: NoInfer<Input>,
): Optional<Output, Input> {
  return z.preprocess(
    (value: Input | null | undefined) => value ?? undefined,
    schema.prefault(fallback),
  );
}

/** A form sends an empty box as blank text, which means the same as leaving it out. */
export function optionalText(schema: z.ZodString): Optional<string | null, string> {
  return z.preprocess(
    (text: string | null | undefined) =>
      typeof text === "string" && text.trim() === "" ? null : text,
    orNull(schema),
  );
}

/** Free text that may be absent. Blank is absent too. */
export function optionalNote(maxLength = MAX_NOTE_LENGTH): Optional<string | null, string> {
  return orNull(noteText(maxLength)).transform((text) => (text === "" ? null : text));
}

/** Turns a parser that throws `UnreadableInput` into a zod transform. */
export function readWith<In, Out>(
  read: (input: In) => Out,
): (input: In, context: z.RefinementCtx) => Out {
  return (input, context) => {
    try {
      return read(input);
    } catch (error) {
      if (!(error instanceof UnreadableInput)) throw error;
      context.addIssue(error.message);
      return z.NEVER;
    }
  };
}

/** An amount, kept in its canonical spelling so that a stored design is still a valid input. */
export const coinsText: z.ZodType<string, Coins> = z
  .union([z.number(), z.string()])
  .transform(readWith(canonicalCoins));

/** What a schema accepts. Parsing changes no list, so each may be read-only. */
export type InputOf<Schema extends z.ZodType> = WithReadonlyLists<z.input<Schema>>;

type WithReadonlyLists<Value> = Value extends readonly (infer Element)[]
  ? readonly WithReadonlyLists<Element>[]
  : { [Key in keyof Value]: WithReadonlyLists<Value[Key]> };

export type Validated<Value> =
  { value: Value; problems: [] } | { value: null; problems: Problem[] };

/** Fills in defaults and checks limits. Each fault is an INVALID_INPUT problem under `path`. */
export function validate<Schema extends z.ZodType>(
  schema: Schema,
  input: unknown,
  path: Path = [],
): Validated<z.output<Schema>> {
  const result = schema.safeParse(input);
  if (result.success) return { value: result.data, problems: [] };
  return { value: null, problems: result.error.issues.map((issue) => problemOf(issue, path)) };
}
