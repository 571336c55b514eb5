const STRING =
  /"""(?:[^"\\]+|\\[\s\S]|"(?!""))*(?:"""|$)|'''(?:[^'\\]+|\\[\s\S]|'(?!''))*(?:'''|$)|"(?:[^"\\\n]+|\\\r?[\s\S])*"?|'(?:[^'\\\n]+|\\\r?[\s\S])*'?/;
const TOKEN = new RegExp(`${STRING.source}|#.*|\\\\\\r?\\n|[()[\\]{}\\n;]`, 'g');
const KEYWORD = /^(?:if|elif|else|for|while|try|except|finally|with|async|match|case|def|class|import|from)\b/;
const FUNCTION = /^(?:async +)?def +[^\s(]+ *\(/;
const LOOKS_LIKE_A_CALL = /^(?:class|case)\b/;
const SHORTEST_HEADERS = new Map([
  ['if', 'if 0:'],
  ['elif', 'elif 0:'],
  ['for', 'while 0:'],
  ['while', 'while 0:'],
  ['with', 'if 0:'],
]);
const NAME_CHARACTER = /[\w\u0080-\uffff]/;
const ASSIGNMENT = /^\w+ *=(?!=)/;

interface Statement {
  text: string;
  /** The names before its opening parentheses. */
  callees: string[];
  /** It may hide a call or a second statement, which only the parser can tell. */
  isIntricate: boolean;
}

/**
 * Python without the statements that add nothing to an outline: docstrings, data, and calls to names already called.
 * That is most of a file, and parsing is most of indexing. What is left keeps its lines and columns.
 */
export function abridgePython(source: string): string {
  const called = new Set<string>();
  let abridged = '';
  let needsBody = false;
  for (const { text, callees, isIntricate } of statementsOf(source)) {
    const code = text.trimStart();
    if (code === '' || code[0] === '#') {
      abridged += '\n';
      continue;
    }
    const indent = text.slice(0, text.length - code.length);
    // The first parenthesis of a function's header is no call.
    const calls = FUNCTION.test(code) ? callees.slice(1) : callees;
    const addsNothing = !isIntricate && calls.every((name) => called.has(name));
    const standIn: string | undefined = addsNothing ? standInFor(code, indent === '', needsBody) : undefined;
    if (standIn === undefined) {
      abridged += text;
      if (!LOOKS_LIKE_A_CALL.test(code)) for (const name of calls) called.add(name);
    } else {
      if (standIn) abridged += indent + standIn;
      for (let at = text.indexOf('\n'); at !== -1; at = text.indexOf('\n', at + 1)) abridged += '\n';
    }
    needsBody = KEYWORD.test(code);
  }
  return abridged;
}

/** The least that keeps the file's structure and what the statement defines. `undefined` keeps it whole. */
function standInFor(code: string, isAtTop: boolean, needsBody: boolean): string | undefined {
  if (KEYWORD.test(code)) {
    if (!code.trimEnd().endsWith(':')) return undefined;
    const header = FUNCTION.exec(code)?.[0];
    return header ? `${header}):` : SHORTEST_HEADERS.get(KEYWORD.exec(code)?.[0] ?? '');
  }
  // `limit: int = 3` defines a name too, but is too rare to shorten.
  if (isAtTop && !/^["']/.test(code)) return ASSIGNMENT.exec(code)?.[0].concat('0');
  return needsBody ? 'pass' : '';
}

function* statementsOf(source: string): Generator<Statement> {
  let [start, depth, isIntricate] = [0, 0, false];
  let callees: string[] = [];
  for (const { 0: token, index } of source.matchAll(TOKEN)) {
    const first = token[0];
    if (first === '(' || first === '[' || first === '{') {
      depth += 1;
      if (first === '(') callees.push(nameBefore(source, index));
    } else if (first === ')' || first === ']' || first === '}') depth -= 1;
    else if (first === ';') isIntricate = true;
    else if (first === '"' || first === "'") {
      isIntricate ||= /fr?$/i.test(source.slice(Math.max(0, index - 2), index)) && token.includes('(');
    } else if (first === '\n' && depth === 0) {
      yield { text: source.slice(start, index + 1), callees, isIntricate };
      [start, callees, isIntricate] = [index + 1, [], false];
    }
  }
  // After a bracket that is never closed, this is all the rest.
  yield { text: source.slice(start), callees, isIntricate: true };
}

function nameBefore(source: string, index: number): string {
  let end = index;
  while (source[end - 1] === ' ') end -= 1;
  let start = end;
  while (start > 0 && NAME_CHARACTER.test(source.charAt(start - 1))) start -= 1;
  return source.slice(start, end);
}
