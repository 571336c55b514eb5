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

// `Bash(git push:*)`, `Bash`, `Read(.env)`, `Edit(dist/**)` or `Write(*.lock)`.
export const DENY_RULE = /^\s*(?:bash\s*$|(bash|read|edit|write)\((.*\S.*)\)\s*$)/is;
const denyRule = text.check(z.regex(DENY_RULE, 'must be Bash(command), Read(path), Edit(path) or Write(path)'));

const BUDGET_RULE = 'must be a number of US dollars above 0';
export const budgetSchema = z.number(BUDGET_RULE).check(z.positive(BUDGET_RULE));
export const budgetModeSchema = z.enum(['grace', 'prompt', 'enforce'], 'must be "grace", "prompt" or "enforce"');
const wholeNumber = (least: number, most: number) => {
  const rule = `must be a whole number from ${least} to ${most}`;
  return z.int(rule).check(z.minimum(least, rule), z.maximum(most, rule));
};
export const roundsSchema = wholeNumber(0, 10);
const PRICE_RULE = 'must be the US dollars for a million tokens';
const price = z.number(PRICE_RULE).check(z.nonnegative(PRICE_RULE));

const command = text.check(z.regex(/\S/, 'must be a command'));
const seconds = z.optional(secondsSchema);

export const settingsSchema = section({
  $schema: z.optional(text),
  verify: z.optional(command),
  quickVerify: z.optional(command),
  protect: z.optional(
    z.array(text.check(z.regex(/\S/, 'must be a path or a glob')), 'must be a list of paths or globs'),
  ),
  parallelChecks: z.optional(wholeNumber(1, 64)),
  setup: z.optional(text),
  copy: z.optional(z.array(copiedPath, 'must be a list of paths')),
  workerModel: z.optional(text),
  model: z.optional(text),
  judgeModel: z.optional(text),
  triageModel: z.optional(text),
  maxReviseRounds: z.optional(roundsSchema),
  contextTokens: z.optional(wholeNumber(0, 100_000)),
  confirmScope: flag,
  budget: z.optional(budgetSchema),
  budgetMode: z.optional(budgetModeSchema),
  permissions: z.optional(
    section({
      defaultMode: z.optional(
        z.enum(
          ['ask', 'auto-edit', 'accept-edits', 'bypass', 'readonly'],
          'must be "ask", "auto-edit", "bypass" or "readonly"',
        ),
      ),
      allow: z.optional(z.array(allowRule, 'must be a list of rules')),
      deny: z.optional(z.array(denyRule, 'must be a list of rules')),
    }),
  ),
  timeouts: z.optional(
    section({
      ask: seconds,
      askStall: seconds,
      build: seconds,
      buildStall: seconds,
      setup: seconds,
      check: seconds,
      triage: seconds,
    }),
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
        price: z.optional(section({ input: price, cachedInput: z.optional(price), output: price })),
        billing: z.optional(z.enum(['login', 'api-key'], 'must be "login" or "api-key"')),
      }),
      'must be an object with an entry for each engine',
    ),
  ),
});

export type SettingsFile = z.infer<typeof settingsSchema>;
export type EngineSettings = NonNullable<SettingsFile['engines']>[string];
