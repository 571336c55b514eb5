import { readShellLine } from './shell-commands.ts';

const MOST_SHELLS = 8;
const MOST_WORDS_TRIED = 400_000;
const setOf = (words: string): Set<string> => new Set(words.split(/\s+/));
const KEYWORDS = setOf('! { if then elif else while until do');
const SHELLS = setOf('sh bash dash zsh ksh fish ash eval source . xargs parallel su ssh');
const LAUNCHERS = setOf(`env sudo doas command builtin exec time timeout nice ionice nohup setsid stdbuf flock watch
  strace script busybox chroot unshare trap function coproc npx pnpx bunx uvx corepack cross-env caffeinate xcrun
  taskset chrt noglob nocorrect repeat xvfb-run ssh-agent`);
/** As in `find -exec`, `pnpm exec` and `uv run`. */
const LAUNCHING_ARGUMENTS = setOf('exec dlx run foreach -exec -execdir -ok -okdir -x --exec --');
/** Programs that have such an argument. */
const RUNNERS = setOf('find npm pnpm yarn bun uv poetry pipenv pdm bundle conda mise direnv');
/** These run a package's program by its name alone, as in `pnpm prisma`, `uv pip` and `yarn workspace db prisma`. */
const DIRECT_RUNNERS = setOf('pnpm yarn bun uv');
const PRINTERS = setOf('echo printf grep egrep rg cat');

/** Whether any command in a line fits the pattern. It cannot see what a script or a variable holds. */
export function matchesCommand(pattern: string, line: string): boolean {
  const globs = commandGlobs(pattern).flatMap(withWholeOption);
  if (globs.some((glob) => matchesText(glob, plain(line)) && glob.startsWith('*'))) return true;
  // A pattern such as `curl * | sh` spans several commands.
  const spans = (glob: string): boolean => matchesText(`* ${spaced(glob)} *`, ` ${spaced(plain(line))} `);
  return (/[;&|<>]/.test(pattern) && globs.some(spans)) || globs.some((glob) => occursIn(line, glob, 0));
}

/** Whether some arguments after this command would make it fit the pattern. It errs towards yes. */
export function couldReach(pattern: string, command: string): boolean {
  const words = readShellLine(command)?.commands.at(-1);
  if (!words || matchesCommand(pattern, command)) return true;
  // `npx`, `sh -c` and `uv run` run whatever comes next. `npx vitest` has already chosen.
  const last = words.findLast((word) => !word.startsWith('-') && !/^\d|=/.test(word)) ?? '';
  const takesProgram =
    LAUNCHERS.has(programOf(last)) ||
    SHELLS.has(programOf(last)) ||
    isLaunchingArgument(programOf(words[0] ?? ''), last);
  if (takesProgram || (words.length === 1 && RUNNERS.has(programOf(last)))) return true;
  const starts = startsOf(words).flatMap((at) => [...spellings(words.slice(at), undefined)].map(textOf));
  const program = starts.map((start) => start.split(' ', 1)[0]);
  const leavesSubcommandOpen =
    words.length > 1 && words.slice(1).every((word, at) => word.startsWith('-') || words[at]?.startsWith('-'));
  const globs = commandGlobs(pattern).flatMap((glob) => [glob, textOf(withoutOptions(glob.split(' ')))]);
  return globs.some((glob) => {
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

/** `git push --force*` covers `git push --force *`, whose option may come anywhere. */
function withWholeOption(glob: string): string[] {
  return glob.endsWith('*') && isOption(glob.slice(glob.lastIndexOf(' ') + 1, -1))
    ? [glob, ...commandGlobs(`${glob.slice(0, -1)} *`)]
    : [glob];
}

function occursIn(line: string, glob: string, depth: number): boolean {
  const read = depth < MOST_SHELLS ? readShellLine(line) : undefined;
  if (!read) return true;
  const program = glob.split(/[ *]/, 1)[0] ?? '';
  // In `$(which git) push`, the program is whatever the line names.
  const standIn = mentions(line, glob) ? program : undefined;
  const feedsShell = read.commands.some(readsCommands);
  const holdsIt = (script: string): boolean => {
    const inner = script.replace(/^-[\w-]+=|^-S/, '').replaceAll('\\n', '\n');
    if (!/[\s;&|`(]/.test(inner)) return feedsShell && matchesText(glob, inner);
    return script !== line && occursIn(inner, glob, depth + 1);
  };
  const runsIt = (words: readonly string[]): boolean => {
    const starts = startsOf(words);
    let tried = 0;
    for (const at of starts.filter((start) => mayName(words[start] ?? '', program))) {
      for (const spelling of spellings(words.slice(at), standIn)) {
        tried += spelling.length;
        if (tried > MOST_WORDS_TRIED || fits(glob, spelling)) return true;
      }
    }
    return (feedsShell ? [...words, ...printedBy(words)] : starts.slice(1).map((at) => words[at] ?? '')).some(holdsIt);
  };
  return read.commands.some(runsIt) || (feedsShell && read.inputs.some(holdsIt));
}

/** As a word of its own: neither `format` nor `--rm` names `rm`. */
function mentions(line: string, glob: string): boolean {
  const program = programOf(glob.split(' ', 1)[0] ?? '');
  return line.split(/[^\p{L}\p{N}_.+-]+/u).some((word) => matchesText(program, word.toLowerCase()));
}

/** A pattern's options may come anywhere and in any order, so `rm -rf *` fits `rm -f old -r`. */
function fits(glob: string, words: readonly string[]): boolean {
  if (matchesText(glob, textOf(words))) return true;
  const wanted = glob.split(' ').filter(isOption);
  const letters = words.filter((word) => /^-[a-z]+$/i.test(word)).join('');
  // Longer than three letters, it is more likely a word, as `-delete` is.
  const isGiven = (option: string): boolean =>
    words.includes(option) || (/^-[a-z]{1,3}$/i.test(option) && [...option].every((each) => letters.includes(each)));
  if (wanted.length === 0 || !wanted.every(isGiven)) return false;
  return matchesText(textOf(withoutOptions(glob.split(' '))), textOf(withoutOptions(words)));
}

function isOption(word: string): boolean {
  return /^-[^\s*]+$/.test(word);
}

function withoutOptions(words: readonly string[]): string[] {
  return words.filter((word) => !isOption(word));
}

/** The words at which a program may start. A launcher's own options are unknown, so after one, any word may. */
function startsOf(words: readonly string[]): number[] {
  const first = words.findIndex((word) => !KEYWORDS.has(word) && !/^\w+\+?=/.test(word));
  const program = programOf(words[first] ?? '');
  const onlyLooksUp = program === 'command' && /^-v$/i.test(words[first + 1] ?? '');
  if (first === -1 || PRINTERS.has(program) || onlyLooksUp) return [Math.max(first, 0)];
  const launches = LAUNCHERS.has(program) || SHELLS.has(program);
  const launchAt = launches ? first : words.findIndex((word) => isLaunchingArgument(program, word));
  const own = words[first + 1] === 'workspace' ? 2 : leadingOptions(words.slice(first + 1));
  const last = DIRECT_RUNNERS.has(program) ? first + own + 1 : first;
  const moduleAt = /^python[\d.]*$/.test(program) ? words.indexOf('-m', first) + 1 : 0;
  return [...words.keys()].filter((at) => at <= last || at === moduleAt || (launchAt !== -1 && at > launchAt));
}

function isLaunchingArgument(program: string, word: string): boolean {
  // `npm x` is short for `npm exec`.
  if (word === 'x') return RUNNERS.has(program);
  // What follows git's `--` are paths.
  return LAUNCHING_ARGUMENTS.has(word) && !(program === 'git' && word === '--');
}

/** How many of these arguments may be options or their values, as in `-C x` and `+nightly`. */
function leadingOptions(rest: readonly string[]): number {
  const end = rest.findIndex((word, at) => !/^[-+]/.test(word) && !/^-[^=]*$/.test(rest[at - 1] ?? ''));
  return end === -1 ? rest.length : end;
}

/** Whether text from elsewhere in the line may be run, as in `echo "git push" | sh`. */
function readsCommands(words: readonly string[]): boolean {
  const shellAt = startsOf(words).find((at) => SHELLS.has(programOf(words[at] ?? '')));
  if (shellAt === undefined) return false;
  const hasOwnScript = /sh$/.test(words[shellAt] ?? '') && /^-\w*c$/.test(words[shellAt + 1] ?? '');
  return !hasOwnScript || words.some((word) => word.includes('$'));
}

function printedBy([program, ...rest]: readonly string[]): string[] {
  return program === 'echo' ? [rest.join(' ')] : [];
}

function mayName(word: string, program: string): boolean {
  return word.includes('$') || namesOf(word).some((name) => name.startsWith(program));
}

/** By each name of the program, and without the options before a subcommand, as in `git -C x push`. */
function* spellings([first = '', ...rest]: readonly string[], standIn: string | undefined): Generator<string[]> {
  const programs = new Set([...namesOf(first), ...(standIn && first.includes('$') ? [standIn] : [])]);
  const last = Math.min(leadingOptions(rest), Math.max(rest.length - 1, 0));
  for (let at = 0; at <= last; at += 1) for (const program of programs) yield [program, ...rest.slice(at)];
}

function namesOf(word: string): string[] {
  const names = [word.replace(/^\.\//, ''), word.slice(word.lastIndexOf('/') + 1), programOf(word)];
  // `bash deploy.sh` runs `./deploy.sh`, but `npm run build` does not run `./build`.
  return [word, ...names, ...names.filter((name) => /.[./]/.test(name)).map((name) => `./${name}`)];
}

/** Without its folder or the version of `npx prisma@6`. Some file systems ignore letter case. */
function programOf(word: string): string {
  return word
    .slice(word.lastIndexOf('/') + 1)
    .replace(/(?<=.)@.*/s, '')
    .toLowerCase();
}

function textOf(words: readonly string[]): string {
  return plain(words.join(' '));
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
