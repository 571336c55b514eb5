// A misbehaving engine with no model: `stub.js <command|cli|acp> <notes folder>`. On `cli` it passes for Claude Code.
import { spawnSync } from 'node:child_process';
import { appendFileSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { createInterface } from 'node:readline';
import { setTimeout as sleep } from 'node:timers/promises';
import { ENDLESS_PAUSE_MS, ENDLESS_TEXT, keepTime, LIMIT_NOTICE, ordersIn } from './orders.js';

const [lane, notesFolder, ...args] = process.argv.slice(2);
const print = (data) => new Promise((resolve) => process.stdout.write(data, resolve));
const printJson = (value) => print(`${JSON.stringify(value)}\n`);
const stayAlive = () => setInterval(() => {}, 60_000);

/** `voice` says things in the lane's own way. */
async function obey({ notes, steps }, cwd, voice, isWanted = () => true) {
  writeFileSync(join(notes, 'key'), process.env.ANTHROPIC_API_KEY ?? '');
  // A warm agent may outlive its run.
  appendFileSync(join(notes, lane === 'acp' ? 'agents' : 'pids'), `${process.pid}\n`);
  for (const step of steps) {
    if (!isWanted()) return;
    await keepTime(step, notes, isWanted);
    if (step.write) {
      mkdirSync(dirname(join(cwd, step.write)), { recursive: true });
      writeFileSync(join(cwd, step.write), step.content);
    }
    if (step.shell) {
      const env = { ...process.env, NOTES: notes };
      spawnSync('sh', ['-c', step.shell], { cwd, env, stdio: ['ignore', 'inherit', 'inherit'] });
    }
    if (step.say) await voice.say(step.say);
    if (step.garbage) await print(Buffer.from(step.garbage, 'latin1'));
  }
  const end = steps.at(-1)?.end;
  if (end === 'crash') process.exit(7);
  if (end === 'cut') process.exit(0);
  if (end === 'limit') return voice.limit();
  if (end === 'silence' || end === 'linger') stayAlive();
  while (end === 'endless' && isWanted()) await Promise.all([voice.say(ENDLESS_TEXT), sleep(ENDLESS_PAUSE_MS)]);
  if (!end || end === 'linger') await voice.finish();
}

async function runAsCommand() {
  const orders = ordersIn(readFileSync(0, 'utf8'), notesFolder);
  await obey(orders, process.cwd(), { say: print, limit: () => print(LIMIT_NOTICE), finish() {} });
}

async function runAsCli() {
  if (args.includes('auth')) return printJson({ loggedIn: true, authMethod: 'claude.ai' });
  const orders = ordersIn(readFileSync(0, 'utf8'), notesFolder);
  if (!orders) return;
  const session_id = args.includes('--resume') ? args[args.indexOf('--resume') + 1] : `session-${process.pid}`;
  const stream = (event) => printJson({ type: 'stream_event', session_id, event });
  const result = (fields) => printJson({ type: 'result', subtype: 'success', session_id, ...fields });
  await stream({ type: 'message_start', message: { id: 'message', model: 'claude-stub' } });
  await obey(orders, process.cwd(), {
    say: (text) => stream({ type: 'content_block_delta', delta: { type: 'text_delta', text } }),
    limit: () => result({ is_error: true, result: LIMIT_NOTICE }),
    finish: () => result({ is_error: false }),
  });
}

function runAsAgent() {
  const folders = new Map();
  const send = (message) => printJson({ jsonrpc: '2.0', ...message });
  let sessions = 0;
  let turn;
  createInterface(process.stdin).on('line', (line) => {
    const { id, method, params } = JSON.parse(line);
    const answer = (result) => send({ id, result });
    if (method === 'initialize') answer({ protocolVersion: 1, agentCapabilities: { loadSession: true } });
    if (method === 'session/load') send({ id, error: { code: -32002, message: 'Resource not found' } });
    if (method === 'session/cancel') turn?.end({ result: { stopReason: 'cancelled' } });
    if (method === 'session/new') {
      const sessionId = `session-${process.pid}-${++sessions}`;
      folders.set(sessionId, params.cwd);
      answer({ sessionId });
    }
    if (method !== 'session/prompt') return;
    const { sessionId, prompt } = params;
    const own = {
      end(reply) {
        turn = undefined;
        return send({ id, ...reply });
      },
      say(text) {
        const update = { sessionUpdate: 'agent_message_chunk', content: { type: 'text', text } };
        return send({ method: 'session/update', params: { sessionId, update } });
      },
      limit: () => own.end({ error: { code: -32603, message: LIMIT_NOTICE } }),
      finish: () => turn === own && own.end({ result: { stopReason: 'end_turn' } }),
    };
    turn = own;
    obey(ordersIn(prompt[0].text, notesFolder), folders.get(sessionId), own, () => turn === own);
  });
}

await { command: runAsCommand, cli: runAsCli, acp: runAsAgent }[lane]();
