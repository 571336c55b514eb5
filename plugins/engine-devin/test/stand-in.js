// Plays `devin` as its public documentation describes it. SCENE is JSON that says what happens.
import { readFileSync, writeFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { parseArgs } from 'node:util';

const scene = JSON.parse(process.env.SCENE);
const string = { type: 'string' };
const { values: flags, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    print: { type: 'boolean', short: 'p' },
    version: { type: 'boolean' },
    resume: { ...string, short: 'r' },
    'respect-workspace-trust': string,
    'permission-mode': string,
    'prompt-file': string,
    model: string,
    export: string,
    format: string,
  },
});
const ALLOWED = { auto: [], 'accept-edits': ['write'], dangerous: ['write', 'exec'] }[flags['permission-mode']];
const steps = [];

function fail(message) {
  console.error(message);
  process.exit(1);
}

function record(step) {
  steps.push({ source: 'agent', extra: { generation_model: scene.model ?? flags.model ?? 'swe-2-high' }, ...step });
  const metrics = { total_prompt_tokens: 100, total_completion_tokens: 5, total_cached_tokens: 80 };
  writeFileSync(flags.export, JSON.stringify({ session_id: 'calm-otter', steps, final_metrics: metrics }));
}

async function turn() {
  if (!flags.print || !ALLOWED || positionals.length) fail('Bad call');
  if (flags['respect-workspace-trust'] !== 'false') fail('Refusing to run in an untrusted workspace');
  if (scene.error) fail(scene.error);
  if (scene.doesNothing) return;
  const prompt = readFileSync(flags['prompt-file'], 'utf8');
  if (flags.resume) steps.push({ source: 'agent', tool_calls: [{ function_name: 'read' }] });
  steps.push({ source: 'user', message: prompt });
  for (const name of scene.tools ?? []) {
    record({ tool_calls: [{ function_name: name, arguments: name === 'exec' ? { command: 'make' } : {} }] });
    if (!ALLOWED.includes(name)) return console.error('warning: rejected a tool call that requires confirmation');
    writeFileSync(name, '');
  }
  for (let tick = 0; scene.silently && tick < 40; tick++) {
    if (scene.silently === 'edits') writeFileSync('work', `${tick}`);
    if (scene.silently === 'exports') record({});
    await sleep(scene.silently === 'hangs' ? 600_000 : 100);
  }
  const answer = `Heard: ${prompt.split('\n')[0]}`;
  record({ message: answer });
  if (!scene.silently) console.log(answer);
}

const variants = [{ model_uid: 'swe-2-max', cost_tier: 'Free' }, { model_uid: 'swe-2-high' }];
if (flags.version) console.log(scene.version ?? 'devin 3000.12.1 (abc123)');
else if (positionals.join(' ') === 'auth status') console.log(scene.error ?? 'Logged in');
else if (positionals.join(' ') === 'models list')
  console.log(JSON.stringify({ families: [{ slug: 'swe-2', variants }] }));
else await turn();
