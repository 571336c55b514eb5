import MarkdownIt from 'markdown-it';
import { inert, type Paint, type Style } from '../../text.ts';
import { type Cell, toCells } from '../cells.ts';

type Token = ReturnType<MarkdownIt['parseInline']>[number];

const parser = new MarkdownIt('zero').enable(['backticks', 'emphasis', 'link', 'autolink', 'escape', 'entity']);
// Addresses are only shown, never followed, so they stay as they were written.
parser.normalizeLink = (address) => address;
parser.normalizeLinkText = (address) => address;
parser.validateLink = () => true;

const OPEN_MARK = /`|\*\S|(?<![\p{L}\p{N}])_\S|\[[^\]]*$|\]\(/u;

/** Whether text yet to come could close a span that starts in `source`. */
export function hasOpenSpan(source: string): boolean {
  return tokensOf(source).some(({ type, content }) => type === 'text' && OPEN_MARK.test(content));
}

export function showsStyles(paint: Paint): boolean {
  return paint('bold', 'a') !== 'a';
}

export function inlineCells(source: string, paint: Paint, base?: Style): Cell[] {
  const tokens = tokensOf(source);
  const cells: Cell[] = [];
  const open: { style: Style | undefined; closer: string }[] = [];
  const write = (text: string, style = open.at(-1)?.style ?? base): void => {
    // An entity can spell a control character, so the parser's output is made inert as well.
    for (const cell of toCells(inert(text).replace(/[\t\n]/g, ' '), style)) cells.push(cell);
  };

  tokens.forEach((token, index) => {
    const next = tokens[index + 1]?.content ?? '';
    if (token.type === 'code_inline') {
      write(showsStyles(paint) ? token.content : token.markup + token.content + token.markup, 'cyan');
    } else if (token.type === 'link_open') {
      open.push({ style: 'underline', closer: addressOf(token, next) });
    } else if (token.nesting === 1) {
      const isLiteral = isPartOfCode(token.markup, cells.at(-1)?.text ?? '', next);
      if (isLiteral) write(token.markup);
      const style = token.type === 'strong_open' ? 'bold' : 'italic';
      open.push(isLiteral ? { style: open.at(-1)?.style, closer: token.markup } : { style, closer: '' });
    } else if (token.nesting === -1) {
      write(open.pop()?.closer ?? '');
    } else {
      write(token.content);
    }
  });
  return cells;
}

function tokensOf(source: string): Token[] {
  return parser.parseInline(source, {})[0]?.children ?? [];
}

function addressOf(link: Token, text: string): string {
  const address = link.attrGet('href') ?? '';
  const title = link.attrGet('title');
  if (link.markup === 'autolink' || (address === text && !title)) return '';
  return title ? ` (${address} "${title}")` : ` (${address})`;
}

/** CommonMark finds emphasis in `2*3*4`, in globs and in `__init__`, where the marks carry meaning. */
function isPartOfCode(mark: string, before: string, inside: string): boolean {
  return /[A-Za-z0-9/.]/.test(before) || /^[./]/.test(inside) || (mark === '__' && /^\w+$/.test(inside));
}
