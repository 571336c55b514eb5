import { join } from 'node:path';
import { type AllowedCommand, AtrisError, type Environment, type Guard } from '@atris/core';
import { deadPathAdvice, type Limits, type Worker } from '@atris/dispatch';
import type { BuildSettings } from '@atris/fleet';
import type { PermissionMode } from '@atris/store';
import type * as z from 'zod/mini';
import { type LoadedSettings, readSettings } from './read-file.ts';
import { DENY_RULE, type SettingsFile, secondsSchema } from './schema.ts';

const MACHINE_ONLY = ['engines', 'allowedRoots'] as const;
const DEFAULT_PARALLEL_CHECKS = 8;
const MINUTE = 60;
const DEFAULT_TIMEOUTS = {
  ask: 15 * MINUTE,
  askStall: 5 * MINUTE,
  build: 120 * MINUTE,
  buildStall: 30 * MINUTE,
  setup: 20 * MINUTE,
  check: 30 * MINUTE,
  triage: MINUTE,
};
const STRICTEST_FIRST = ['readonly', 'ask', 'auto-edit', 'bypass'] as const;

/** In seconds. */
export interface TimeOptions {
  timeout?: number;
  stall?: number;
}

/** A flag beats the environment, which beats the project, which beats the machine. */
export class Settings {
  readonly machine: LoadedSettings;
  readonly project: LoadedSettings;
  readonly #env: Environment;

  constructor(home: string, root: string, env: Environment) {
    this.machine = readSettings(home);
    this.project = readSettings(join(root, 'atris'));
    this.#env = env;
  }

  /** The project's over the machine's, key by key. */
  get values(): SettingsFile {
    return { ...this.machine.values, ...this.project.values };
  }

  /** Both lists of `permissions.deny` count. */
  get guards(): Guard[] {
    return [this.machine, this.project].flatMap(({ values }) => values.permissions?.deny ?? []).map(parseDenyRule);
  }

  /** A project can make it stricter than the machine's, or than `usual`, and never looser. */
  defaultMode(usual: PermissionMode): PermissionMode {
    const [machine = usual, project] = [this.machine, this.project].map(({ values: { permissions } }) =>
      permissions?.defaultMode === 'accept-edits' ? 'auto-edit' : permissions?.defaultMode,
    );
    return STRICTEST_FIRST.find((mode) => mode === machine || mode === project) ?? usual;
  }

  /** The project's rules that take effect only once the user trusts them. */
  get widening(): string[] {
    return this.project.values.permissions?.allow ?? [];
  }

  get warnings(): string[] {
    const { project, machine } = this;
    const misplaced = MACHINE_ONLY.filter((key) => project.values[key] && project.path !== machine.path);
    return misplaced.map((key) => `"${key}" in ${project.path} is ignored: it is read only from ${machine.path}.`);
  }

  /** Refuses a bad limit at once. What it returns gives each worker its own. */
  limits(kind: 'ask' | 'build', { timeout, stall }: TimeOptions): (worker: Worker) => Limits {
    const total = firstOf(secondsSchema, { '--timeout': timeout, ATRIS_TIMEOUT: this.#env.ATRIS_TIMEOUT });
    const stallMs = this.milliseconds(
      `${kind}Stall`,
      firstOf(secondsSchema, { '--stall': stall, ATRIS_STALL: this.#env.ATRIS_STALL }),
    );
    return ({ engine, pick }) => ({
      totalMs: this.milliseconds(
        kind,
        total ?? pick?.maxSeconds,
        kind === 'ask' ? engine.askTimeoutSeconds : undefined,
      ),
      stallMs,
    });
  }

  forBuild({ trusted }: { trusted: boolean }): BuildSettings {
    const { verify, quickVerify, setup, copy = [], parallelChecks = DEFAULT_PARALLEL_CHECKS } = this.values;
    const rules = [...(this.machine.values.permissions?.allow ?? []), ...(trusted ? this.widening : [])];
    return {
      verify: this.#env.ATRIS_VERIFY?.trim() || verify,
      quickVerify,
      parallelChecks,
      protect: [this.machine, this.project].flatMap(({ values }) => values.protect ?? []),
      setup: setup?.trim(),
      copy: copy.map((path) => join(path)),
      allow: rules.map(parseAllowRule),
      setupMs: this.milliseconds('setup'),
      checkMs: this.milliseconds('check'),
    };
  }

  milliseconds(key: keyof typeof DEFAULT_TIMEOUTS, override?: number, fallback = DEFAULT_TIMEOUTS[key]): number {
    return 1000 * (override ?? this.project.values.timeouts?.[key] ?? this.machine.values.timeouts?.[key] ?? fallback);
  }
}

/** The first of these numbers that is set. A wrong one is refused by its name. */
export function firstOf(
  schema: z.ZodMiniType<number>,
  candidates: Record<string, number | string | undefined>,
): number | undefined {
  const [name, value] = Object.entries(candidates).find(([, given]) => given !== undefined && given !== '') ?? [];
  if (!name) return undefined;
  const checked = schema.safeParse(Number(value));
  if (checked.success) return checked.data;
  throw new AtrisError('usage', `${name} ${checked.error.issues[0]?.message}.`);
}

function parseDenyRule(written: string): Guard {
  const [, tool = 'bash', pattern = '*'] = DENY_RULE.exec(written) ?? [];
  const rule = `permissions.deny: ${written.trim()}`;
  if (/bash/i.test(tool)) return { rule, command: pattern.trim() };
  const way = deadPathAdvice(pattern.trim());
  if (way) throw new AtrisError('settings', `"${written.trim()}" in permissions.deny would guard nothing: ${way}.`);
  return { rule, path: pattern.trim(), tools: /read/i.test(tool) ? ['read'] : ['edit', 'write'] };
}

function parseAllowRule(rule: string): AllowedCommand {
  const pattern = (/^bash\((.*)\)$/is.exec(rule.trim())?.[1] ?? rule).trim();
  const command = pattern.replace(/(?::|\s+)\*$/, '');
  return { command, anyArguments: command !== pattern };
}
