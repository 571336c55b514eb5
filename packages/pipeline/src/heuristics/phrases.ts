// A list of phrases is a string of regular expressions, parted by a comma and white space. They match whole words in
// the output of `wordsOf`. In them, `*` is any ending of a word, and ` ~ ` skips up to five words of one sentence.

/** Lists are compiled on first use, so that loading the module costs nothing. */
const compiled = new Map<string, RegExp>();

/** The first phrase of the list that occurs in the words. */
export function find(list: string, words: string): string | undefined {
  const pattern = patternOf(list);
  pattern.lastIndex = 0;
  return pattern.exec(words)?.[0];
}

/** The phrases of the list that occur, counting the inflections of one word once. */
export function findAll(list: string, words: string): string[] {
  const found = words.match(patternOf(list)) ?? [];
  return [...new Map(found.map((phrase) => [phrase.replace(/(?:ing|e[sd]?|s)$/, ''), phrase])).values()];
}

/** The phrase of the list with which the words begin. */
export function opening(list: string, words: string): string | undefined {
  const phrase = find(list, words.slice(0, 100));
  return phrase && `${words} `.startsWith(`${phrase} `) ? phrase : undefined;
}

function patternOf(list: string): RegExp {
  let pattern = compiled.get(list);
  if (!pattern) {
    const source = list
      .trim()
      .replace(/,\s+/g, '|')
      .replace(/\((?!\?)/g, '(?:')
      .replaceAll('*', '[a-z]{0,12}')
      .replaceAll(' ~ ', ' (?:\\w+ ){0,5}?');
    // These edges compile in about half the time of `\b`.
    pattern = new RegExp(`(?<![^ ])(?:${source})(?![^ ])`, 'g');
    compiled.set(list, pattern);
  }
  return pattern;
}
