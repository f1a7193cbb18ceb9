import { getSystemErrorMap } from "node:util";
import { BastionError } from "../errors";

/** The exit code for a room or plan that fails. */
export const FAILED = 1;
/** The exit code for a wrong call or an unreadable file. */
export const WRONG_CALL = 2;

/** Something that the user can put right. */
export class UsageError extends Error {}

/** The exit code for an error, or undefined if no user can have caused it. */
export function exitCodeOf(error: unknown): number | undefined {
  if (error instanceof UsageError) return WRONG_CALL;
  if (!(error instanceof BastionError)) return undefined;
  return error.code === "NO_FIT" || error.code === "UNSEALABLE" ? FAILED : WRONG_CALL;
}

/** An error in words, without the system call and path that Node adds. */
export function reasonOf(error: unknown): string {
  const { errno, code, message } = error as NodeJS.ErrnoException;
  return getSystemErrorMap().get(errno ?? 0)?.[1] ?? (message || String(code));
}

/** Reports a failure of `action` as "cannot <task>: <reason>". */
export function attempt<Result>(task: string, action: () => Result): Result {
  try {
    return action();
  } catch (error) {
    throw new UsageError(`cannot ${task}: ${reasonOf(error)}`);
  }
}
