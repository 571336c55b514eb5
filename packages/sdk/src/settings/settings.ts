import { join } from 'node:path';
import { type AllowedCommand, AtrisError, type Environment } from '@atris/core';
import type { Limits } from '@atris/dispatch';
import type { BuildSettings } from '@atris/fleet';
import { type LoadedSettings, readSettings } from './read-file.ts';
import { secondsSchema } from './schema.ts';

const MINUTE = 60;
const DEFAULT_TIMEOUTS = {
  ask: 15 * MINUTE,
  askStall: 5 * MINUTE,
  build: 120 * MINUTE,
  buildStall: 30 * MINUTE,
  setup: 20 * MINUTE,
  check: 30 * MINUTE,
};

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

  /** The project's rules that take effect only once the user trusts them. */
  get widening(): string[] {
    return this.project.values.permissions?.allow ?? [];
  }

  limits(kind: 'ask' | 'build', { timeout, stall }: TimeOptions): Limits {
    return {
      totalMs: this.#milliseconds(kind, { '--timeout': timeout, ATRIS_TIMEOUT: this.#env.ATRIS_TIMEOUT }),
      stallMs: this.#milliseconds(`${kind}Stall`, { '--stall': stall, ATRIS_STALL: this.#env.ATRIS_STALL }),
    };
  }

  forBuild({ trusted }: { trusted: boolean }): BuildSettings {
    const { verify, setup, copy = [] } = { ...this.machine.values, ...this.project.values };
    const rules = [...(this.machine.values.permissions?.allow ?? []), ...(trusted ? this.widening : [])];
    return {
      verify: this.#env.ATRIS_VERIFY?.trim() || verify,
      setup: setup?.trim(),
      copy: copy.map((path) => join(path)),
      allow: rules.map(parseAllowRule),
      setupMs: this.#milliseconds('setup', {}),
      checkMs: this.#milliseconds('check', {}),
    };
  }

  #milliseconds(key: keyof typeof DEFAULT_TIMEOUTS, overrides: Record<string, number | string | undefined>): number {
    const override = Object.entries(overrides).find(([, value]) => value !== undefined && value !== '');
    const configured =
      this.project.values.timeouts?.[key] ?? this.machine.values.timeouts?.[key] ?? DEFAULT_TIMEOUTS[key];
    const seconds = secondsSchema.safeParse(override ? Number(override[1]) : configured);
    if (seconds.success) return seconds.data * 1000;
    throw new AtrisError('usage', `${override?.[0]} ${seconds.error.issues[0]?.message}.`);
  }
}

export function parseAllowRule(rule: string): AllowedCommand {
  const pattern = (/^bash\((.*)\)$/is.exec(rule.trim())?.[1] ?? rule).trim();
  const command = pattern.replace(/(?::|\s+)\*$/, '');
  return { command, anyArguments: command !== pattern };
}
