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
  return error instanceof Error ? error.message : String(error);
}
