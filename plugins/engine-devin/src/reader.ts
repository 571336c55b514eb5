import {
  type EngineEvent,
  type EngineRequest,
  type Machine,
  messageOf,
  type OutputReader,
  type ProcessOutput,
  type RunContext,
} from '@atris/core';
import { type Metrics, readTranscript, type Step, type Transcript } from './transcript.ts';
import { readVersion } from './version.ts';

const REFUSAL = 'rejected a tool call that requires confirmation';

/** Stdout is plain text. All else comes from the export file, once Devin has ended. */
export function createReader({ resume }: EngineRequest, context: RunContext): OutputReader {
  let wasRefused = false;

  function judge({ sessionId, steps }: Transcript, stdout: string): EngineEvent[] {
    if (resume && sessionId !== resume) return [failed(`Devin did not continue session ${resume}.`)];
    if (wasRefused) return refusalOf(steps.at(-1));
    return stdout.trim() || steps.length > 0 ? [] : [failed('Devin printed nothing and exported nothing.')];
  }

  return {
    stderr(line) {
      wasRefused ||= line.includes(REFUSAL);
      return [];
    },
    async end({ exitCode, stdout }: ProcessOutput, machine: Machine) {
      const transcript = readTranscript(context);
      const { sessionId, steps, metrics } = transcript;
      const model = steps.findLast(({ extra }) => extra?.generation_model)?.extra?.generation_model;
      const answer = stdout.trim() ? undefined : answerOf(steps.at(-1));
      const events: EngineEvent[] = [];
      if (sessionId) events.push({ type: 'session', id: sessionId });
      if (model) events.push({ type: 'model', id: model });
      events.push(...toolsOf(steps, wasRefused));
      if (answer) events.push({ type: 'text', text: answer });
      if (metrics && !resume) events.push(usageOf(metrics));
      if (exitCode === 0) events.push(...judge(transcript, stdout));
      if (!sessionId) events.push(...(await checkProgram(machine)));
      return events;
    },
  };
}

function answerOf(step: Step | undefined): string | undefined {
  return typeof step?.message === 'string' && !step.tool_calls?.length ? step.message : undefined;
}

/** The export does not say how a call went, except that a refused one is the turn's last. */
function toolsOf(steps: Step[], wasRefused: boolean): EngineEvent[] {
  const calls = steps.flatMap((step) => step.tool_calls ?? []);
  return calls.flatMap(({ function_name: name, arguments: input }, index): EngineEvent[] => [
    { type: 'tool-start', id: `${index}`, name, detail: input?.command },
    { type: 'tool-end', id: `${index}`, ok: !wasRefused || index < calls.length - 1 },
  ]);
}

/** Devin exits 0 after a refusal, though it has usually dropped the work. */
function refusalOf(lastStep: Step | undefined): EngineEvent[] {
  const call = lastStep?.tool_calls?.at(-1);
  const denied: EngineEvent = {
    type: 'denied',
    tool: call?.function_name ?? 'tool',
    command: call?.arguments?.command,
  };
  if (answerOf(lastStep)) return [denied];
  return [denied, { type: 'failed', status: 'denied', message: 'Devin stopped at a tool call that it may not make.' }];
}

function usageOf(metrics: Metrics): EngineEvent {
  const usage = {
    inputTokens: metrics.total_prompt_tokens ?? null,
    cachedInputTokens: metrics.total_cached_tokens ?? null,
    outputTokens: metrics.total_completion_tokens ?? null,
    costUsd: null,
  };
  return { type: 'usage', usage };
}

/** A run that left no session may have been another program's of the same name. */
function checkProgram(machine: Machine): Promise<EngineEvent[]> {
  return readVersion(machine).then(
    () => [],
    (error) => [{ type: 'failed', status: 'unavailable', message: messageOf(error) }],
  );
}

function failed(message: string): EngineEvent {
  return { type: 'failed', status: 'failed', message };
}
