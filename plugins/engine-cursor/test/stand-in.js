// Plays `cursor-agent` as its public documentation describes it. SCENE is JSON that says what happens.
import { spawn } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { parseArgs } from 'node:util';

const scene = JSON.parse(process.env.SCENE);
const LABELS = { auto: 'Auto', 'composer-2.5': 'Composer 2.5', 'grok-4.7-xhigh': 'Grok 4.7 Extra High' };
const [string, boolean] = [{ type: 'string' }, { type: 'boolean' }];
const { values: flags, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    print: { ...boolean, short: 'p' },
    trust: boolean,
    force: boolean,
    'list-models': boolean,
    mode: string,
    model: string,
    format: string,
    'output-format': string,
  },
});
const emit = (line) => console.log(JSON.stringify({ ...line, session_id: 'chat-1' }));
const say = (text) => emit({ type: 'assistant', message: { content: [{ type: 'text', text }] } });

function fail(message) {
  console.error(message);
  process.exit(1);
}

function tool(kind, args, isAllowed, file) {
  const call = (subtype, body) =>
    emit({ type: 'tool_call', subtype, call_id: kind, tool_call: { [`${kind}ToolCall`]: body } });
  call('started', { args });
  if (isAllowed) writeFileSync(file, '');
  call('completed', { result: isAllowed ? { success: {} } : { rejected: args } });
}

function turn() {
  if (!flags.print || !flags.trust || flags['output-format'] !== 'stream-json' || positionals.length) fail('Bad call');
  if (scene.error) fail(scene.error);
  if (flags.model && !LABELS[flags.model]) fail(`Cannot use this model: ${flags.model}`);
  if (flags.model) writeFileSync(`${process.env.HOME}/default-model`, flags.model);
  const answer = `Heard: ${readFileSync(0, 'utf8')}`;
  emit({ type: 'system', subtype: 'init', model: scene.label ?? LABELS[flags.model ?? 'auto'] });
  emit({ type: 'yet-unknown' });
  say('Looking.');
  tool('edit', { path: 'edited' }, flags.mode !== 'ask', 'edited');
  tool('shell', { command: 'touch ran' }, flags.force, 'ran');
  say('Nearly there.');
  say(answer);
  if (scene.noResult) return;
  const usage = { inputTokens: 10, outputTokens: 5, cacheReadTokens: 80, cacheWriteTokens: 10 };
  emit({ type: 'result', subtype: 'success', is_error: false, result: `Looking.Nearly there.${answer}`, usage });
  if (scene.lingers) spawn('sleep', ['600'], { stdio: 'inherit' });
}

if (positionals[0] === 'status') console.log(JSON.stringify({ isAuthenticated: !scene.error }, null, 2));
else if (flags['list-models']) {
  const rows = Object.entries(LABELS).map(([id, label]) => `${id} - ${label}`);
  console.log(`Available models\n\n${rows.join('\n')} (current, default)`);
} else turn();
