import { oneLine } from '../../text.ts';
import { type Draft, FOLD, literal } from './draft.ts';
import { change, type Editor } from './editor.ts';

export interface Suggestion {
  label: string;
  description: string;
  /** What takes the place of the word, with its `/` or `@`. */
  insert: string;
}

export interface SuggestionSources {
  commands: readonly { name: string; description: string; hint?: string }[];
  files: readonly string[];
}

interface Word {
  sign: '/' | '@';
  query: string;
  start: number;
  end: number;
}

const MOST_SUGGESTIONS = 50;
const LONGEST_QUERY = 256;

/** What could complete the word at the cursor, best first. */
export function suggest(editor: Editor, { commands, files }: SuggestionSources): Suggestion[] {
  const word = editor.recalled ? undefined : wordAtCursor(editor.draft);
  if (!word || word.query.length > LONGEST_QUERY) return [];
  return word.sign === '/' ? suggestCommands(word.query.toLowerCase(), commands) : suggestFiles(word.query, files);
}

export function accept(editor: Editor, { insert }: Suggestion): Editor {
  const word = wordAtCursor(editor.draft);
  if (!word) return editor;
  const end = editor.draft.text[word.end] === ' ' ? word.end + 1 : word.end;
  return change(editor, word.start, end, literal(`${insert} `));
}

function wordAtCursor({ text, cursor }: Draft): Word | undefined {
  const before = text.slice(0, cursor);
  const rest = /^\S*/.exec(text.slice(cursor))?.[0].split(FOLD, 1)[0] ?? '';
  const end = cursor + rest.length;
  const mention = /(?<!\S)@(?:"[^"\n]*|\S*)$/.exec(before);
  if (mention) {
    const query = text.slice(mention.index + 1, end).replace(/^"|"$/g, '');
    return { sign: '@', query, start: mention.index, end };
  }
  const isCommand = cursor > 0 && /^\/\S*(?: \S+)?$/.test(before + rest);
  return isCommand ? { sign: '/', query: text.slice(1, end), start: 0, end } : undefined;
}

function suggestCommands(query: string, commands: SuggestionSources['commands']): Suggestion[] {
  return bestOf(commands, [
    ({ name }) => name.toLowerCase() === query,
    ({ name }) => name.toLowerCase().startsWith(query),
    ({ name }) => name.toLowerCase().includes(query),
  ]).map(({ name, description, hint }) => ({
    label: oneLine(`/${name} ${hint ?? ''}`),
    description: oneLine(description),
    insert: `/${name}`,
  }));
}

function suggestFiles(query: string, files: readonly string[]): Suggestion[] {
  const paths = query ? rankPaths(query, files) : files.slice(0, MOST_SUGGESTIONS);
  return paths.map((path) => ({
    label: oneLine(path),
    description: '',
    insert: /\s/.test(path) ? `@"${path}"` : `@${path}`,
  }));
}

function rankPaths(query: string, files: readonly string[]): string[] {
  const letters = query.split('').map((letter) => `\\u${letter.charCodeAt(0).toString(16).padStart(4, '0')}`);
  const word = letters.join('');
  const inPath = matcher(word);
  const wholeName = matcher(`(?:^|/)${word}(?:\\.[^/.]*)?$`);
  const startOfName = matcher(`(?:^|/)${word}[^/]*$`);
  const inName = matcher(`${word}[^/]*$`);
  // Each gap excludes the letter after it, which leaves nothing to backtrack over.
  const scattered = matcher(`^${letters.map((letter) => `[^${letter}]*${letter}`).join('')}`);

  const close = bestOf(files.filter(inPath), [wholeName, startOfName, inName, inPath]);
  return close.length < MOST_SUGGESTIONS ? bestOf(files, [scattered], close) : close;
}

function matcher(pattern: string): (path: string) => boolean {
  const expression = new RegExp(pattern, 'i');
  return (path) => expression.test(path);
}

/** The items that pass the first test, then those that pass the second, until the list is full. */
function bestOf<T>(items: readonly T[], tests: readonly ((item: T) => boolean)[], found: readonly T[] = []): T[] {
  const best = new Set(found);
  for (const passes of tests) {
    items.some((item) => passes(item) && best.add(item).size >= MOST_SUGGESTIONS);
    if (best.size >= MOST_SUGGESTIONS) break;
  }
  return [...best];
}
