/** A payload's refusal, or an error in the same shape, so that forms show both alike. */
export interface Problem {
  code?: string;
  message: string;
  path: string[];
}

export interface GraphqlError {
  message: string;
  extensions?: { code?: string; inputPath?: (string | number)[]; problems?: Problem[] };
}

export class ApiError extends Error {
  constructor(readonly errors: GraphqlError[]) {
    super(errors[0]?.message);
  }
}

/** Nothing says whether the request was carried out. */
export class NoAnswer extends Error {
  constructor(message = "Forgebook isn't answering.") {
    super(message);
  }
}

export function codeOf(error: unknown): string | undefined {
  return error instanceof ApiError ? error.errors[0]?.extensions?.code : undefined;
}

export function problemsOf(error: unknown): Problem[] {
  if (!(error instanceof Error)) return [];
  if (!(error instanceof ApiError)) return [{ message: error.message, path: [] }];
  return error.errors.flatMap(({ message, extensions = {} }) => {
    const inputPath = (extensions.inputPath ?? []).map(String);
    // A mutation's problems give their paths from inside its `input`.
    const path = inputPath[0] === "input" ? inputPath.slice(1) : inputPath;
    const { code, problems } = extensions;
    return problems ?? { code, message: plainly(message), path };
  });
}

/** GraphQL's own refusals of a value are worded for a programmer. */
function plainly(message: string): string {
  return message
    .replace(/^input\./, "")
    .replace(/, and can't be null\./, ".")
    .replace(/can't be read: \w+ cannot represent non-integer.*/, "must be a whole number.")
    .replace(/can't be read: \w*Int cannot represent.*/, "is too large.");
}
