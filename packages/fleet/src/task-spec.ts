import { stripVTControlCharacters } from 'node:util';
import { shellWord } from '@atris/core';

/** The parts of a title such as "Fix the parser. Done: it reads CRLF. Check: npm test". */
export interface TaskSpec {
  work: string;
  done: string | null;
  check: string | null;
}

// What follows `Check:` is run as a command, so prose such as "fix the type check: it is slow" must not match.
// A label is capitalised, or else begins a line or a sentence.
const LABEL =
  /(?<=^|\s)(?:[-*] +)?\**(Done|Check|DONE|CHECK)\**:\**(?=\s|`)|(?=[-*dc])(?<=^|[.;!?]\s+|\n\s*)(?:[-*] +)?\**(done|check)\**:\**(?=\s|`)/g;
const ESCAPE = '\x1b';
// Bounded, since Node's pattern overflows the stack on a code that goes on for megabytes.
const MAY_BE_CODE = new RegExp(`[${ESCAPE}\x9b][^${ESCAPE}\x9b]{0,4096}(?:${ESCAPE}\\\\)?`, 'g');
const WORK_LENGTH = 4000;
const FENCED_BLOCK = /```[\s\S]*?```/g;

/**
 * The text as a person sees it, with no colour codes, control characters or Windows line ends. A second pass changes
 * nothing, so a title reads the same when it is given as after it is stored.
 */
export function plainText(text: string): string {
  return text
    .replace(MAY_BE_CODE, (start) => stripVTControlCharacters(start))
    .replace(/\r\n?/g, '\n')
    .replace(/[^\P{Cc}\s]/gu, '');
}

export function parseTaskSpec(given: string): TaskSpec {
  const title = plainText(given).trim();
  // A pasted log may hold these labels too.
  const outsideCode = title.replace(FENCED_BLOCK, (block) => '#'.repeat(block.length));
  const labels = [...outsideCode.matchAll(LABEL)];
  const work = [title.slice(0, labels[0]?.index)];
  const done: string[] = [];
  const checks: string[][] = [];
  for (const [index, label] of labels.entries()) {
    const text = title.slice(label.index + label[0].length, labels[index + 1]?.index).trim();
    if ((label[1] ?? label[2])?.toLowerCase() === 'done') {
      done.push(text);
    } else {
      // Text from a web page brings no-break spaces, at which a shell splits no words.
      const { lines, rest } = splitCommand(text.replaceAll('\u00a0', ' '));
      checks.push(lines.map((line) => line.trim()).filter(isCommand));
      work.push(rest);
    }
  }
  return { work: work.join('\n').trim(), done: done.filter(Boolean).join('\n') || null, check: allOf(checks.flat()) };
}

/** The start of what is asked for, without its check. */
export function workOf(title: string): string {
  return parseTaskSpec(title.slice(0, WORK_LENGTH)).work;
}

/** The shell passes an empty line or a comment, so neither can be a check. */
export function isCommand(text: string): boolean {
  return text.split('\n').some((line) => /^\s*[^#\s]/.test(line));
}

/** A command that passes only if each does. A comment or a `;` in one must not reach into the next. */
function allOf(commands: readonly string[]): string | null {
  if (commands.length <= 1) return commands[0] ?? null;
  return commands.map((command) => (/[#;|&]/.test(command) ? `eval ${shellWord(command)}` : command)).join(' && ');
}

/** A command ends with its backticks, or else with its line. */
function splitCommand(text: string): { lines: string[]; rest: string } {
  const quoted = /^```\w*[^\S\n]*\n([\s\S]*?)```|^`([^`]+)`\.?(?=\s|$)/.exec(text);
  if (quoted) {
    const lines = (quoted[1] ?? quoted[2] ?? '').replaceAll('\\\n', '').split('\n');
    return { lines, rest: text.slice(quoted[0].length).trim() };
  }
  const [line = '', ...rest] = text.split('\n');
  // A full stop after a word ends the sentence. `pytest .` and `go test ./...` keep theirs.
  return { lines: [line.trim().replace(/(?<=\w)\.$/, '')], rest: rest.join('\n') };
}

/** The first line of the work, for lists and commit subjects. */
export function headline(title: string, length = 72): string {
  const [line = ''] = (parseTaskSpec(title.slice(0, 4096)).work || title.trim()).split(/\r?\n/, 1);
  const characters = [
    ...line
      .slice(0, 4 * length)
      .replace(/[\p{Cc}\s]+/gu, ' ')
      .trim(),
  ];
  return characters.length > length ? `${characters.slice(0, length - 1).join('')}…` : characters.join('');
}
