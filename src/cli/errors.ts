/** A failure that the user can mend. It is printed as one line, with no stack. */
export class CommandError extends Error {
  override readonly name = "CommandError";
}

/** An error from the operating system, such as EACCES or EADDRINUSE. */
export function isSystemError(error: unknown): error is NodeJS.ErrnoException {
  return error instanceof Error && "syscall" in error;
}
