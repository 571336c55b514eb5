import { existsSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Approver, Guard } from '@atris/core';
import { canAskFirst, loadExactly } from '@atris/dispatch';
import { type Script, startModelServer, writeFiles } from '@atris/testkit';
import { describe, expect, onTestFinished, test } from 'vitest';
import { Readiness } from '../../dispatch/src/readiness.ts';
import { gateLab, HOST_DIR, person, UNRESTRICTED } from './gate-lab.ts';

const GUARDS: Guard[] = [
  { rule: 'no-rm', command: 'rm *' },
  { rule: 'frozen', path: 'app/db/', tools: ['edit', 'write'] },
  { rule: 'keys', path: '*.pem', tools: ['read'] },
];
const FILES = { 'app/db/1.sql': 'old\n', 'app/kept.txt': 'old\n', 'app/key.pem': 'old hidden-words\n' };
const write = (path: string) => ({ write: { path, content: 'new\n' } });
const changingFirst = (dir: string): Approver => ({
  asks: 'all',
  async approve() {
    writeFiles(dir, { 'app/kept.txt': 'mine\n' });
    return true;
  },
});

describe('in process', () => {
  async function setUp(script: Script, guards = GUARDS) {
    const server = await startModelServer(script);
    onTestFinished(server.close);
    const fast = { ATRIS_FAST_ENDPOINT: `${server.url}/v1`, ATRIS_FAST_MODEL: 'lab-model' };
    const lab = gateLab(guards, FILES, ({ env }) => ({ ...env, ...fast }));
    return { ...lab, results: () => server.requests.at(-1)?.toolResults ?? [] };
  }

  test('guards hold in an unrestricted run, through links too, and the model is told why', async () => {
    const { run, read, repo, results } = await setUp([
      write('link/2.sql'),
      { shell: 'cd app && sh -c "rm kept.txt"' },
      { tool: 'read', input: { path: 'app/key.pem' } },
      { tool: 'search', input: { pattern: 'old' } },
      write('free.txt'),
    ]);
    symlinkSync('app/db', join(repo.dir, 'link'));
    const approver = person('all');
    const { denied } = await run('fast', { access: UNRESTRICTED, approver });

    expect(denied.map(({ rule }) => rule)).toEqual(['frozen', 'no-rm', 'keys']);
    expect([read('app/db/2.sql'), read('app/kept.txt'), read('free.txt')]).toEqual([null, 'old\n', 'new\n']);
    expect(results()[1]).toContain('"no-rm" forbids running rm *');
    expect(results()[3]).toContain('app/kept.txt');
    expect(results().join()).not.toContain('hidden-words');
    expect(approver.questions).toMatchObject([{ title: 'Write free.txt' }]);
  });

  test.each(['checkout', 'worktree'])(
    "a path is judged from the project's root in a subfolder of a %s",
    async (kind) => {
      const { run, read, repo, sandbox } = await setUp([write('db/1.sql'), write('app/db/1.sql')]);
      const top = kind === 'checkout' ? repo.dir : join(sandbox.home, 'copy');
      if (kind === 'worktree') repo.git('worktree', 'add', '--detach', top);
      await run('fast', { cwd: join(top, 'app') });

      expect([read('app/db/1.sql', top), read('app/app/db/1.sql', top)]).toEqual(['old\n', 'new\n']);
    },
  );

  test('a person sees each edit and each unlisted command, and is never offered what is out of bounds', async () => {
    const edit = { tool: 'edit', input: { path: 'app/kept.txt', old: 'old', new: 'edited' } };
    const shells = ['touch listed', 'touch approved', 'touch declined'].map((shell) => ({ shell }));
    const { run, read, results } = await setUp(
      [edit, write('declined.txt'), write('../out'), write('.git/x'), ...shells],
      [],
    );
    const approver = person('all');
    await run('fast', {
      approver,
      access: { mode: 'edit', commands: [{ command: 'touch listed', anyArguments: false }] },
    });

    expect(approver.questions).toMatchObject([
      { edits: [{ path: 'app/kept.txt', before: 'old\n', after: 'edited\n' }] },
      { edits: [{ path: 'declined.txt', before: null, after: 'new\n' }] },
      { title: 'touch approved' },
      { title: 'touch declined' },
    ]);
    expect(['app/kept.txt', 'listed', 'approved'].map((path) => read(path))).toEqual(['edited\n', '', '']);
    expect(['declined.txt', 'declined', '../out', '.git/x'].map((path) => read(path))).toEqual([
      null,
      null,
      null,
      null,
    ]);
    expect(results()[1]).toContain('The user said no');
  });

  test('two runs ask one at a time, about commands only, and waiting counts towards no limit', async () => {
    const { run, read } = await setUp([write('free.txt'), { shell: 'echo x >> log' }], []);
    const moments: string[] = [];
    const approve = async () => {
      moments.push('asked');
      await sleep(4500);
      return moments.push('answered') > 0;
    };
    const job = { approver: { asks: 'commands' as const, approve }, limits: { totalMs: 4000, stallMs: 4000 } };
    const answers = await Promise.all([run('fast', job), run('fast', job)]);

    expect(answers.map(({ status }) => status)).toEqual(['ok', 'ok']);
    expect(moments).toEqual(['asked', 'answered', 'asked', 'answered']);
    expect(read('log')).toBe('x\nx\n');
  });

  test('a file that the person changes while asked is not written over', async () => {
    const { run, read, repo, results } = await setUp([write('app/kept.txt')], []);
    await run('fast', { approver: changingFirst(repo.dir) });
    expect([read('app/kept.txt'), results()]).toEqual(['mine\n', [expect.stringContaining('has just changed')]]);
  });

  test('a run can be cancelled while its question is open', async () => {
    const { run, read } = await setUp([write('a.txt')], []);
    const cancel = new AbortController();
    const approve = () => new Promise<boolean>(() => cancel.abort());
    const { status } = await run('fast', { approver: { asks: 'all', approve }, signal: cancel.signal });
    expect([status, read('a.txt')]).toEqual(['cancelled', null]);
  });
});

describe('engines from the settings', () => {
  const engines = {
    agent: { acp: ['node', join(HOST_DIR, 'test/acp-agent.js')] },
    loose: { command: ['sh', '-c', 'touch started; echo done'] },
    reader: { command: ['sh', '-c', 'echo done'], enforcesReadOnly: true },
  };
  const setUp = (requests: unknown[] = [], guards = GUARDS) =>
    gateLab(guards, FILES, ({ env, home }) => {
      writeFiles(home, { '.atris/settings.json': JSON.stringify({ engines }) });
      return { ...env, AGENT: JSON.stringify({ orders: { requests } }) };
    });
  const options = ['allow_once', 'reject_once'].map((kind) => ({ kind, name: kind, optionId: kind }));
  const asking = (toolCall: object) => [
    'session/request_permission',
    { toolCall: { toolCallId: JSON.stringify(toolCall), ...toolCall }, options },
  ];
  const writing = (path: string) => ['fs/write_text_file', { path, content: 'new\n' }];

  test('an unrestricted agent is refused what a guard forbids, and what cannot be checked', async () => {
    const { run, read } = setUp([
      asking({ kind: 'execute', rawInput: { command: 'ls' } }),
      asking({ kind: 'other', rawInput: { command: 'ls; rm a' } }),
      asking({ kind: 'execute', title: 'Something' }),
      writing('app/db/1.sql'),
      ['fs/read_text_file', { path: 'app/key.pem' }],
    ]);
    const { text, denied } = await run('agent', { access: UNRESTRICTED });

    const choices = JSON.parse(text).answers.map((answer) => answer.outcome?.optionId ?? Object.keys(answer)[0]);
    expect(choices).toEqual(['allow_once', 'reject_once', 'reject_once', 'error', 'error']);
    expect(denied.map(({ rule }) => rule)).toEqual(['no-rm', undefined, 'frozen', 'keys']);
    expect(read('app/db/1.sql')).toBe('old\n');
  });

  test('a guard holds in a snapshot', async () => {
    const guards: Guard[] = [{ rule: 'keys', path: '/app/key.pem', tools: ['read'] }];
    const { run, repo } = setUp([['fs/read_text_file', { path: 'key.pem' }]], guards);
    const answer = await run('agent', { access: { mode: 'read-only' }, cwd: join(repo.dir, 'app') });
    expect(answer).toMatchObject({ access: 'snapshot', denied: [{ rule: 'keys' }] });
  });

  test('an edit is asked about once, whether or not the agent asks before it has atris write', async () => {
    const diff = { type: 'diff', path: 'app/kept.txt', oldText: 'old', newText: 'new' };
    const { run, read } = setUp(
      [asking({ kind: 'edit', content: [diff] }), writing('app/kept.txt'), writing('declined.txt')],
      [],
    );
    const approver = person('all');
    await run('agent', { approver });

    expect(approver.questions).toMatchObject([
      { edits: [{ before: 'old\n', after: 'new\n' }] },
      { title: 'Write declined.txt' },
    ]);
    expect([read('app/kept.txt'), read('declined.txt')]).toEqual(['new\n', null]);
  });

  test('atris does not write over a file that the person changes while asked', async () => {
    const { run, read, repo } = setUp([writing('app/kept.txt')], []);
    const { text } = await run('agent', { approver: changingFirst(repo.dir) });
    expect([read('app/kept.txt'), JSON.parse(text).answers]).toEqual(['mine\n', [{ error: expect.any(Number) }]]);
  });

  test('a program whose shell cannot be taken away is refused under a command guard', async () => {
    const { run, repo, context } = setUp();
    const reason = 'loose cannot be kept from running a command, and "no-rm" forbids running rm *';
    await expect(run('loose', { access: UNRESTRICTED })).rejects.toThrow(reason);
    await expect(run('loose', { access: { mode: 'read-only' } })).rejects.toThrow(reason);
    expect(existsSync(join(repo.dir, 'started'))).toBe(false);
    expect(await run('reader', { access: { mode: 'read-only' } })).toMatchObject({ status: 'ok' });

    const look = new Readiness(context, { writes: true }).look({ engine: 'loose' }, {} as never);
    expect(await look).toContain(reason);
  });

  test('a program that cannot ask is never run for a person who wants to be asked', async () => {
    const { run, context } = setUp([], []);
    expect(canAskFirst(context, await loadExactly(context, 'agent'))).toBe(true);
    expect(canAskFirst(context, await loadExactly(context, 'loose'))).toBe(false);
    await expect(run('loose', { approver: person('all') })).rejects.toThrow('cannot ask before each edit');
  });
});
