// An ACP agent with no model. It answers with JSON that tells what it remembers and what it was told.
// A prompt that starts with `{` is a list of orders. The variable AGENT holds its habits.
import { spawn } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { appendFileSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { setTimeout as sleep } from 'node:timers/promises';

const habits = JSON.parse(process.env.AGENT ?? '{}');
const folder = join(process.env.HOME, '.agent');
const sessions = new Map();
const waiting = new Map();
let cancel = () => {};
let hasAnswered = false;

const send = (message) => process.stdout.write(`${JSON.stringify({ jsonrpc: '2.0', ...message })}\n`);
const update = (sessionId, update) => send({ method: 'session/update', params: { sessionId, update } });
const say = (id, text) => update(id, { sessionUpdate: 'agent_message_chunk', content: { type: 'text', text } });
const note = (name, text) => process.env.OUT && appendFileSync(join(process.env.OUT, name), `${text}\n`);
const refuse = (code, message) => Object.assign(new Error(message), { rpcCode: code });

function ask(method, params) {
  const id = randomUUID();
  send({ id, method, params });
  return new Promise((resolve) => waiting.set(id, resolve));
}

function menu() {
  const select = (id, category) => ({ id, category, name: id, type: 'select', currentValue: '', options: [] });
  return habits.hasMenu ? { configOptions: [select('which', 'model')] } : {};
}

async function obey(sessionId, session, orders) {
  const answers = [];
  if (orders.stream) say(sessionId, orders.stream);
  if (orders.huge) say(sessionId, 'x'.repeat(33 * 1024 * 1024));
  if (orders.print) process.stdout.write(`${orders.print}\n`);
  if (orders.write) writeFileSync(join(session.cwd, orders.write), orders.content ?? 'x');
  if (orders.read) answers.push(readFileSync(join(session.cwd, orders.read), 'utf8'));
  if (orders.background) note('child', spawn('sleep', ['600'], { detached: true, stdio: 'ignore' }).pid);
  for (const [method, params] of orders.requests ?? []) answers.push(await ask(method, { sessionId, ...params }));
  for (let count = 0; count < (orders.flood ?? 0); count += 1) say(sessionId, `${count},`);
  if (orders.wait) await sleep(orders.wait);
  if (orders.crash) process.exit(7);
  if (orders.error) throw refuse(...orders.error);
  return answers;
}

const methods = {
  initialize() {
    note('starts', process.pid);
    if (habits.crashAtStart) {
      console.error('SyntaxError: this Node is too old');
      process.exit(1);
    }
    return { protocolVersion: 1, agentCapabilities: { loadSession: habits.load !== 'off' } };
  },
  'session/new'({ cwd }) {
    const sessionId = randomUUID();
    sessions.set(sessionId, { cwd, prompts: [] });
    return { sessionId, ...menu() };
  },
  'session/load'({ sessionId, cwd }) {
    const stored = JSON.parse(readFileSync(join(folder, sessionId), 'utf8'));
    if (habits.load === 'fail' || stored.cwd !== cwd) throw refuse(-32002, 'Resource not found');
    sessions.set(sessionId, stored);
    if (habits.load === 'empty') return {};
    say(sessionId, 'REPLAYED');
    setTimeout(() => say(sessionId, 'REPLAYED LATE'), 10);
    return menu();
  },
  'session/set_config_option'({ sessionId, value }) {
    if (habits.diesOnceUsed && hasAnswered) process.exit(9);
    sessions.get(sessionId).model = value;
    return menu();
  },
  async 'session/prompt'({ sessionId, prompt: [{ text }] }) {
    const session = sessions.get(sessionId);
    const earlier = [...session.prompts];
    session.prompts.push(text);
    mkdirSync(folder, { recursive: true });
    writeFileSync(join(folder, sessionId), JSON.stringify(session));
    note('prompts', process.pid);
    const orders = text.startsWith('{') ? JSON.parse(text) : (habits.orders ?? {});
    const answers = await obey(sessionId, session, orders);
    if (orders.hang) {
      await new Promise((resolve) => {
        cancel = resolve;
      });
      return { stopReason: 'cancelled' };
    }
    hasAnswered = true;
    const { model } = session;
    if (!orders.flood)
      say(sessionId, JSON.stringify({ pid: process.pid, earlier, answers, model, length: text.length }));
    return { stopReason: 'end_turn', ...orders.result };
  },
  'session/cancel'() {
    note('cancelled', process.pid);
    if (!habits.ignoresCancel) setTimeout(cancel, habits.cancelMs);
  },
};

setInterval(() => {}, 60_000);
createInterface(process.stdin).on('line', async (line) => {
  const { id, method, params, result, error } = JSON.parse(line);
  if (!method) return waiting.get(id)?.(result ?? { error: error.code });
  try {
    const answer = await methods[method](params);
    if (id !== undefined) send({ id, result: answer });
  } catch (failure) {
    send({ id, error: { code: failure.rpcCode ?? -32603, message: failure.message } });
  }
});
