const EXTENSION =
  /\w\.(?:[cm]?[jt]sx?|py|rb|go|rs|java|kts?|swift|[ch](?:pp|c)?|cs|php|exs?|scala|dart|lua|sh|sql|vue|svelte|s?css|html?|mdx?|rst|txt|jsonl?|ya?ml|toml|ini|xml|csv|lock|tf|proto|prisma|graphql|gradle|ipynb)$/;
const WELL_KNOWN_FILE = /^(?:Dockerfile|Makefile|Gemfile|README|CHANGELOG|LICENSE|\.[a-z][\w.-]{2,})$/;
const FOLDER = /^(?:\.{0,2}\/\w|(?:src|lib|apps?|packages|tests?|docs|cmd|pkg|internal)\/)|\w\/$|\/[^/]+\//;
const IDENTIFIER =
  /^[a-z]{2,}\d*[A-Z]|^[A-Z]+[a-z\d]+[A-Z]|[A-Za-z\d]_[A-Za-z]|\w\(\)$|^--[a-z]|\w\w(?:\.|::)[a-z]\w\w/;
const PRODUCT =
  /^(?:(?:node|next|vue|nuxt|react|three|d3|chart|express)\.js|(?:java|type)script|git(?:hub|lab)|macos)$/i;
const CANDIDATE =
  /https?:\/\/\S+|`([^`\n]{2,120})`|["“]([^"”\n]{2,120})["”]|(?<!\w)'([^'\n]{2,120})'(?!\w)|((?:[\w@./-]|::)+(?:\(\))?)/g;
const LONGEST = 200;

export interface Names {
  /** Paths, identifiers and quoted strings, once each, in their order. */
  all: string[];
  files: string[];
}

export function namesIn(text: string): Names {
  const names = new Set<string>();
  for (const [, ticked, quoted, singleQuoted, bare] of text.matchAll(CANDIDATE)) {
    const literal = (ticked ?? quoted ?? singleQuoted)?.trim();
    if (literal) names.add(literal);
    if (!bare || bare.length > LONGEST) continue;
    const word = bare.replace(/\.+$/, '');
    if (PRODUCT.test(word)) continue;
    if (isFile(word) || FOLDER.test(word) || IDENTIFIER.test(word)) names.add(word.replace(/\(\)$/, ''));
  }
  const all = [...names];
  return { all, files: all.filter(isFile) };
}

function isFile(name: string): boolean {
  return !name.includes(' ') && (EXTENSION.test(name) || WELL_KNOWN_FILE.test(name));
}
