import { appendFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { startModelServer, useRealClis, writeFiles } from '@atris/testkit';
import { execa } from 'execa';
import { expect, onTestFinished, test } from 'vitest';
import { BIN, setUp } from '../support.ts';

const QUESTION = 'What colour is the bird?';

async function withSkill(script) {
  const machine = setUp();
  const { sandbox, repo } = machine;
  const server = await startModelServer({ markers: { [QUESTION]: [{ text: 'It is teal.' }] }, default: script });
  onTestFinished(server.close);
  const env = useRealClis(sandbox, server.url);
  writeFileSync(join(sandbox.bin, 'atris'), `#!/bin/sh\nexec "${process.execPath}" "${BIN}" "$@"\n`, { mode: 0o755 });
  const { skills } = await machine.json(['skill', 'install'], { env });
  return {
    ...machine,
    server,
    advice: (name) => skills.find(({ engine }) => engine === name).headless,
    run: (program, ...args) =>
      execa(program, args, { cwd: repo.dir, env: { ...env, PWD: repo.dir }, extendEnv: false, stdin: 'ignore' }),
  };
}

async function expectHandedOver({ server, json }, engine) {
  expect(server.requests.flatMap(({ toolResults }) => toolResults).join()).toContain('It is teal.');
  expect((await json(['runs'])).runs).toMatchObject([{ engine, status: 'ok', title: QUESTION }]);
}

test('claude, set up as advised, hands a question to codex', async () => {
  const lab = await withSkill([{ tool: 'mcp__atris__ask', input: { prompt: QUESTION, engine: 'codex' } }]);
  const [register, , allowlist] = lab.advice('claude');
  await lab.run(...register.split('run: ')[1].split(' '));
  writeFiles(lab.sandbox.home, { '.claude/settings.json': allowlist });
  await lab.run('claude', '-p', 'Get a second opinion.');
  await expectHandedOver(lab, 'codex');
});

test('codex, set up as advised, hands a question to claude', async () => {
  const input = JSON.stringify({ prompt: QUESTION, engine: 'claude' });
  const lab = await withSkill([{ tool: 'exec', input: `text(await tools.mcp__atris__ask(${input}));` }]);
  const keys = '"ANTHROPIC_API_KEY", "ANTHROPIC_BASE_URL", "CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC", ';
  const entry = lab.advice('codex').slice(1).join('\n').replace('env_vars = [', `$&${keys}`);
  appendFileSync(join(lab.sandbox.home, '.codex/config.toml'), `\n${entry}\n`);
  await lab.run('codex', 'exec', 'Get a second opinion.');
  await expectHandedOver(lab, 'claude');
});

test.each([
  ['claude', '-p'],
  ['codex', 'exec'],
  ['gemini', '--skip-trust', '-p'],
  ['grok', '-p'],
  ['opencode', 'run'],
])('%s tells its model of the skill', async (...command) => {
  const { run, server } = await withSkill([{ text: 'Hello.' }]);
  await run(...command, 'Say hello.');
  // Codex lists a skill's file and not its description.
  const mention = /a bounded change to the other coding agents|atris\/SKILL\.md/;
  expect(server.requests.some(({ body }) => mention.test(body))).toBe(true);
});
