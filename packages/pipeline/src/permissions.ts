import { type Access, type AllowedCommand, describeAllowedCommand, type Engine, shellWord } from '@atris/core';
import type { TurnContext } from './context.ts';

const EVERYDAY = 'everyday-commands';
// Exact forms only: with free arguments, `git diff --output` writes anywhere.
const LOOKING_AT_GIT = ['git status', 'git status --short', 'git diff', 'git diff --stat', 'git log --oneline -20'];
// A run of quoted strings, escapes and characters that are no command separator. `2>&1` is none.
const SIMPLE_COMMAND = /(?:'[^']*'|"(?:\\.|[^"\\])*"|\\.|[<>]&|&>|[^;&|\n])+/g;

export interface AccessNeeds {
  engine: Engine;
  unrestricted: boolean;
  dir: string;
  check: string | undefined;
  quickCheck?: string;
  allow: readonly AllowedCommand[];
  everyday: readonly string[];
  /** Asks whether the everyday commands may run. `undefined` means that nobody could answer. */
  offer?(commands: readonly string[]): Promise<boolean | undefined>;
}

export function runsUnrestricted(context: TurnContext, engine: Engine, yolo = false): boolean {
  return yolo || Boolean(context.choicesFor(engine.id).unrestricted);
}

/** An engine that can have no limits needs the user's word. */
export function lacksConsent(context: TurnContext, engine: Engine, yolo = false): string | undefined {
  if (engine.abilities.shell !== 'unrestricted' || runsUnrestricted(context, engine, yolo)) return undefined;
  return `${engine.id} cannot limit what it runs; pass --yolo or --mode bypass, or set "engines.${engine.id}.unrestricted" to true in the machine settings.`;
}

export async function buildAccess(context: TurnContext, needs: AccessNeeds): Promise<Access> {
  if (needs.unrestricted) return { mode: 'unrestricted' };
  const exact = new Set([
    ...[needs.check, needs.quickCheck].flatMap((check) => (check ? [check, ...simpleCommands(check)] : [])),
    ...LOOKING_AT_GIT,
    `cd ${shellWord(needs.dir)}`,
  ]);
  const everyday =
    needs.engine.abilities.shell === 'allowlist' && (await allowsEveryday(context, needs)) ? needs.everyday : [];
  return {
    mode: 'edit',
    commands: [
      ...[...exact].map((command) => ({ command, anyArguments: false })),
      ...everyday.map((command) => ({ command, anyArguments: true })),
      ...needs.allow,
    ],
  };
}

/** What a worker should know of its shell, where that is limited. */
export function describeShell({ abilities }: Engine, access: Access): string {
  if (access.mode !== 'edit') return '';
  if (abilities.shell === 'none') return 'You cannot run commands here.';
  const commands = access.commands.map((command) => `    ${describeAllowedCommand(command)}`);
  return abilities.shell === 'allowlist'
    ? `You may run only these commands, as they are written:\n\n${commands.join('\n')}`
    : '';
}

export function decideEveryday({ preferences }: TurnContext, allowed: boolean): void {
  preferences.set(EVERYDAY, allowed ? 'yes' : 'no');
}

/** Engines judge each part of `a && b` on its own. */
export function simpleCommands(command: string): string[] {
  return [...command.matchAll(SIMPLE_COMMAND)].map(([part]) => part.trim()).filter(Boolean);
}

async function allowsEveryday(context: TurnContext, { everyday, offer }: AccessNeeds): Promise<boolean> {
  const decision = context.preferences.get(EVERYDAY);
  if (decision || everyday.length === 0 || !offer) return decision === 'yes';
  const allowed = (await offer(everyday)) === true;
  decideEveryday(context, allowed);
  return allowed;
}
