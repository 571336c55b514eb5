import { type Field, fieldsNamed, isBlock, type MarkdownFile, problemAt } from './front-matter.ts';

const QUOTED = /^(?:"((?:[^"\\]|\\.)*)"|'((?:[^']|'')*)'|[“‘`]([^”’`]*)[”’`])/s;
const BULLET = /^[-•]\s+/;

/** The key's value as one line, or "" when it is absent. Of a repeated key, the last counts. */
export function textOf(file: MarkdownFile, key: string): string {
  const field = fieldsNamed(file, key).at(-1);
  if (!field) return '';
  if (isBlock(field)) return field.lines.slice(1).join(' ');
  // Unlike YAML, this keeps the number in "Fix issue #12".
  return unquote(withoutComment(field.lines.join(' ').trim(), /(?:^|\s)#(?:\s|$)/));
}

/** A list in brackets, a list of bullets, or a string that `separator` divides. The items of a list stay whole. */
export function itemsOf(path: string, field: Field, separator = /,/y): string[] {
  const lines = field.lines
    .slice(isBlock(field) ? 1 : 0)
    .map((line) => withoutComment(line, /(?:^|\s)#/))
    .filter(Boolean);
  const split = (text: string, at: RegExp): string[] => {
    const parts = splitOutsideBrackets(text, at);
    if (parts) return parts.map(unquote);
    throw problemAt(path, field.line, `a quote or bracket in "${field.key}" never closes; close it.`);
  };
  const itemsOfLine = (line: string): string[] => {
    if (BULLET.test(line)) return split(line.replace(BULLET, ''), /(?!)/y);
    return split(unquote(line), separator);
  };
  const whole = lines.join(' ');
  // A glob may start with a bracket too, as `[Mm]akefile` does.
  const isInBrackets = whole.startsWith('[') && whole.endsWith(']') && !/^\[\w+\]./.test(whole);
  if (whole.startsWith('[') && !whole.includes(']')) split(whole, separator);
  return (isInBrackets ? split(whole.slice(1, -1), /,/y) : lines.flatMap(itemsOfLine)).filter(Boolean);
}

/** Keeps `*.{pem,key}`, `Bash(a, b)` and quoted items whole. `undefined` when a quote or bracket is left open. */
function splitOutsideBrackets(text: string, separator: RegExp): string[] | undefined {
  const parts: string[] = [];
  let [from, depth, isAtStart] = [0, 0, true];
  for (let at = 0; at < text.length; at += 1) {
    const character = text.charAt(at);
    if (/\s/.test(character)) continue;
    separator.lastIndex = at;
    if (isAtStart && `"'“‘\``.includes(character)) {
      const quoted = QUOTED.exec(text.slice(at))?.[0];
      if (!quoted) return undefined;
      at += quoted.length - 1;
    } else if (character === '\\') at += 1;
    else if ('[{('.includes(character)) depth += 1;
    else if (']})'.includes(character)) depth = Math.max(0, depth - 1);
    else if (depth === 0 && separator.test(text)) {
      parts.push(text.slice(from, at).trim());
      from = at + 1;
    }
    isAtStart = from > at;
  }
  // A lone pattern may hold an open bracket, as `*$(*` does. In a list, it would swallow the items after it.
  if (depth > 0 && /^\[|,/.test(text.slice(from))) return undefined;
  return [...parts, text.slice(from).trim()];
}

function withoutComment(text: string, comment: RegExp): string {
  const outsideQuotes = text.replace(/(?<![^\s[,])(?:"(?:[^"\\]|\\.)*"|'(?:[^']|'')*')/g, (quoted) =>
    '_'.repeat(quoted.length),
  );
  return text.slice(0, comment.exec(outsideQuotes)?.index).trim();
}

function unquote(text: string): string {
  const [quoted, double, single, other] = QUOTED.exec(text) ?? [];
  if (quoted !== text) return text;
  return double?.replace(/\\(["\\])/g, '$1') ?? single?.replaceAll("''", "'") ?? other ?? '';
}
