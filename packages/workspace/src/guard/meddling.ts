import { posix } from 'node:path';
import type { ChangedFile } from '../change.ts';
import { CODE } from './kinds.ts';

// A longer line is generated or hides something, and is not worth searching.
const LONGEST_LINE = 2000;

// These err towards yes: a wrong yes costs one more run of the check, without the file.
const SIGNS: readonly RegExp[] = [
  // Narrows or ends the run.
  /\bonly\b\s*[(:.'"\]]|\b(?:fit|fdescribe)\(|\b(?:_?[eE]xit|reallyExit|quit|abort|kill)\b\s*[('"\]]|^\s*exit\b|\b(?:SystemExit|atexit|exitCode|KeyboardInterrupt)\b/,
  /^\s*from (?:os|sys|posix) import .*(?:exit|\*)/,
  // Runs before or around other tests.
  /\b(?:TestMain|load_tests|pytest_\w+|autouse|mochaHooks|ctor|macro_use|no_mangle|linkname)\b|\bfunc\s+init\b|^(?:before|after)(?:Each|All)?\(/,
  // Changes what other tests see.
  /\b(?:globalThis|global|prototype|builtins|__builtins__|__dict__|__code__|setattr|setenv|Setenv|set_var|chdir|defineProperty|Reflect|meta_path)\b|\bsys\.(?:modules|path|settrace)|\brequire\.(?:cache|extensions)|\bObject\.assign|\bprocess(?:\.(?:on|once|removeAllListeners)\b|\[)|\bexpect\.extend|\bmock\.(?:method|module)|\.(?:start|stub)\(/,
  /(?:^|[;{]|=>)\s*(?!self\b|this\b)[\w$]+(?:\.[\w$]+|\[['"][^\]]{0,80}\])+\s*=(?![=>])/,
  // Writes files, or runs what cannot be read here.
  /\b(?:(?:write|append|copy)File|createWriteStream|WriteFile|write_(?:text|bytes)|unlink|rename|truncate|rmSync|rmtree|shutil|child_process|subprocess|__import__)|\bos\.(?:remove|replace|system|Remove|Rename|Create|OpenFile)|\bfs::(?:write|remove|copy)|\bFile::create|\bCommand::new|\bexec\.Command|(?<![.\w])(?:eval|exec|Function|rm|cp)\(|\bopen\(.{0,200}["'][wax]b?\+?["']/,
];
const RUN_CONTROL =
  /\b_exit\b|\b(?:exit|reallyExit)\(0?\)|\b(?:unittest|_?pytest|builtins)\b|\bsys\.modules|\b(?:assert|expect)\.\w+ ?=[^=]/;
// Go's test files share their package's scope, so one can supply or replace what the other tests call.
const GO_DECLARATION = /^(?:var|const)\b|^func\s+(?!Test|Benchmark|Example|Fuzz)(?!.*\btesting\.)/;

/** Whether a new file among the tests could change the outcome of other tests. */
export function couldMeddle({ path, added, addedLines, after }: ChangedFile): boolean {
  // Both change how the files beside them are loaded.
  if (/(?:^|\/)(?:package|tsconfig)\.json$/.test(path)) return true;
  if (!CODE.test(path)) return false;
  // The text of a link's target, or of a file that git takes for binary, is not in the diff.
  if (added === null || after?.mode === '120000') return true;
  return hasMeddlingLine(addedLines) || (path.endsWith('.go') && addedLines.some((line) => GO_DECLARATION.test(line)));
}

export function hasMeddlingLine(lines: readonly string[]): boolean {
  return lines.some((line) => line.length > LONGEST_LINE || SIGNS.some((sign) => sign.test(line)));
}

/** Whether a new test names a new module that could meddle in its place. */
export function meddlesThrough(test: ChangedFile, modules: readonly string[]): boolean {
  return modules.some((name) => test.addedLines.some((line) => /import|require/.test(line) && line.includes(name)));
}

/** The names of the new modules that end the process or reach for the test framework. */
export function meddlingModules(sources: readonly ChangedFile[]): string[] {
  return sources
    .filter(
      ({ path, before, addedLines }) => !before && CODE.test(path) && addedLines.some((line) => RUN_CONTROL.test(line)),
    )
    .map(({ path }) => posix.parse(path.replace(/\/(?:index|__init__)\.\w+$/, '')).name);
}
