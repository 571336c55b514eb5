const EXIT_CODES = { failed: 1, usage: 2, settings: 2, 'no-engine': 3, cancelled: 130 } as const;

export type ErrorCode = keyof typeof EXIT_CODES;

// The CLI bundles its own copy of this package, so `instanceof` would miss an adapter's errors.
const MARKER = Symbol.for('atris.error');

/** A problem that the user can act on. The message names the cause and the way out, and is shown with no stack. */
export class AtrisError extends Error {
  override readonly name = 'AtrisError';
  readonly [MARKER] = true;
  readonly code: ErrorCode;
  readonly exitCode: number;

  constructor(code: ErrorCode, message: string, options?: ErrorOptions) {
    super(message, options);
    this.code = code;
    this.exitCode = EXIT_CODES[code];
  }
}

export function isAtrisError(error: unknown): error is AtrisError {
  return error instanceof Error && MARKER in error;
}

export function messageOf(error: unknown): string {
  if (!(error instanceof Error)) return String(error);
  return (asDiskFault(error) ?? error).message;
}

/** A full or read-only disk can fail any write, so it is explained here and not where each is made. */
export function asDiskFault(error: unknown): AtrisError | undefined {
  return error instanceof Error ? diskFault((error as { code?: unknown }).code, error.message) : undefined;
}

/** `code` is a system error's. `detail` says what could not be written. */
export function diskFault(code: unknown, detail: string): AtrisError | undefined {
  if (code === 'ENOSPC' || code === 'EDQUOT')
    return new AtrisError('failed', `The disk is full (${detail}). Free some space, and try again.`);
  if (code !== 'EROFS') return undefined;
  const way = "Make it writable; for atris's own files, you can set ATRIS_HOME to another folder.";
  return new AtrisError('settings', `The disk is read-only (${detail}). ${way}`);
}
