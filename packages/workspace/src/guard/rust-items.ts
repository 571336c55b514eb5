/** A function, module or other item of Rust source. Joined, the items' texts give the source back. */
export interface Item {
  text: string;
  /** The attributes and the signature, without comments or needless white space. */
  head: string;
  /** Compiled only for tests, or takes the place of an assertion. */
  isTest: boolean;
  /** For an inline module or an `impl`. The closing brace belongs to neither part. */
  body?: { opening: string; items: Item[] };
}

const COMMENT_OR_LITERAL =
  /\/\/.*|\/\*|\b[bc]?r(#*)"[\s\S]*?"\1|"[^"\\]*(?:\\[\s\S][^"\\]*)*"|'(?:\\.[^']{0,8}|[^'\\])'/gu;
const TEST_HEAD =
  /#\[(?:cfg\((?:all\((?:[^()]*,)?)?test\b|(?:\w+::)*(?:test|rstest|test_case)\b)|#!\[cfg\(|macro_rules!(?:assert\w*|panic)\b/;

export function itemsOf(source: string): Item[] {
  return parse(source, blank(source));
}

/** `code` is `source` with comments and literals blanked, so that its brackets can be counted. */
function parse(source: string, code: string): Item[] {
  const items: Item[] = [];
  let [start, depth, opening] = [0, 0, -1];
  const close = (end: number): void => {
    const head = code
      .slice(start, opening === -1 ? end : opening)
      .replace(/\s+/g, ' ')
      .replace(/ ?([^\w ]) ?/g, '$1')
      .trim();
    const item: Item = { text: source.slice(start, end), head, isTest: TEST_HEAD.test(head) };
    if (opening !== -1 && code[end - 1] === '}' && /\bmod \w+$|(?:^|\]|unsafe )impl\b/.test(head)) {
      const inner = parse(source.slice(opening + 1, end - 1), code.slice(opening + 1, end - 1));
      item.body = { opening: source.slice(start, opening + 1), items: inner };
    }
    items.push(item);
    [start, opening] = [end, -1];
  };
  for (const { 0: mark, index } of code.matchAll(/[[\](){};]/g)) {
    if (mark === '{' && depth === 0 && opening === -1) opening = index;
    if ('[({'.includes(mark)) depth += 1;
    else if (mark !== ';') depth -= 1;
    if (depth !== 0) continue;
    const endsInnerAttribute = mark === ']' && /^\s*#\s*!/.test(code.slice(start, index));
    const endsBlock = mark === '}' && !/^\s*(?:[;.]|else\b)/.test(code.slice(index + 1, index + 80));
    if (mark === ';' || endsBlock || endsInnerAttribute) close(index + 1);
  }
  if (start < source.length) close(source.length);
  return items;
}

function blank(source: string): string {
  const pattern = new RegExp(COMMENT_OR_LITERAL);
  let code = '';
  for (let match = pattern.exec(source); match; match = pattern.exec(source)) {
    if (match[0] === '/*') pattern.lastIndex = endOfComment(source, match.index);
    code += source.slice(code.length, match.index) + ' '.repeat(pattern.lastIndex - match.index);
  }
  return code + source.slice(code.length);
}

/** Rust's block comments nest. */
function endOfComment(source: string, start: number): number {
  let depth = 0;
  for (const { 0: mark, index } of source.slice(start).matchAll(/\/\*|\*\//g)) {
    depth += mark === '/*' ? 1 : -1;
    if (depth === 0) return start + index + 2;
  }
  return source.length;
}
