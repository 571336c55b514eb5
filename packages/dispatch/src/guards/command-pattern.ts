import { type SimpleCommand, simpleCommands } from './shell-commands.ts';

const MOST_SHELLS = 8;
const MOST_STARTS = 200;
const setOf = (words: string): Set<string> => new Set(words.split(/\s+/));
const KEYWORDS = setOf('! { if then elif else while until do');
const SHELLS = setOf('sh bash dash zsh ksh fish ash eval source . xargs parallel su ssh');
const LAUNCHERS = setOf(`env sudo doas command builtin exec time timeout nice ionice nohup setsid stdbuf flock watch
  strace script busybox chroot unshare trap function coproc npx pnpx bunx uvx corepack cross-env caffeinate xcrun`);
/** As in `find -exec`, `pnpm exec` and `uv run`. */
const LAUNCHING_ARGUMENTS = setOf('exec dlx run foreach -exec -execdir -ok -okdir --exec --');
/** Programs that have such an argument. */
const RUNNERS = setOf('find npm pnpm yarn bun uv poetry pipenv pdm bundle conda mise direnv');
const PRINTERS = setOf('echo printf grep egrep rg cat');

/** Whether any command in a line fits the pattern. It cannot see what a script or a variable holds. */
export function matchesCommand(pattern: string, line: string): boolean {
  const globs = commandGlobs(pattern);
  if (globs.some((glob) => matchesText(glob, plain(line)) && glob.startsWith('*'))) return true;
  // A pattern such as `curl * | sh` spans several commands.
  const spans = (glob: string): boolean => matchesText(`* ${spaced(glob)} *`, ` ${spaced(plain(line))} `);
  return (/[;&|<>]/.test(pattern) && globs.some(spans)) || globs.some((glob) => occursIn(line, glob, 0));
}

/** Whether some arguments after this command would make it fit the pattern. It errs towards yes. */
export function couldReach(pattern: string, command: string): boolean {
  const words = simpleCommands(command)?.at(-1)?.words;
  if (!words || matchesCommand(pattern, command)) return true;
  // `npx`, `sh -c` and `uv run` run whatever comes next. `npx vitest` has already chosen.
  const last = words.findLast((word) => !word.startsWith('-') && !/^\d|=/.test(word)) ?? '';
  const takesProgram = LAUNCHERS.has(programOf(last)) || SHELLS.has(programOf(last)) || LAUNCHING_ARGUMENTS.has(last);
  if (takesProgram || (words.length === 1 && RUNNERS.has(programOf(last)))) return true;
  const starts = startsOf(words).flatMap((at) => spellings(words.slice(at), undefined));
  const program = starts.map((start) => start.split(' ', 1)[0]);
  const leavesSubcommandOpen =
    words.length > 1 && words.slice(1).every((word, at) => word.startsWith('-') || words[at]?.startsWith('-'));
  return commandGlobs(pattern).some((glob) => {
    const head = glob.split(/\*| ?[;&|<>]/, 1)[0] ?? '';
    if (leavesSubcommandOpen && program.includes(head.split(' ', 1)[0])) return true;
    return starts.some(
      (start) => `${head} `.startsWith(`${start} `) || (head !== glob && `${start} `.startsWith(head)),
    );
  });
}

/** The spellings that a pattern stands for, in which only `*` is special. */
export function commandGlobs(pattern: string): string[] {
  const glob = plain(pattern);
  const stem = glob.replace(/ ?:\*$| \*$/, '');
  if (stem === glob || stem === '') return glob ? [stem || '*'] : [];
  // `npm run deploy:*` is also how one would write `npm run deploy:prod`.
  return [stem, `${stem} *`, ...(glob.endsWith(':*') ? [glob] : [])];
}

function occursIn(line: string, glob: string, depth: number): boolean {
  const commands = depth < MOST_SHELLS ? simpleCommands(line) : undefined;
  if (!commands) return true;
  const program = glob.split(/[ *]/, 1)[0] ?? '';
  // In `$(which git) push`, the program is whatever the line names.
  const standIn = line.includes(program) ? program : undefined;
  const feedsShell = commands.some(readsCommands);
  return commands.some(({ words, input }) => {
    const starts = startsOf(words);
    const named = starts.filter((at, index) => index === 0 || mayName(words[at] ?? '', program));
    if (named.length > MOST_STARTS) return true;
    if (named.some((at) => spellings(words.slice(at), standIn).some((text) => matchesText(glob, text)))) return true;
    const scripts = feedsShell
      ? [...words, ...input, ...printedBy(words)]
      : starts.slice(1).map((at) => words[at] ?? '');
    return scripts.some((script) => {
      const inner = script.replace(/^-[\w-]+=/, '').replaceAll('\\n', '\n');
      if (!/[\s;&|`(]/.test(inner)) return feedsShell && matchesText(glob, inner);
      return script !== line && occursIn(inner, glob, depth + 1);
    });
  });
}

/** The words at which a program may start. A launcher's own options are unknown, so after one, any word may. */
function startsOf(words: readonly string[]): number[] {
  const first = words.findIndex((word) => !KEYWORDS.has(word) && !/^\w+\+?=/.test(word));
  const program = programOf(words[first] ?? '');
  if (first === -1 || PRINTERS.has(program)) return [Math.max(first, 0)];
  const launches = LAUNCHERS.has(program) || SHELLS.has(program);
  const launchAt = launches ? first : words.findIndex((word) => LAUNCHING_ARGUMENTS.has(word));
  return [...words.keys()].filter((at) => at <= first || (launchAt !== -1 && at > launchAt));
}

/** Whether text from elsewhere in the line may be run, as in `echo "git push" | sh`. */
function readsCommands({ words }: SimpleCommand): boolean {
  const shellAt = startsOf(words).find((at) => SHELLS.has(programOf(words[at] ?? '')));
  if (shellAt === undefined) return false;
  const hasOwnScript = /sh$/.test(words[shellAt] ?? '') && /^-\w*c$/.test(words[shellAt + 1] ?? '');
  return !hasOwnScript || words.some((word) => word.includes('$'));
}

function printedBy([program, ...rest]: readonly string[]): string[] {
  return program === 'echo' ? [rest.join(' ')] : [];
}

function mayName(word: string, program: string): boolean {
  return word.includes('$') || word.startsWith(program) || programOf(word).startsWith(program);
}

/** As written, by the program's bare name, and without the options before a subcommand, as in `git -C x push`. */
function spellings([first = '', ...rest]: readonly string[], standIn: string | undefined): string[] {
  const programs = new Set([first, first.replace(/^\.\//, ''), programOf(first)]);
  if (standIn && first.includes('$')) programs.add(standIn);
  const tails = [rest];
  for (let at = 1; at < Math.min(rest.length, MOST_STARTS); at += 1) {
    if (!rest[at - 1]?.startsWith('-') && !/^-[^=]*$/.test(rest[at - 2] ?? '')) break;
    tails.push(rest.slice(at));
  }
  return [...programs].flatMap((program) => tails.map((tail) => plain([program, ...tail].join(' '))));
}

/** Some file systems ignore letter case. */
function programOf(word: string): string {
  return word.slice(word.lastIndexOf('/') + 1).toLowerCase();
}

function plain(text: string): string {
  return text.replace(/['"]/g, '').replace(/\s+/g, ' ').trim();
}

function spaced(text: string): string {
  return plain(text.replace(/[;&|<>()]/g, ' $& '));
}

/** Each piece between stars is taken at its first place, which needs no backtracking. */
function matchesText(glob: string, text: string): boolean {
  const [head = '', ...pieces] = glob.split('*');
  const tail = pieces.pop();
  if (tail === undefined) return text === head;
  if (!text.startsWith(head)) return false;
  let at = head.length;
  for (const piece of pieces) {
    const found = text.indexOf(piece, at);
    if (found === -1) return false;
    at = found + piece.length;
  }
  return text.length - tail.length >= at && text.endsWith(tail);
}
