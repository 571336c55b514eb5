import { lstatSync, mkdirSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import type { Access, EngineRequest, Invocation } from '@atris/core';
import { cliLaneOf } from '../read-output.ts';
import type { Checks, Subject } from './types.ts';

const PROMPT_MARK = 'conformance-prompt';
const PROMPT_LINE = `${PROMPT_MARK} $(date) \`id\` "$HOME" 'a' \\ ; | & > * $& %s --help é😀\n`;
// More than one argument or variable may hold on Linux.
const LONG_PROMPT = `${PROMPT_LINE.repeat(Math.ceil(300_000 / PROMPT_LINE.length))}The end.`;
const ANY_MODEL = 'conformance-model';
const FLAG_LIKE = '--conformance-flag';
const ACCESSES: Access[] = [
  { mode: 'read-only' },
  { mode: 'edit', commands: [{ command: 'npm test', anyArguments: true }] },
  { mode: 'unrestricted' },
];

export const invocationChecks: Checks<Subject> = {
  // First, since a file that an earlier check caused could hide a write.
  *'pure-invoke'(subject) {
    scratchDirOf(subject);
    const before = filesOf(subject);
    for (const access of ACCESSES) {
      const request = { ...subject.request, access: structuredClone(access) };
      const untouched = structuredClone(request);
      const first = structuredClone(unlessRefused(() => invokeExactly(subject, request)));
      if (!isDeepStrictEqual(request, untouched)) yield `With ${access.mode} access, \`invoke\` changes the request.`;
      const second = unlessRefused(() => invokeExactly(subject, untouched));
      if (!isDeepStrictEqual(first, second)) yield `With ${access.mode} access, one request gives two invocations.`;
    }
    if (!isDeepStrictEqual(filesOf(subject), before)) yield '`invoke` writes to disk. Return `files` instead.';
  },

  *prompt(subject) {
    const served = ACCESSES.flatMap((access) => {
      const invocation = unlessRefused(() => invoke(subject, { access, prompt: LONG_PROMPT }));
      return invocation ? [{ ...invocation, mode: access.mode }] : [];
    });
    if (served.length === 0) yield '`invoke` refuses a 300 KB prompt with every access.';
    for (const { mode, args, env = {}, stdin = '', files = {} } of served) {
      if ([...args, ...Object.values(env)].some((value) => value?.includes(PROMPT_MARK)))
        yield `With ${mode} access, the prompt is in the arguments or the environment. Use \`stdin\` or \`files\`.`;
      if (![stdin, ...Object.values(files)].some(holdsLongPrompt))
        yield `With ${mode} access, neither \`stdin\` nor a file holds the whole prompt.`;
    }
  },

  *model(subject) {
    const { takesNoModel, profileModel } = subject.engine;
    if (!takesNoModel) yield* valueProblems(subject, 'model', profileModel ?? ANY_MODEL);
  },

  *session(subject) {
    if (subject.engine.abilities.resumes) yield* valueProblems(subject, 'resume', 'conformance-session');
  },

  *effort(subject) {
    const seen = new Map<string, string>();
    const { efforts = [], takesNoModel, profileModel = ANY_MODEL } = subject.engine;
    // Some programs take an effort only together with a model.
    const model = takesNoModel ? undefined : profileModel;
    // A lone effort has only the default to differ from. Of several, one may well be the default.
    if (efforts.length === 1) seen.set(JSON.stringify(invoke(subject, { model })), 'none');
    for (const effort of efforts) {
      const invocation = JSON.stringify(invoke(subject, { model, effort }));
      if (seen.has(invocation)) yield `Effort ${effort} gives the same invocation as ${seen.get(invocation)}.`;
      else seen.set(invocation, effort);
    }
  },

  *'read-only'(subject) {
    const { enforcesReadOnly, onlyReads } = subject.engine.abilities;
    // A profile that only reads has no unrestricted form to differ from.
    if (!enforcesReadOnly || onlyReads) return;
    const unrestricted = unlessRefused(() => invoke(subject, { access: { mode: 'unrestricted' } }));
    if (isDeepStrictEqual(invoke(subject, {}), unrestricted))
      yield 'It claims `enforcesReadOnly`, but starts a read-only run exactly as an unrestricted one.';
  },
};

function* valueProblems(subject: Subject, field: 'model' | 'resume', value: string): Iterable<string> {
  if (!JSON.stringify(invoke(subject, { [field]: value })).includes(value))
    yield `\`request.${field}\` does not reach the invocation.`;
  const args = unlessRefused(() => invoke(subject, { [field]: FLAG_LIKE }))?.args ?? [];
  const flags = args.includes('--') ? args.slice(0, args.indexOf('--')) : args;
  if (flags.some((arg) => arg.startsWith(FLAG_LIKE)))
    yield `A \`request.${field}\` that starts with a dash reads as a flag. Join it to its flag with =, or refuse it.`;
}

/** Some programs take their prompt inside a JSON message. */
function holdsLongPrompt(text: string): boolean {
  return text.includes(LONG_PROMPT) || text.includes(JSON.stringify(LONG_PROMPT).slice(1, -1));
}

function invoke(subject: Subject, changes: Partial<EngineRequest>): Invocation {
  return invokeExactly(subject, { ...subject.request, model: subject.engine.profileModel, ...changes });
}

function invokeExactly(subject: Subject, request: EngineRequest): Invocation {
  const context = { env: { ...subject.sandbox.env }, scratchDir: scratchDirOf(subject) };
  return cliLaneOf(subject.engine).invoke(request, context);
}

/** The contract lets `invoke` throw for a request that it cannot serve. */
function unlessRefused(attempt: () => Invocation): Invocation | undefined {
  try {
    return attempt();
  } catch {
    return undefined;
  }
}

function scratchDirOf({ sandbox }: Subject): string {
  const dir = join(sandbox.root, 'scratch');
  mkdirSync(dir, { recursive: true });
  return dir;
}

function filesOf({ sandbox: { root } }: Subject): string[] {
  const names = readdirSync(root, { recursive: true, encoding: 'utf8' });
  return names.sort().map((name) => `${name} ${lstatSync(join(root, name)).mtimeMs}`);
}
