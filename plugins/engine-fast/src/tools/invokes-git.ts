const GIT = /^(?:.*\/)?git(?:\.exe|-(?:lfs|shell|upload-\w+|receive-pack))?$|\/git-core\/git-/i;
const ASSIGNMENT = /^\w+=/;
const KEYWORDS = new Set('! if then elif else while until do'.split(' '));
const LAUNCHERS = new Set(
  `sh bash dash zsh ksh fish busybox eval exec command builtin trap alias export env sudo doas su time timeout nice
   ionice nohup setsid stdbuf flock watch xargs parallel strace script xcrun npx bunx`.split(/\s+/),
);
const LAUNCHING_ARGUMENTS = new Set('exec dlx -exec -execdir -ok -okdir'.split(' '));

/**
 * Whether a command line starts git: directly, in a substitution, or through a program that runs its arguments.
 * Quoted text is read as commands too, so it errs towards yes. It cannot see what a script does.
 */
export function invokesGit(commandLine: string): boolean {
  return commandLine
    .replace(/\\\n|['"\\]/g, '')
    .replace(/\$\{\w+\}/g, '$VARIABLE')
    .replace(/(?:\b\d)?[<>]+&? *[^\s;&|()`<>]+/g, ' ')
    .split(/[;&|(){}`\n]/)
    .some((command) => startsGit(command.trim().split(/\s+/)));
}

function startsGit(words: readonly string[]): boolean {
  const programAt = words.findIndex((word) => !KEYWORDS.has(word) && !ASSIGNMENT.test(word));
  const program = words[programAt]?.replace(/^.*\//, '') ?? '';
  const launchAt = LAUNCHERS.has(program) ? programAt : words.findIndex((word) => LAUNCHING_ARGUMENTS.has(word));
  return words.some((word, index) => {
    const mayRun = programAt === -1 || index <= programAt || (launchAt !== -1 && index > launchAt);
    return mayRun && GIT.test(word.replace(ASSIGNMENT, ''));
  });
}
