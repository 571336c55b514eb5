import type { Checks, Subject } from '../types.ts';
import { damaged } from './damage.ts';
import { lostWithAFigure } from './figures.ts';
import { readAcp } from './readings.ts';
import { search } from './search.ts';

const update = (sessionUpdate: string, fields: object): object => ({
  method: 'session/update',
  params: { update: { sessionUpdate, ...fields } },
});
const CALL = { toolCallId: '1', title: 'Edit', kind: 'edit', locations: [{ path: 'a' }], rawInput: { path: 'a' } };

/** What any agent may send. */
const STANDARD_TURN = [
  update('agent_thought_chunk', { content: { type: 'text', text: 'Hmm' } }),
  update('plan', { entries: [] }),
  update('tool_call', { ...CALL, status: 'pending' }),
  {
    method: 'session/request_permission',
    params: { toolCall: CALL, options: [{ kind: 'reject_once', optionId: 'no' }] },
  },
  update('tool_call', { toolCallId: '2', title: 'ls', kind: 'execute', rawInput: { command: ['ls'] } }),
  update('tool_call_update', { toolCallId: '2', status: 'completed', content: [{ type: 'diff', path: 'a' }] }),
  update('agent_message_chunk', { messageId: 'm', content: { type: 'text', text: 'Hello' } }),
  update('usage_update', { used: 1, size: 2 }),
].map((message) => JSON.stringify(message));

const OTHER_ENDINGS = [
  ...['max_tokens', 'max_turn_requests', 'refusal', 'cancelled'].map((stopReason) => ({
    result: { stopReason, usage: { inputTokens: 1, outputTokens: 1 } },
  })),
  { result: null },
  ...[-32000, -32603, -32800, 429].map((code) => ({ error: { code, message: 'No', data: { message: 'No' } } })),
].map((message) => JSON.stringify(message));

export const acpFuzzChecks: Checks<Subject> = {
  async *'acp-answer'(subject) {
    const recorded = recordedTurn(subject);
    if (recorded.length === 0) return;
    const { conclusion } = await readAcp(subject, recorded);
    if (conclusion !== 'finished') yield `\`acpTurn\` ends as ${JSON.stringify(conclusion)}, not ok.`;
    else yield* lostWithAFigure(recorded, (lines) => readAcp(subject, lines));
  },

  'acp-success-marker'(subject) {
    const recorded = recordedTurn(subject);
    const body = [...STANDARD_TURN, ...recorded.slice(0, -1)];
    const endings = [...OTHER_ENDINGS, ...recorded.slice(-1)];
    return search(async ({ damages, pick }) => {
      const lines = damaged([...body, String(endings[pick % endings.length])], damages);
      const { conclusion } = await readAcp(subject, lines);
      const hasMarker = lines.some((line) => line.includes('"stopReason":"end_turn"') && line.includes('"result":'));
      return conclusion === 'finished' && !hasMarker && 'A turn ends as ok without the stop reason `end_turn`.';
    });
  },
};

function recordedTurn({ options }: Subject): string[] {
  return (options.acpTurn ?? '').split('\n').filter(Boolean);
}
