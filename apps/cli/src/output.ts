// JSON.stringify leaves these as they are, and some terminals obey them.
const RAW_CONTROLS = /[\u007f-\u009f]/g;

export function printJson(value: unknown): void {
  process.stdout.write(inertJson(value, 2));
}

/** Returns a promise while the reader lags behind. */
export function printJsonLine(value: unknown): Promise<void> | undefined {
  if (process.stdout.write(inertJson(value)) || process.stdout.destroyed) return undefined;
  return new Promise((resolve) => process.stdout.write('', () => resolve()));
}

export function wantsJson(argv: readonly string[]): boolean {
  return argv.find((word) => word === '--json' || word === '--') === '--json';
}

/** Read from the words themselves, since a usage error must come in that format too. */
export function outputFormatOf(argv: readonly string[]): string | undefined {
  const index = argv.findIndex((word) => word === '--' || /^--output-format(?:=|$)/.test(word));
  return index === -1 || argv[index] === '--' ? undefined : (argv[index]?.split('=')[1] ?? argv[index + 1]);
}

function inertJson(value: unknown, indent?: number): string {
  const escaped = (character: string): string => `\\u00${character.charCodeAt(0).toString(16)}`;
  return `${JSON.stringify(value, null, indent).replace(RAW_CONTROLS, escaped)}\n`;
}
