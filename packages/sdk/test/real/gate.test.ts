import type { Guard } from '@atris/core';
import { canAskFirst, loadExactly } from '@atris/dispatch';
import { type Script, type Step, startModelServer, useRealClis } from '@atris/testkit';
import { describe, expect, onTestFinished, test } from 'vitest';
import { gateLab, person, UNRESTRICTED } from '../gate-lab.ts';

const NO_RM: Guard = { rule: 'no-rm', command: 'rm *' };
const FROZEN: Guard = { rule: 'frozen', path: '*.lock', tools: ['edit', 'write'] };
const write = (path: string) => ({ write: { path, content: 'new\n' } });

// Older versions of Node get Zed's agent for Codex.
const HAS_CURRENT_CODEX = Number.parseInt(process.versions.node, 10) >= 22;

/** The current Codex agent runs a command in its read-only sandbox, and asks when the model wants more than that. */
function changing(engine: string, cmd: string): Step {
  if (engine !== 'codex' || !HAS_CURRENT_CODEX) return { shell: cmd };
  const input = JSON.stringify({ cmd, sandbox_permissions: 'require_escalated', justification: 'It writes.' });
  return { tool: 'exec', input: `text(await tools.exec_command(${input}));` };
}

async function setUp(script: Script, guards: Guard[] = [], env = {}) {
  const server = await startModelServer(script);
  onTestFinished(server.close);
  const files = { 'kept.txt': 'old\n', 'a/key.pem': 'hidden-words\n' };
  return { ...gateLab(guards, files, (sandbox) => ({ ...useRealClis(sandbox, server.url), ...env })), server };
}

describe.each(['claude', 'codex', 'gemini', 'grok', 'opencode'])('%s', (engine) => {
  // Each refusal comes last in its run, since some agents end their turn at one.
  test('asks before each edit and command, even one that starts no program, and does only what is approved', async () => {
    const { context, run, read } = await setUp({
      markers: {
        first: [write('approved.txt'), changing(engine, 'touch ran.txt'), write('declined.txt')],
        second: [changing(engine, 'touch declined.txt')],
        third: [changing(engine, '> kept.txt # declined')],
      },
    });
    expect(canAskFirst(context, await loadExactly(context, engine))).toBe(true);
    const approver = person('all');
    const answers = [
      await run(engine, { approver, prompt: 'first' }),
      await run(engine, { approver, prompt: 'second' }),
      await run(engine, { approver, prompt: 'third' }),
    ];

    expect(['approved.txt', 'ran.txt', 'declined.txt'].map((path) => read(path))).toEqual(['new\n', '', null]);
    expect(approver.questions).toMatchObject([
      { engine, edits: [{ path: expect.stringContaining('approved.txt'), before: null, after: 'new\n' }] },
      { actions: [{ kind: 'command', command: 'touch ran.txt' }] },
      { edits: [{ path: expect.stringContaining('declined.txt') }] },
      { actions: [{ kind: 'command', command: 'touch declined.txt' }] },
      { title: '> kept.txt # declined' },
    ]);
    expect(read('kept.txt')).toBe('old\n');
    for (const answer of answers) expect(answer).toMatchObject({ lane: 'acp', denied: [{}] });
  });

  test('over ACP, guards hold in an unrestricted run', async () => {
    const { run, read, server } = await setUp(
      {
        markers: {
          first: [write('free.txt'), write('a.lock')],
          second: [{ shell: 'cat a/key.pem' }, { shell: 'true && rm kept.txt' }],
        },
      },
      [NO_RM, FROZEN],
    );
    const edits = await run(engine, { access: UNRESTRICTED, lane: 'acp', prompt: 'first' });
    const commands = await run(engine, { access: UNRESTRICTED, lane: 'acp', prompt: 'second' });

    expect(['free.txt', 'a.lock', 'kept.txt'].map((path) => read(path))).toEqual(['new\n', null, 'old\n']);
    expect(edits.denied).toMatchObject([{ rule: 'frozen' }]);
    // Codex does not ask about a command that it takes for harmless, so it gets no shell.
    expect(JSON.stringify(server.requests).includes('hidden-words')).toBe(engine !== 'codex');
    if (engine === 'codex') return;
    expect(commands.denied).toMatchObject([{ rule: 'no-rm', command: 'true && rm kept.txt' }]);
  });

  test('on the CLI, a guarded command does not run though it is allowed', async () => {
    const { run, read } = await setUp(
      [{ shell: 'rm kept.txt' }, { shell: 'touch ran.txt' }, write('free.txt')],
      [NO_RM],
    );
    const commands = ['rm', 'touch'].map((command) => ({ command, anyArguments: true }));
    const answer = await run(engine, { access: { mode: 'edit', commands }, lane: 'cli' });

    expect([read('kept.txt'), read('free.txt')]).toEqual(['old\n', 'new\n']);
    expect(read('ran.txt')).toBe(engine === 'codex' ? null : '');
    expect(answer.notices).toContain('"no-rm" forbids running rm *');
  });
});

test.each(['cli', 'acp'] as const)('claude keeps to path guards by its own rules (%s)', async (lane) => {
  const { run, read, server } = await setUp(
    [
      { tool: 'Read', input: { file_path: 'a/key.pem' } },
      { tool: 'Grep', input: { pattern: 'hidden|old', output_mode: 'content' } },
      write('a/b.lock'),
      write('free.txt'),
    ],
    [FROZEN, { rule: 'keys', path: '*.pem', tools: ['read'] }],
  );
  await run('claude', { lane });

  const seen = JSON.stringify(server.requests.findLast(({ kind }) => kind === 'main')?.toolResults);
  expect(seen).toContain('kept.txt');
  expect(seen).not.toContain('hidden-words');
  expect([read('a/b.lock'), read('free.txt')]).toEqual([null, 'new\n']);
});

test.each(['codex', 'opencode'])('%s cannot move a file onto a guarded path with a patch', async (engine) => {
  const patchText = `*** Begin Patch
*** Add File: free.txt
+new
*** Update File: kept.txt
*** Move to: a.lock
@@
-old
+new
*** End Patch
`;
  // opencode offers patches only to models with such a name.
  const config = { model: 'lab/gpt-5', provider: { lab: { models: { 'gpt-5': {} } } } };
  const step =
    engine === 'codex'
      ? { shell: `apply_patch <<'END'\n${patchText}END` }
      : { tool: 'apply_patch', input: { patchText } };
  const { run, read } = await setUp([step], [FROZEN], { OPENCODE_CONFIG_CONTENT: JSON.stringify(config) });
  const answer = await run(engine, { access: UNRESTRICTED, lane: 'acp' });

  expect([read('a.lock'), read('kept.txt')]).toEqual([null, 'old\n']);
  expect(answer.denied).toMatchObject([{ rule: 'frozen' }]);
});

test.each(['claude', 'fable'])('%s keeps to a read guard in a question', async (engine) => {
  const reads = ['kept.txt', 'a/key.pem'].map((path) => ({ tool: 'Read', input: { file_path: path } }));
  const { run, server } = await setUp(reads, [{ rule: 'keys', path: '*.pem', tools: ['read'] }]);
  await run(engine, { access: { mode: 'read-only' } });

  const results = server.requests.findLast(({ kind }) => kind === 'main')?.toolResults;
  expect(results).toEqual([expect.stringContaining('old'), expect.stringContaining('denied')]);
});
