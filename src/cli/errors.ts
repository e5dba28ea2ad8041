/** A failure that the user can mend. It is printed as one line, with no stack. */
export class CommandError extends Error {
  override readonly name = "CommandError";
}

export interface SystemError extends Error {
  code: string;
  syscall: string;
}

/** An error from the operating system, such as EACCES or EADDRINUSE. */
export function isSystemError(error: unknown): error is SystemError {
  return error instanceof Error && "syscall" in error;
}
