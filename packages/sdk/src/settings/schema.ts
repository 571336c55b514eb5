import * as z from 'zod/mini';

/** A week. Timers overflow at 24 days. */
export const LONGEST_TIMEOUT_SECONDS = 604_800;

const TIMEOUT_RULE = `must be a number of seconds above 0, at most ${LONGEST_TIMEOUT_SECONDS}`;
export const secondsSchema = z
  .number(TIMEOUT_RULE)
  .check(z.positive(TIMEOUT_RULE), z.maximum(LONGEST_TIMEOUT_SECONDS, TIMEOUT_RULE));

const text = z.string('must be text');
const flag = z.optional(z.boolean('must be true or false'));
const section = <Shape extends z.core.$ZodLooseShape>(shape: Shape) => z.strictObject(shape, 'must be an object');
const ARGV_RULE = 'must be a list of the program and its arguments, such as ["my-agent", "--headless"]';
const argv = z.array(text, ARGV_RULE).check(
  z.refine((words) => Boolean(words[0]), ARGV_RULE),
  z.refine(([program = '']) => !/^[^/]*\s/.test(program), 'must have the program and each argument as separate items'),
  // It would be looked for in whichever project atris is started in.
  z.refine(([program = '']) => /^(?:~?\/|[^/]*$)/.test(program), 'must start with a name on PATH or an absolute path'),
);

const copiedPath = text.check(
  z.refine(
    (path) => /^[^/]/.test(path) && !/^[./]+$|(^|\/)\.(\.|git)(\/|$)/i.test(path),
    'must be a path inside the project',
  ),
  z.refine(
    (path) => !/(^|\/)(node_modules|\.?venv)\/?$/.test(path),
    'cannot be a dependency folder, whose links lead back to your checkout; use "setup" to install one',
  ),
);

// `Bash(npm test)`, `Bash(npm test:*)`, `Bash(npm test *)`, or any of them without the `Bash(...)`.
const allowRule = text.check(
  z.refine(
    (rule) => !/^\s*(?:bash|(?:bash\()?[\s:*]*\)?)\s*$/i.test(rule) && !/^(?!bash\()\w+\(/i.test(rule),
    'must name a command, such as "Bash(npm run lint)", or "Bash(npm run:*)" for any arguments',
  ),
);

const command = text.check(z.regex(/\S/, 'must be a command'));
const COUNT_RULE = 'must be a whole number from 1 to 64';
const seconds = z.optional(secondsSchema);

export const settingsSchema = section({
  $schema: z.optional(text),
  verify: z.optional(command),
  quickVerify: z.optional(command),
  protect: z.optional(
    z.array(text.check(z.regex(/\S/, 'must be a path or a glob')), 'must be a list of paths or globs'),
  ),
  parallelChecks: z.optional(z.int(COUNT_RULE).check(z.minimum(1, COUNT_RULE), z.maximum(64, COUNT_RULE))),
  setup: z.optional(text),
  copy: z.optional(z.array(copiedPath, 'must be a list of paths')),
  permissions: z.optional(section({ allow: z.optional(z.array(allowRule, 'must be a list of rules')) })),
  timeouts: z.optional(
    section({ ask: seconds, askStall: seconds, build: seconds, buildStall: seconds, setup: seconds, check: seconds }),
  ),
  allowedRoots: z.optional(
    z.array(text.check(z.regex(/^~?\/|^~$/, 'must be an absolute path')), 'must be a list of folders'),
  ),
  engines: z.optional(
    z.record(
      z.string(),
      section({
        command: z.optional(argv),
        acp: z.optional(argv),
        enforcesReadOnly: flag,
        unrestricted: flag,
        endpoint: z.optional(text),
        model: z.optional(text),
        apiKeyEnv: z.optional(
          text.check(z.regex(/^[a-z_]\w*$/i, 'must be the name of a variable, not the key itself')),
        ),
        billing: z.optional(z.enum(['login', 'api-key'], 'must be "login" or "api-key"')),
      }),
      'must be an object with an entry for each engine',
    ),
  ),
});

export type SettingsFile = z.infer<typeof settingsSchema>;
export type EngineSettings = NonNullable<SettingsFile['engines']>[string];
