import type { Paint } from '../text.ts';
import type { Key } from './input/keys.ts';

/** Such as `y`, `return` or `ctrl-o`. Pasted text is never a key. */
export function nameOfKey({ name, ctrl, meta, shift }: Key): string {
  return `${ctrl ? 'ctrl-' : ''}${meta ? 'alt-' : ''}${shift && name === 'tab' ? 'shift-' : ''}${name}`;
}

export function keyHints(paint: Paint, hints: readonly (readonly [string, string])[]): string {
  return hints.map(([key, effect]) => `${paint('bold', key)} ${effect}`).join(paint('dim', ' · '));
}

export function withPromptSign(paint: Paint, lines: readonly string[]): string[] {
  return lines.map((line, index) => (index === 0 ? `${paint('cyan', '›')} ${line}` : `  ${line}`));
}
