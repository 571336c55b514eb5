import { AtrisError, type Guard } from '@atris/core';
import type { DispatchContext } from '../context.ts';
import type { Job } from '../job.ts';
import { hasAskingAgent, type LanePlan, planLane } from '../lanes.ts';
import { canLimitShell, commandGuardsOf, guardRefusal } from './narrow.ts';

/** The lane on which a job's guards and approver can be honoured. Throws if there is none. */
export function planGatedLane(
  context: DispatchContext,
  job: Job,
  guards: readonly Guard[],
): LanePlan & { asksFirst: boolean } {
  const { worker, access } = job;
  const { id, abilities, cli, inProcess } = worker.engine;
  const writes = access.mode !== 'read-only';
  const asks = writes ? job.approver?.asks : undefined;
  const guardsShell = commandGuardsOf(guards).length > 0;
  const isRequired = asks === 'all' || (guardsShell && !canLimitShell(worker.engine));
  // On the CLI these would lose their shell, or have each unlisted command refused. A sandbox asks about none.
  const gainsShell = abilities.shell !== 'sandbox' && (asks || (guardsShell && access.mode === 'unrestricted'));
  const asking = isRequired ? 'required' : gainsShell ? 'preferred' : undefined;
  const plan = planLane(context, { ...job, inOwnFolder: job.cwd !== context.cwd, asking });
  const asksFirst = Boolean(plan.agent) && hasAskingAgent(worker) && (Boolean(asks) || guards.length > 0);

  const refusal = guardRefusal(worker, guards, { writes, mayAsk: asksFirst });
  if (refusal) throw new AtrisError('no-engine', refusal);
  if (asks === 'all' && !asksFirst && (cli || !inProcess)) {
    throw new AtrisError('no-engine', `${id} cannot ask before each edit here; use another engine or another mode.`);
  }
  return { ...plan, asksFirst };
}
