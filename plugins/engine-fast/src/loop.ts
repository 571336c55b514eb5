import { type EngineEvent, type EngineHost, type EngineRequest, messageOf } from '@atris/core';
import { Stop } from './faults.ts';
import { History, type ToolUse } from './history.ts';
import type { Bounds } from './index.ts';
import { instructionsFor } from './instructions.ts';
import { guardKey } from './key.ts';
import { connect } from './model.ts';
import { isPrintedToolCall } from './printed-call.ts';
import { type Conversation, nextReply, type Reply } from './reply.ts';
import { readSettings } from './settings.ts';
import { Toolbox } from './tools/toolbox.ts';
import { addUsage, NO_USAGE } from './usage.ts';

const NO_MODEL =
  'No model is named. Set engines.fast.model in ~/.atris/settings.json or ATRIS_FAST_MODEL, or pass --model.';

export async function* runLoop(request: EngineRequest, host: EngineHost, bounds: Bounds): AsyncGenerator<EngineEvent> {
  // Some servers quote the key in their errors.
  const { hide } = guardKey(host);
  try {
    for await (const event of takeSteps(request, host, bounds)) {
      yield 'message' in event ? { ...event, message: hide(event.message) } : event;
    }
  } catch (error) {
    yield { type: 'failed', status: error instanceof Stop ? error.status : 'failed', message: hide(messageOf(error)) };
  }
}

async function* takeSteps(request: EngineRequest, host: EngineHost, bounds: Bounds): AsyncGenerator<EngineEvent> {
  const settings = readSettings(host.config, host.env);
  const model = request.model ?? settings.model;
  if (!model) throw new Stop(NO_MODEL, 'unavailable');

  const toolbox = new Toolbox(request, host);
  const history = new History(instructionsFor(request), request.prompt, bounds.historyChars);
  const conversation: Conversation = {
    model: connect(settings, model),
    history,
    tools: toolbox.offered,
    signal: host.signal,
    silenceMs: bounds.silenceMs,
  };
  let usage = NO_USAGE;
  for (let step = 0; step < bounds.steps; step += 1) {
    const reply = yield* nextReply(conversation);
    usage = addUsage(usage, reply.finish);
    yield { type: 'usage', usage };
    checkReply(reply, toolbox.names);
    if (reply.calls.length === 0) return yield { type: 'finished' };

    const uses: ToolUse[] = [];
    for (const call of reply.calls) uses.push(yield* toolbox.use(call));
    const wasCompacted = history.add({ text: reply.text, reasoning: reply.reasoning, uses });
    if (wasCompacted) yield { type: 'notice', message: 'The history grew long, and was compacted.' };
  }
  throw new Stop(`It reached its limit of ${bounds.steps} steps without finishing. Split the work into smaller tasks.`);
}

function checkReply({ text, calls, finish: { finishReason } }: Reply, toolNames: readonly string[]): void {
  if (finishReason.unified === 'length') {
    throw new Stop("The reply was cut off at the model's length limit. Raise the server's context or output limit.");
  }
  if (finishReason.unified === 'content-filter') throw new Stop('The model or its server refused to answer.');
  if (finishReason.unified === 'error' || /error|abort|insufficient/.test(finishReason.raw ?? '')) {
    throw new Stop(`The server ended the reply early, giving the reason "${finishReason.raw}".`);
  }
  if (calls.length > 0) return;
  if (isPrintedToolCall(text, toolNames)) {
    throw new Stop(
      'The model printed a tool call as text, so the tool did not run. Fast does not run without tools: choose a model that can call them, or enable them in the server.',
    );
  }
  if (finishReason.unified === 'tool-calls') throw new Stop('The server announced a tool call but sent none.');
  if (text.trim() === '') throw new Stop('The model ended its turn with no answer.');
}
