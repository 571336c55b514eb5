import { createContext, Script } from 'node:vm';

const TIMEOUT_MS = 1000;

// Nothing in a regular expression's own thread can interrupt it, except the timeout of a script.
const callWork = new Script('work()');

export interface Match {
  line: number;
  column: number;
}

/** Finds the lines of one file that match, and throws if the pattern backtracks without end. */
export function createMatcher(pattern: RegExp): (lines: readonly string[]) => Match[] {
  const context = createContext();
  return (lines) => {
    context.work = (): Match[] =>
      lines
        .map((text, index) => ({ line: index + 1, column: text.search(pattern) }))
        .filter(({ column }) => column >= 0);
    try {
      return callWork.runInContext(context, { timeout: TIMEOUT_MS });
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code !== 'ERR_SCRIPT_EXECUTION_TIMEOUT') throw error;
      throw new Error('The pattern took too long on one file. Use a simpler one, with no nested repetition.');
    }
  };
}
