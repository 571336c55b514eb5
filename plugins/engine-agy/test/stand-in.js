// Plays `agy` as its public documentation describes it. SCENE is JSON that says what happens.
import { readFileSync, writeFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { parseArgs } from 'node:util';

const scene = JSON.parse(process.env.SCENE);
const [string, boolean] = [{ type: 'string' }, { type: 'boolean' }];
const { values: flags, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    print: { ...string, short: 'p' },
    version: boolean,
    'add-dir': string,
    mode: string,
    model: string,
    effort: string,
    conversation: string,
    'print-timeout': string,
    'input-format': string,
    'output-format': string,
    'disable-slash-commands': boolean,
    'dangerously-skip-permissions': boolean,
  },
});
const conversation = { conversation_id: 'talk-1' };
const usage = { input_tokens: 20, output_tokens: 5, thinking_tokens: 2, cache_read_tokens: 80, total_tokens: 25 };
const emit = (event, payload) => console.log(JSON.stringify({ event, ...conversation, [event]: payload }));
const finish = (result) => emit('result', { ...conversation, status: 'SUCCESS', response: '', usage, ...result });
const say = (index, text) =>
  emit('step_update', { step_index: index, state: 'ACTIVE', step_type: 'agent_response', text_delta: text });

function exit(code, message) {
  console.error(message);
  process.exit(code);
}

function tool(action, index) {
  const isAllowed = action === 'command' ? flags['dangerously-skip-permissions'] : flags.mode === 'accept-edits';
  const parameters = action === 'command' ? { CommandLine: 'make' } : {};
  for (const state of ['ACTIVE', 'ACTIVE', isAllowed ? 'DONE' : 'ERROR']) {
    emit('step_update', {
      step_index: index + 1,
      state,
      step_type: 'tool',
      tool_name: action,
      tool_info: { parameters },
    });
  }
  if (isAllowed) return writeFileSync(`${flags['add-dir'] ?? process.env.HOME}/${action}`, '');
  finish(scene.listsNoDenials ? {} : { denied_actions: [{ action }] });
  exit(0, `a tool required the "${action}" permission, so it was auto-denied`);
}

async function turn() {
  if (scene.version) exit(2, 'flag provided but not defined: -input-format');
  if (flags.print !== '' || flags['input-format'] !== 'stream-json' || positionals.length) exit(2, 'Bad call');
  if (flags.effort && /-(low|medium|high)$/.test(flags.model ?? '-high'))
    exit(2, 'The effort conflicts with the model');
  const { message } = JSON.parse(readFileSync(0, 'utf8'));
  if (message.content.startsWith('/') && !flags['disable-slash-commands']) exit(2, 'Unknown command');
  if (scene.signedOut) {
    console.error('Authentication required. Please visit the URL to log in');
    await sleep(600_000);
  }
  const model = [flags.model ?? 'gemini-3.8-flash-high', flags.effort].filter(Boolean).join('-');
  emit('init', { model: scene.model ?? model });
  if (scene.error) {
    console.error(`AGY_ERROR: ${JSON.stringify({ retryable: true, ...scene.error })}`);
    finish({ status: 'ERROR', error: 'The agent failed' });
    process.exit(3);
  }
  if (scene.tools) say(0, 'Looking.');
  scene.tools?.forEach(tool);
  const pieces = ['Heard: ', message.content.split('\n')[0]];
  if (!scene.streamsNothing) for (const piece of pieces) say(9, piece);
  const timesOut = scene.takesAnHour && !flags['print-timeout']?.endsWith('h');
  finish({ response: pieces.join(''), finished_reason: timesOut ? 'print_timeout' : scene.reason });
}

if (flags.version) console.log(scene.version ?? '1.10.0');
else if (positionals[0] !== 'models') await turn();
else if (scene.signedOut) exit(1, 'authentication failed or timed out');
else console.log('gemini-3.8-flash-high\tGemini 3.8 Flash (High)\ngpt-oss-120b-medium\tGPT-OSS 120B (Medium)');
