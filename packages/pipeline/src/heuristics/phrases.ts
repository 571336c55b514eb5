// A list of phrases is a string of regular expressions, parted by a comma and white space. They match whole words in
// the output of `wordsOf`. In them, `*` is any ending of a word, and ` ~ ` skips up to five words of one sentence.

interface Phrase {
  source: string;
  /** Each holds texts of which one is in every match. */
  needs: string[][];
  pattern?: RegExp;
}

const parsed = new Map<string, Phrase[]>();

/** The first phrase of the list that occurs in the words. */
export function find(list: string, words: string): string | undefined {
  return firstMatch(candidatesIn(list, words), words, 0)?.[0];
}

/** The phrases of the list that occur, counting the inflections of one word once. */
export function findAll(list: string, words: string): string[] {
  const candidates = candidatesIn(list, words);
  const found = new Map<string, string>();
  for (
    let match = firstMatch(candidates, words, 0);
    match;
    match = firstMatch(candidates, words, match.index + (match[0].length || 1))
  )
    found.set(match[0].replace(/(?:ing|e[sd]?|s)$/, ''), match[0]);
  return [...found.values()];
}

/** The phrase of the list with which the words begin. */
export function opening(list: string, words: string): string | undefined {
  const phrase = find(list, words.slice(0, 100));
  return phrase && `${words} `.startsWith(`${phrase} `) ? phrase : undefined;
}

/** Compiling every phrase would take longer than the rest of a short turn, and few can match any one prompt. */
function candidatesIn(list: string, words: string): Phrase[] {
  const phrases = parsed.get(list) ?? phrasesOf(list);
  parsed.set(list, phrases);
  return phrases.filter(({ needs }) => needs.every((texts) => texts.some((text) => words.includes(text))));
}

function firstMatch(phrases: readonly Phrase[], words: string, from: number): RegExpExecArray | undefined {
  let first: RegExpExecArray | undefined;
  for (const phrase of phrases) {
    phrase.pattern ??= compile(phrase.source);
    phrase.pattern.lastIndex = from;
    const match = phrase.pattern.exec(words);
    if (match && (!first || match.index < first.index)) first = match;
  }
  return first;
}

function compile(phrase: string): RegExp {
  const source = phrase
    .replace(/\((?!\?)/g, '(?:')
    .replaceAll('*', '[a-z]{0,12}')
    .replaceAll(' ~ ', ' (?:\\w+ ){0,5}?');
  return new RegExp(`(?<![^ ])(?:${source})(?![^ ])`, 'g');
}

function phrasesOf(list: string): Phrase[] {
  const text = list.trim().replace(/,\s+/g, '|');
  const phrases: Phrase[] = [];
  let [start, depth] = [0, 0];
  for (const { 0: sign, index } of `${text}|`.matchAll(/[(|)]/g)) {
    depth += sign === '(' ? 1 : sign === ')' ? -1 : 0;
    if (sign !== '|' || depth > 0) continue;
    const source = text.slice(start, index);
    phrases.push({ source, needs: needsOf(source) });
    start = index + 1;
  }
  return phrases;
}

/** The plain text outside groups, and the groups of plain words, that are not optional. */
function needsOf(source: string): string[][] {
  let outer = source.replace(/\\.|\[.*?\]/g, '.').replace(/\(([a-z |]+)\)(?![?{])/g, (_, texts) => `<${texts}>`);
  while (outer.includes('(')) outer = outer.replace(/\([^()]*\)/g, '.');
  return (outer.replace(/[a-z][?{]/g, '.').match(/(?<=<)[^>]+|[a-z]+/g) ?? []).map((texts) => texts.split('|'));
}
