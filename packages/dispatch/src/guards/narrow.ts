// What guards mean for a run whose tool calls atris does not see.
import { type Access, type AllowedCommand, describeAllowedCommand, type Engine, type Guard } from '@atris/core';
import { hasAskingAgent } from '../lanes.ts';
import type { Worker } from '../worker.ts';
import { couldReach, matchesCommand } from './command-pattern.ts';
import { describeGuard } from './match.ts';

type CommandGuard = Extract<Guard, { command: string }>;

export function commandGuardsOf(guards: readonly Guard[]): CommandGuard[] {
  return guards.filter((guard) => 'command' in guard);
}

/** Whether the engine can be started so that it runs no command of its own choosing. */
export function canLimitShell({ abilities, cli, inProcess }: Engine): boolean {
  if (inProcess && !cli) return true;
  return abilities.shell === 'allowlist' || abilities.shell === 'none' || Boolean(abilities.dropsShell);
}

/** Why this worker may not run while these guards are in force. `mayAsk` is whether it could take its ACP lane. */
export function guardRefusal(
  worker: Worker,
  guards: readonly Guard[],
  { writes, mayAsk = true }: { writes: boolean; mayAsk?: boolean },
): string | undefined {
  const { engine } = worker;
  const [guard] = commandGuardsOf(guards);
  if (!guard || canLimitShell(engine) || (!writes && engine.abilities.enforcesReadOnly)) return undefined;
  if (mayAsk && hasAskingAgent(worker)) return undefined;
  return `${engine.id} cannot be kept from running a command, and ${describeGuard(guard)}; use another engine.`;
}

/** The most of an access under which no guarded command can run, with what the user should know of it. */
export function narrowAccess(
  { id, abilities }: Engine,
  access: Access,
  guards: readonly Guard[],
): { access: Access; notice?: string } {
  const commandGuards = commandGuardsOf(guards);
  const [first] = commandGuards;
  if (!first || access.mode === 'read-only') return { access };
  if (access.mode === 'unrestricted' || abilities.shell === 'sandbox') {
    const notice = `${id} gets no shell, since atris does not see its commands here and ${describeGuard(first)}.`;
    return { access: { mode: 'edit', commands: [] }, notice };
  }
  const guardOn = ({ command, anyArguments }: AllowedCommand): Guard | undefined =>
    commandGuards.find((guard) => (anyArguments ? couldReach : matchesCommand)(guard.command, command));
  const losses = access.commands.flatMap((command) => {
    const guard = guardOn(command);
    return guard ? [`${describeAllowedCommand(command)}, since ${describeGuard(guard)}`] : [];
  });
  if (losses.length === 0) return { access };
  const commands = access.commands.filter((command) => !guardOn(command));
  return { access: { mode: 'edit', commands }, notice: `${id} may not run ${losses.join('; nor ')}.` };
}
