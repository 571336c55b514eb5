import * as z from 'zod/mini';

/** A week. Timers overflow at 24 days. */
export const LONGEST_TIMEOUT_SECONDS = 604_800;

const TIMEOUT_RULE = `must be a number of seconds above 0, at most ${LONGEST_TIMEOUT_SECONDS}`;
export const secondsSchema = z
  .number(TIMEOUT_RULE)
  .check(z.positive(TIMEOUT_RULE), z.maximum(LONGEST_TIMEOUT_SECONDS, TIMEOUT_RULE));

// The schema for editors is generated from this one, and can hold patterns but no functions. So nothing here uses `refine`.
const unlike = ({ source, flags }: RegExp, rule: string) =>
  z.regex(new RegExp(`^(?![\\s\\S]*(?:${source}))`, flags), rule);
const optional = <Schema extends z.ZodMiniType>(schema: Schema, description: string) =>
  z.optional(schema).check(z.describe(description));

const text = z.string('must be text');
const flag = z.boolean('must be true or false');
const section = <Shape extends z.core.$ZodLooseShape>(shape: Shape) => z.strictObject(shape, 'must be an object');
const PROGRAM_RULE = 'must be a program: a name on PATH or an absolute path';
const program = z.string(PROGRAM_RULE).check(
  unlike(/^[^/]*\s/, 'must be the program alone, with each argument as a separate item'),
  // A relative path would be looked for in whichever project atris is started in.
  z.regex(/^(?:~?\/|[^/]+$)/, PROGRAM_RULE),
);
const argv = z.tuple(
  [program],
  text,
  'must be a list of the program and its arguments, such as ["my-agent", "--headless"]',
);

const copiedPath = text.check(
  unlike(/^\/|^[./]*$|(^|\/)\.(\.|git)(\/|$)/i, 'must be a path inside the project'),
  unlike(
    /(^|\/)(node_modules|\.?venv)\/?$/,
    'cannot be a dependency folder, whose links lead back to your checkout; use "setup" to install one',
  ),
);

// `Bash(npm test)`, `Bash(npm test:*)`, `Bash(npm test *)`, or any of them without the `Bash(...)`.
const allowRule = text.check(
  unlike(
    /^\s*(?:bash|(?:bash\()?[\s:*]*\)?)\s*$|^(?!bash\()\w+\(/i,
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
const seconds = (limited: string) => optional(secondsSchema, `Seconds that ${limited}.`);
const WRITE_A_ROLE = 'Write an engine, a model, or both, such as "codex gpt-6-sol".';

const permissions = section({
  defaultMode: optional(
    z.enum(
      ['ask', 'auto-edit', 'accept-edits', 'bypass', 'readonly'],
      'must be "ask", "auto-edit", "bypass" or "readonly"',
    ),
    'What the worker of a turn may do unasked. A project can only make it stricter.',
  ),
  allow: optional(
    z.array(allowRule, 'must be a list of rules'),
    'More commands that workers may run, such as "Bash(npm run lint)". A project\'s take effect after `atris trust`.',
  ),
  deny: optional(
    z.array(denyRule, 'must be a list of rules'),
    'What workers may never do: Bash, Bash(command), Read(glob), Edit(glob) or Write(glob).',
  ),
});

const timeouts = section({
  ask: seconds('an ask may take'),
  askStall: seconds('an ask may be silent'),
  build: seconds('the engine of a build may take'),
  buildStall: seconds('the engine of a build may be silent'),
  setup: seconds('the setup command may take'),
  check: seconds('the check may take'),
  triage: seconds('the triage model may take over an evaluation or a plan'),
});

const engine = section({
  command: optional(argv, 'A program and its arguments. It reads the prompt on stdin and answers on stdout.'),
  acp: optional(argv, 'A program that speaks the Agent Client Protocol, and its arguments.'),
  enforcesReadOnly: optional(flag, 'The program answers questions in the project itself, and not from a snapshot.'),
  unrestricted: optional(flag, 'Builds on this engine run as with --yolo.'),
  endpoint: optional(text, 'For fast: the base URL of an OpenAI-compatible server.'),
  model: optional(text, 'The model to use when none is named.'),
  apiKeyEnv: optional(
    text.check(z.regex(/^[A-Za-z_]\w*$/, 'must be the name of a variable, not the key itself')),
    "The name of the variable that holds the endpoint's key.",
  ),
  price: optional(
    section({
      input: price.check(z.describe('For a million input tokens.')),
      cachedInput: optional(price, 'For a million cached input tokens.'),
      output: price.check(z.describe('For a million output tokens.')),
    }),
    'In US dollars, to estimate the cost of an engine that reports none.',
  ),
  billing: optional(
    z.enum(['login', 'api-key'], 'must be "login" or "api-key"'),
    'Which pays, where the engine has both a login and an API key.',
  ),
});

export const settingsSchema = section({
  $schema: optional(text, 'Where editors find this schema. atris does not read it.'),
  verify: optional(command, "The check that a change must pass. The default is the project's evident test command."),
  quickVerify: optional(command, 'A quicker check, which workers use as they go and a revision must pass first.'),
  protect: optional(
    z.array(text.check(z.regex(/\S/, 'must be a path or a glob')), 'must be a list of paths or globs'),
    'Paths or globs of more files that count as tests.',
  ),
  parallelChecks: optional(
    wholeNumber(1, 64),
    'How many checks one build runs at once. Use 1 for a suite that needs a fixed port or database.',
  ),
  setup: optional(
    text,
    'The command that installs dependencies in a worktree, or "" for none. The default follows the lockfile.',
  ),
  copy: optional(
    z.array(copiedPath, 'must be a list of paths'),
    'Untracked files or folders to copy into worktrees, such as ".env", as paths from the root.',
  ),
  workerModel: optional(text, `Who does the work. ${WRITE_A_ROLE}`),
  model: optional(text, 'Another name for workerModel.'),
  judgeModel: optional(text, `Who judges a change, in place of the roster's review job. ${WRITE_A_ROLE}`),
  triageModel: optional(text, `Who evaluates a prompt and splits it into a plan. ${WRITE_A_ROLE}`),
  maxReviseRounds: optional(roundsSchema, 'How often work may go back to its worker.'),
  contextTokens: optional(wholeNumber(0, 100_000), 'The most tokens that grounding and memories add to a prompt.'),
  confirmScope: optional(flag, 'The REPL shows each turn for review before it runs.'),
  budget: optional(budgetSchema, 'The most US dollars that one command spends.'),
  budgetMode: optional(budgetModeSchema, 'At the budget: go on to 125% (grace), ask (prompt), or stop (enforce).'),
  permissions: optional(permissions, 'What workers may and may not do.'),
  timeouts: optional(timeouts, 'Time limits, in seconds.'),
  allowedRoots: optional(
    z.array(text.check(z.regex(/^~?\/|^~$/, 'must be an absolute path')), 'must be a list of folders'),
    'Machine settings only. fast refuses to work outside these folders.',
  ),
  engines: optional(
    z.record(z.string(), engine, 'must be an object with an entry for each engine'),
    'Machine settings only. Programs to use as engines, and choices about any engine, by name.',
  ),
});

export type SettingsFile = z.infer<typeof settingsSchema>;
export type EngineSettings = NonNullable<SettingsFile['engines']>[string];
