import { stripVTControlCharacters } from 'node:util';

const MOST_LINES = 16;
const LINES_OF_DETAIL = 7;
const LONGEST_LINE = 300;
const LINES_IN_VIEW = 20;
// How TAP, Go, Jest, Vitest, unittest, pytest, Unity, GoogleTest, Rust and compilers begin to tell of a failure.
const FAILURE =
  /^\s*(?:not ok (?!.*# (?:TODO|SKIP))|--- FAIL: |(?:FAIL(?:ED)?|ERROR):?\s+\S|[✖✗×] |\[ +FAILED +\] )|:FAIL\b|\bpanicked at |(?:^|: |- )error(?: TS\d+|\[\w+\])?: /;
const NEXT_TEST = /^\s*(?:ok\s|# |\.\.\.$|=== |--- PASS|PASS\b|[✔✓] )|:PASS$/;
const NOISE = /^\s*(?:$|at |---$|stack:|duration_ms:)|\(node:|node:internal/;

/** Many runners report a failure where it happens, and end with passes or a coverage table. This keeps the first ones. */
export class FirstFailures {
  readonly #lines: string[] = [];
  #unfinished = '';
  #detailLeft = 0;

  push(text: string): void {
    if (this.#lines.length >= MOST_LINES) return;
    const lines = (this.#unfinished + text).split('\n');
    this.#unfinished = lines.pop()?.slice(0, LONGEST_LINE) ?? '';
    for (const line of lines) this.#read(plain(line));
  }

  /** Last, because every reader of a check's output keeps its end. */
  appendedTo(end: string): string {
    const inView = end.trimEnd().split('\n').slice(-LINES_IN_VIEW);
    if (this.#lines.length === 0 || inView.some((line) => FAILURE.test(plain(line)))) return end;
    return `${end.trimEnd()}\n\nThe first failures, from further up:\n${this.#lines.join('\n')}\n`;
  }

  #read(line: string): void {
    if (FAILURE.test(line)) this.#detailLeft = LINES_OF_DETAIL + 1;
    else if (NEXT_TEST.test(line)) this.#detailLeft = 0;
    if (this.#detailLeft === 0 || this.#lines.length >= MOST_LINES || NOISE.test(line)) return;
    this.#detailLeft -= 1;
    this.#lines.push(line);
  }
}

function plain(line: string): string {
  return stripVTControlCharacters(line.slice(0, LONGEST_LINE)).trimEnd();
}
