// JSON.stringify leaves these as they are, and some terminals obey them.
const RAW_CONTROLS = /[\u007f-\u009f]/g;

export function printJson(value: unknown): void {
  const escaped = (character: string): string => `\\u00${character.charCodeAt(0).toString(16)}`;
  process.stdout.write(`${JSON.stringify(value, null, 2).replace(RAW_CONTROLS, escaped)}\n`);
}

export function wantsJson(argv: readonly string[]): boolean {
  return argv.find((word) => word === '--json' || word === '--') === '--json';
}
