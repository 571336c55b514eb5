import type { Grounding } from '@atris/sdk';
import { oneLine, type Paint } from './text.ts';

const LONGEST_PATH = 4096;

export function renderGrounding({ files }: Grounding, paint: Paint): string {
  if (files.length === 0) return 'No file matches. Try naming a symbol or quoting an error message.';
  return files
    .map(({ path, symbols }) => {
      const names = symbols.length > 0 ? `  ${paint('dim', oneLine(symbols.join(', ')))}` : '';
      return oneLine(path, LONGEST_PATH) + names;
    })
    .join('\n');
}
