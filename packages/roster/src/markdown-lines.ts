import MarkdownIt from 'markdown-it';

export const LINE_END = /\r\n|\r|\n/;
/** Wider than Markdown's: people also type `-codex`, paste `•`, and leave boxes from a checklist. */
export const BULLET = /^(\s*(?:[-+•◦▪‣–—]\s*|\*(?:\s+|(?=[^*]*$))|\d{1,3}[.)](?:\s+|(?!\d)))(?:\[[ xX]\]\s+)?)(?=\S)/;
const FRONT_MATTER = /^---[ \t]*(?:\r\n?|\n)(?![ \t]*[\r\n#])[\s\S]*?(?:\r\n?|\n)(?:---|\.\.\.)[ \t]*(?=[\r\n]|$)/;
const QUOTATION = /^\s*>/;
const LONGEST_RENDERED = 2000;

/** A line as a reader of the rendered page sees it. */
export interface RenderedLine {
  /** From 0. */
  index: number;
  kind: 'heading' | 'bullet' | 'prose';
  /** Of a heading, its level. Of the others, the indentation. */
  depth: number;
  text: string;
  /** Lines in the file. A heading that is underlined has two. */
  length: number;
}

let parser: MarkdownIt | undefined;

/** Made on first use, since most commands read no roster. Indented lines count, so there are no indented code blocks. */
function markdown(): MarkdownIt {
  parser ??= new MarkdownIt().disable(['code', 'table', 'reference', 'blockquote']);
  return parser;
}

/** Leaves out front matter, comments, code blocks, quotations, rules and what is struck through. */
export function renderedLines(document: string): RenderedLine[] {
  const visible = blankComments(document.replace(FRONT_MATTER, blank));
  // Quotations are left out here, since the parser takes quadratic time over the lines that continue one.
  const raw = visible.split(LINE_END).map((line) => (QUOTATION.test(line) ? '' : line));
  const hidden = new Set<number>();
  const underlined = new Map<number, number>();
  const tokens: ReturnType<MarkdownIt['parse']> = [];
  markdown().block.parse(raw.join('\n'), markdown(), {}, tokens);
  for (const { type, map, markup } of tokens) {
    const [start = 0, end = 0] = map ?? [];
    const isUnderline = type === 'heading_open' && !markup.startsWith('#');
    if (isUnderline && !BULLET.test(raw[end - 2] ?? '')) underlined.set(end - 2, markup === '=' ? 1 : 2);
    if (isUnderline) hidden.add(end - 1);
    if (type === 'fence' || type === 'hr') for (let index = start; index < end; index += 1) hidden.add(index);
  }

  return raw.flatMap((line, index): RenderedLine | [] => {
    if (hidden.has(index) || !line.trim()) return [];
    const hashes = /^\s*(#{2,6}(?!#)|#(?=\s))/.exec(line);
    const level = hashes?.[1]?.length ?? underlined.get(index);
    const marker = level ? hashes : BULLET.exec(line);
    const text = plainText(line.slice(marker?.[0].length));
    if (level) return { index, kind: 'heading', depth: level, text, length: hashes ? 1 : 2 };
    return text ? { index, kind: marker ? 'bullet' : 'prose', depth: line.search(/\S/), text, length: 1 } : [];
  });
}

/** Every character of a comment becomes a space, so that lines and columns stay where they were. */
export function blankComments(text: string): string {
  const lastEnd = text.lastIndexOf('-->') + 3;
  return text.slice(0, lastEnd).replace(/<!--[\s\S]*?-->/g, blank) + text.slice(lastEnd);
}

function blank(text: string): string {
  return text.replace(/[^\r\n]/g, ' ');
}

function plainText(line: string): string {
  let struck = false;
  const parts = (markdown().parseInline(line.trim().slice(0, LONGEST_RENDERED), {})[0]?.children ?? []).map(
    ({ type, content }) => {
      if (type === 's_open' || type === 's_close') struck = type === 's_open';
      return struck || type === 'image' ? '' : content;
    },
  );
  return parts.join('').replace(/\s+/g, ' ').trim();
}
