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

export function problemsOf(error: unknown): Problem[] {
  if (!(error instanceof Error)) return [];
  if (!(error instanceof ApiError)) return [{ message: error.message, path: [] }];
  return error.errors.flatMap(({ message, extensions = {} }) => {
    const inputPath = (extensions.inputPath ?? []).map(String);
    // A mutation's problems give their paths from inside its `input`.
    const path = inputPath[0] === "input" ? inputPath.slice(1) : inputPath;
    const { code, problems } = extensions;
    return problems ?? { code, message: message.replace(/^input\./, ""), path };
  });
}
