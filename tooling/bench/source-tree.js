const SYLLABLES = 'ba ce di fo gu ha ji ko lu ma ne pi qua ro su ta ve wi xo zu'.split(' ');
const VOCABULARY = SYLLABLES.length ** 3;
const FUNCTIONS = 12;

const LANGUAGES = {
  ts: (name, note, [a, b, c]) =>
    `/** ${note} */\nexport function ${name}(${a}: string, ${b}: number): string {\n  if (${b} > 0) return ${c}(${a}, ${b} - 1);\n  throw new Error('${note}');\n}\n`,
  py: (name, note, [a, b, c]) =>
    `def ${name}(${a}, ${b}):\n    """${note}"""\n    if ${b} > 0:\n        return ${c}(${a}, ${b} - 1)\n    raise ValueError('${note}')\n`,
};

/** Made-up text, the same on every run, in which a few words are common and most are rare, as in real code. */
export function createWriter() {
  let state = 1;
  const random = () => {
    state = (state * 48_271) % 2_147_483_647;
    return state / 2_147_483_647;
  };
  const word = () =>
    [
      ...Math.floor(VOCABULARY ** random())
        .toString(SYLLABLES.length)
        .padStart(3, '0'),
    ]
      .map((digit) => SYLLABLES[Number.parseInt(digit, SYLLABLES.length)])
      .join('');
  const name = () => `${word()}_${word()}`;
  const words = (count) => Array.from({ length: count }, word).join(' ');
  return {
    /** About as long as a bug report. */
    query: () => `${words(8)}\n${words(120)} ${name()}() ${name()}()`,
    /** A path and about 4 KB of TypeScript or Python. */
    file(index) {
      const extension = index % 2 ? 'ts' : 'py';
      const write = () => LANGUAGES[extension](name(), words(8), [name(), name(), name()]);
      const path = `src/part${Math.floor(index / 20)}/${name()}${index}.${extension}`;
      return [path, Array.from({ length: FUNCTIONS }, write).join('\n')];
    },
  };
}
