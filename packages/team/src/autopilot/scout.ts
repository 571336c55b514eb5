import { ask, Lineup, nameOf } from '@atris/dispatch';
import { parseTaskSpec } from '@atris/fleet';
import { withPersona } from '../member-work.ts';
import type { LegOrder } from './leg.ts';
import type { Outing } from './outing.ts';
import { packetPrompt, readPacket } from './packet.ts';

const TRIES = 2;

export interface Scouting {
  member: string | null;
  engine: string | null;
  /** `null` when none was accepted. */
  packet: string | null;
  rejections: string[];
}

/** Asks for a packet, read-only, and once more if that is rejected. */
export async function scout({ host, budget, options }: Outing, order: LegOrder): Promise<Scouting> {
  const { project } = host;
  const { task, crew, signal, mission = task.id } = order;
  const { onEvent } = options;
  const [reading, building] = await Promise.all([
    host.pipelineSettings(crew.scouting),
    host.pipelineSettings(crew.building),
  ]);
  // This also finds out that nobody can build, before a scout is paid.
  const lead = await new Lineup(project, { ...building.worker, usualJob: 'build', writes: true, signal }).lead();
  const facts = {
    mission,
    work: task.title,
    owner: crew.owner,
    builder: nameOf({ engine: lead.engine.id, model: lead.model }),
    check: task.verify ?? parseTaskSpec(task.title).check ?? host.settings.verify,
  };
  const result: Scouting = { member: crew.scout?.name ?? null, engine: null, packet: null, rejections: [] };
  while (result.rejections.length < TRIES) {
    const prompt = packetPrompt(facts, result.rejections.at(-1));
    const answer = await ask(project, {
      ...crew.scouting,
      prompt: crew.scout ? withPersona(crew.scout, prompt) : prompt,
      limitsFor: reading.readerLimits,
      meter: (job, run) => budget.meter(job, run),
      refusalOf: (worker) => budget.refusalOf(worker),
      signal,
      onEvent,
    });
    signal.throwIfAborted();
    result.engine = answer.engine;
    const read =
      answer.status === 'ok' ? readPacket(answer.text, mission) : { fault: `its run ended as ${answer.status}.` };
    if ('text' in read) return { ...result, packet: project.secrets.mask(read.text) };
    result.rejections.push(project.secrets.mask(read.fault));
    await onEvent?.({ type: 'notice', message: `The packet for ${mission} is rejected: ${result.rejections.at(-1)}` });
    if (answer.status !== 'ok') break;
  }
  await onEvent?.({ type: 'notice', message: `${task.id} goes to its builder with no packet.` });
  return result;
}
