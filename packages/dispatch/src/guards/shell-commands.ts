/** One program with its arguments, as the shell would pass them. A substitution is left as `$`. */
export interface SimpleCommand {
  words: string[];
  /** What here-documents and here-strings feed it. */
  input: string[];
}

const MOST_NESTING = 32;
const REDIRECTION = /<<<|<<-?|&>>?|[<>]&|>[>|]?|<>?/y;
const ESCAPES: Record<string, string> = { n: '\n', t: '\t' };

/** Every command in a line, substitutions included, or `undefined` if it is nested too deep to tell. */
export function simpleCommands(line: string): SimpleCommand[] | undefined {
  const scanner = new Scanner(line, [], 0);
  try {
    scanner.readList();
    return scanner.commands.filter(({ words }) => words.length > 0);
  } catch (error) {
    if (error instanceof RangeError) return undefined;
    throw error;
  }
}

interface HereDocument {
  end: string;
  expands: boolean;
  command: SimpleCommand;
}

/** Reads any text to its end: what a shell would reject still yields the commands that can be seen in it. */
class Scanner {
  readonly commands: SimpleCommand[];
  readonly #text: string;
  readonly #documents: HereDocument[] = [];
  #depth: number;
  #at = 0;

  constructor(text: string, commands: SimpleCommand[], depth: number) {
    this.#text = text;
    this.commands = commands;
    this.#depth = depth;
  }

  readList(closer?: ')'): void {
    if (++this.#depth > MOST_NESTING) throw new RangeError('Nested too deep.');
    // In `$((1 << 2))`, that is no here-document.
    const isArithmetic = Boolean(closer) && this.#text.startsWith('((', this.#at - 1);
    let command = this.#begin();
    while (this.#at < this.#text.length) {
      if (this.#take(/[ \t\r]+|\\\n|#[^\n]*|\d+(?=[<>])|\$IFS\b|\$\{IFS\}/y)) continue;
      if (isArithmetic && this.#take(/\(?[^$`()]+\)?(?=\))/y)) continue;
      if (this.#take(/[<>]\(/y)) {
        this.readList(')');
        continue;
      }
      const redirection = this.#take(REDIRECTION);
      const separator = redirection ? undefined : this.#take(/[;&|()\n]/y);
      if (redirection) this.#readTarget(redirection, command);
      else if (!separator) command.words.push(this.#readWord());
      else if (separator === closer) break;
      else {
        if (separator === '(') this.readList(')');
        if (separator === '\n') this.#readDocuments();
        command = this.#begin();
      }
    }
    this.#depth -= 1;
  }

  #begin(): SimpleCommand {
    const command: SimpleCommand = { words: [], input: [] };
    this.commands.push(command);
    return command;
  }

  #take(pattern: RegExp): string | undefined {
    pattern.lastIndex = this.#at;
    const found = pattern.exec(this.#text)?.[0];
    this.#at += found?.length ?? 0;
    return found;
  }

  #readTarget(redirection: string, command: SimpleCommand): void {
    this.#take(/[ \t]+/y);
    const start = this.#at;
    const target = this.#readWord();
    if (redirection === '<<<') command.input.push(target);
    else if (redirection.startsWith('<<')) {
      this.#documents.push({ end: target, expands: !/['"\\]/.test(this.#text.slice(start, this.#at)), command });
    }
  }

  #readDocuments(): void {
    for (const { end, expands, command } of this.#documents.splice(0)) {
      let body = '';
      let line = this.#take(/[^\n]*\n?/y);
      for (; line && line.trim() !== end; line = this.#take(/[^\n]*\n?/y)) body += line;
      command.input.push(body);
      const inner = new Scanner(body, this.commands, this.#depth);
      // With no end, it may have been no document at all.
      if (!line) inner.readList();
      else if (expands) while (inner.#at < body.length) inner.#readQuoted();
    }
  }

  #readWord(): string {
    let word = '';
    for (;;) {
      const piece = this.#take(/[^ \t\r\n;&|()<>'"\\$`]+/y) ?? this.#readQuotation() ?? this.#readSpecial();
      if (piece === undefined) return word;
      word += piece;
    }
  }

  #readQuotation(): string | undefined {
    if (this.#take(/\$?"/y)) return this.#readQuoted();
    const escaped = this.#take(/\$'(?:[^'\\]|\\.)*'?/sy);
    if (!escaped) return this.#take(/'[^']*'?/y)?.replaceAll("'", '');
    return escaped
      .replace(/^\$'|'$/g, '')
      .replace(/\\(?:x([\da-f]{1,2})|([0-7]{1,3})|(.))/gis, (_, hex, octal, other) =>
        other ? (ESCAPES[other] ?? other) : String.fromCharCode(Number.parseInt(hex ?? octal, hex ? 16 : 8)),
      );
  }

  /** Up to the closing double quote. */
  #readQuoted(): string {
    let text = '';
    while (this.#at < this.#text.length && !this.#take(/"/y)) {
      text += this.#take(/[^"\\$`]+|\\(?!["\\$`\n])|\$(?!\()/y) ?? this.#readSpecial();
    }
    return text;
  }

  /** An escape, a variable or a substitution. */
  #readSpecial(): string | undefined {
    const escaped = this.#take(/\\.?/sy);
    if (escaped) return escaped.slice(1).replace('\n', '');
    if (this.#take(/\$\(/y)) {
      this.readList(')');
      return '$';
    }
    const backticks = this.#take(/`(?:[^`\\]|\\.)*`?/sy);
    if (!backticks) return this.#take(/\$(?!IFS\b|\{IFS\})/y);
    const inner = backticks.replace(/^`|`$/g, '').replace(/\\([`\\$])/g, '$1');
    new Scanner(inner, this.commands, this.#depth).readList();
    return '$';
  }
}
