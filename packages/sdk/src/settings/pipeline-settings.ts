import { AtrisError } from '@atris/core';
import { type DispatchContext, loadExactly, requireInstalled, type WorkerChoice } from '@atris/dispatch';
import type {
  BudgetSettings,
  CustomCommand,
  CustomFiles,
  PipelineChoices,
  PipelineSettings,
  Role,
} from '@atris/pipeline';
import { readRole } from './roles.ts';
import { budgetModeSchema, budgetSchema, roundsSchema } from './schema.ts';
import { firstOf, type Settings, type TimeOptions } from './settings.ts';

const LOCAL_ENGINE = 'fast';
const LOOPBACK = /^(?:localhost|127(?:\.\d+){3}|\[::1\])$/;
const DEFAULT_CONTEXT_TOKENS = 2000;

interface Sources {
  context: DispatchContext;
  settings: Settings;
  custom: CustomFiles;
  command?: CustomCommand;
  /** The budget when nothing else sets one. */
  usualBudget?: number;
}

/** A role's model as someone wrote it, and where. */
interface Written {
  text: string;
  source: string;
  isFlag: boolean;
}

/** A flag beats the environment, which beats the project, which beats the machine. Refuses what is wrong in any that counts. */
export async function pipelineSettings(
  { context, settings, custom, command, usualBudget }: Sources,
  choices: PipelineChoices & TimeOptions,
): Promise<PipelineSettings> {
  const { env, catalog } = context;
  const { values } = settings;
  const agent = choices.agent === undefined ? undefined : custom.agent(choices.agent);
  const written = {
    worker: writtenIn(
      { '--model': choices.model },
      {
        ...(command && { [command.path]: command.model }),
        ...(agent && { [agent.path]: agent.model }),
        ATRIS_MODEL: env.ATRIS_MODEL,
        '"workerModel"': values.workerModel ?? values.model,
      },
    ),
    judge: writtenIn(
      { '--judge-model': choices.judgeModel },
      { ATRIS_LLM_ADVISOR: env.ATRIS_LLM_ADVISOR, '"judgeModel"': values.judgeModel },
    ),
    triage: writtenIn(
      { '--triage-model': choices.triageModel },
      { ATRIS_LLM_EVALUATOR: env.ATRIS_LLM_EVALUATOR, '"triageModel"': values.triageModel },
    ),
  };
  const isLocal = choices.coordinator === 'local';
  const roleOf = (given: Written | undefined): Role | undefined => {
    if (!given || /^(?:auto|default|routed|heuristic)$/i.test(given.text)) return undefined;
    const role = readRole(catalog, given.text);
    if (isLocal) return localRole(given, role);
    if (role) return role;
    throw new AtrisError(
      'usage',
      `${given.source} is "${given.text}", which names no engine; write an engine, or an engine and its model, such as "codex gpt-6-sol".`,
    );
  };
  const judge = roleOf(written.judge);
  const { reviewer, scouting } = choices;
  const pick = written.judge?.isFlag || isLocal ? undefined : reviewer;
  return {
    isBare: choices.pipeline === false,
    worker: isLocal
      ? await localWorker(context, choices, roleOf(written.worker))
      : workerOf(context, choices, written.worker),
    reviewer,
    scouting,
    judge: pick?.engine
      ? { engine: pick.engine, model: pick.model, effort: pick.effort, isFlag: false }
      : judge && { ...judge, isFlag: Boolean(written.judge?.isFlag) },
    triage: roleOf(written.triage),
    isConfined: isLocal,
    agent,
    member: choices.member,
    rules: custom.rules(),
    reviseRounds:
      firstOf(roundsSchema, {
        '--revise-rounds': choices.reviseRounds,
        ATRIS_MAX_REVISE_ROUNDS: env.ATRIS_MAX_REVISE_ROUNDS,
      }) ??
      values.maxReviseRounds ??
      1,
    contextTokens: values.contextTokens ?? DEFAULT_CONTEXT_TOKENS,
    triageMs: settings.milliseconds('triage'),
    budget: budgetOf(settings, context, choices, usualBudget),
    readerLimits: settings.limits('ask', pick ? { ...choices, timeout: pick.timeout } : choices),
  };
}

function writtenIn(
  flag: Record<string, string | undefined>,
  others: Record<string, string | undefined>,
): Written | undefined {
  const [source, text] =
    Object.entries({ ...flag, ...others }).find(([name, value]) =>
      name in flag ? value !== undefined : value?.trim(),
    ) ?? [];
  return source ? { text: String(text).trim(), source, isFlag: source in flag } : undefined;
}

function workerOf(
  { catalog, env }: DispatchContext,
  { engine, job, effort, wait }: PipelineChoices,
  given: Written | undefined,
): WorkerChoice {
  const choice = { engine, job, effort, wait };
  const named = engine ?? (job === undefined ? env.ATRIS_ENGINE?.trim() || undefined : undefined);
  if (!given || /^(?:auto|routed)$/i.test(given.text)) return choice;
  const role = readRole(catalog, given.text);
  const isOwn = named !== undefined && role?.engine === catalog.find(named)?.id;
  // A standing choice of model gives way to an engine or a job that is named for this command.
  if (!given.isFlag && (job !== undefined || (named !== undefined && !isOwn))) return choice;
  if (named !== undefined && (engine !== undefined || !role || role.model === given.text))
    return { ...choice, model: isOwn ? (role?.model ?? given.text) : given.text };
  // The lead of the job keeps a bare model if it can serve it.
  return role && role.model !== given.text ? { ...choice, ...role } : { ...choice, model: given.text };
}

/** Standing choices of other engines are set aside. A flag that names one is refused. */
function localRole({ text, source, isFlag }: Written, role: Role | undefined): Role | undefined {
  if (role?.engine === LOCAL_ENGINE) return role;
  if (!isFlag) return undefined;
  if (!role) return { engine: LOCAL_ENGINE, model: text };
  throw new AtrisError(
    'usage',
    `--coordinator local keeps every role on ${LOCAL_ENGINE}, and ${source} names ${role.engine}; write "${LOCAL_ENGINE} <model>".`,
  );
}

async function localWorker(
  context: DispatchContext,
  { engine, job, effort }: PipelineChoices,
  role: Role | undefined,
): Promise<WorkerChoice> {
  if (job !== undefined || (engine !== undefined && context.catalog.require(engine).id !== LOCAL_ENGINE))
    throw new AtrisError(
      'usage',
      `--coordinator local keeps every role on ${LOCAL_ENGINE}; leave out --engine and --job.`,
    );
  const worker = await loadExactly(context, LOCAL_ENGINE);
  requireInstalled(worker);
  const endpoint = worker.engine.inProcess?.endpoint?.(context.choicesFor(LOCAL_ENGINE), context.env) ?? '';
  if (!URL.canParse(endpoint) || !LOOPBACK.test(new URL(endpoint).hostname))
    throw new AtrisError(
      'usage',
      `--coordinator local needs ${LOCAL_ENGINE} at a loopback endpoint, such as http://localhost:11434/v1; its endpoint is elsewhere.`,
    );
  return { engine: LOCAL_ENGINE, model: role?.model, effort };
}

function budgetOf(
  { values }: Settings,
  { env }: DispatchContext,
  choices: PipelineChoices,
  usual: number | undefined,
): BudgetSettings | undefined {
  const { budget } = choices;
  const isOff = budget === null;
  if (isOff && usual === undefined) return undefined;
  const chosen = isOff
    ? undefined
    : (firstOf(budgetSchema, { '--budget': budget, ATRIS_BUDGET: env.ATRIS_BUDGET }) ?? values.budget);
  const usd = chosen ?? usual;
  const mode = budgetModeSchema.safeParse(choices.budgetMode ?? values.budgetMode ?? 'prompt');
  if (!mode.success) throw new AtrisError('usage', `--budget-mode ${mode.error.issues[0]?.message}.`);
  if (usd === undefined && choices.budgetMode)
    throw new AtrisError('usage', '--budget-mode needs a budget; add --budget USD.');
  return usd === undefined ? undefined : { usd, mode: mode.data };
}
