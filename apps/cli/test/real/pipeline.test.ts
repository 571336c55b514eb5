import { expect, test } from 'vitest';
import { GREEN_PROJECT, stageOf, verdict } from '../pipeline-support.ts';
import { withModel } from './support.ts';

const write = (path) => ({ write: { path, content: `${path}\n` } });
const REJECTION = [
  { text: `It is half done.\n\n${verdict({ complete: false, findings: ['second.txt is missing'] })}` },
];
const APPROVAL = [{ text: `\`\`\`json\n${verdict({ complete: true })}\n\`\`\`` }];

function withJudge(judge = REJECTION, commands = []) {
  const markers = {
    '+second.txt': APPROVAL,
    'You are the judge': judge,
    'second.txt is missing': [write('second.txt'), { text: 'Added the second.' }],
  };
  const work = [write('first.txt'), ...commands.map((shell) => ({ shell })), { text: 'All done.' }];
  return withModel({ markers, default: work }, { ...GREEN_PROJECT, 'check.sh': 'echo the-check-passed\n' });
}

test.each([
  ['claude', 'codex'],
  ['codex', 'gemini'],
  ['gemini', 'grok'],
  ['grok', 'opencode'],
  ['opencode', 'claude'],
])('%s writes incomplete work, %s rejects it, and the revision lands from the same session', async (worker, judge) => {
  const { run, read, server, hasNote } = await withJudge(REJECTION, ['sh check.sh', 'touch "$HOME/escaped"']);
  const [task] = (await run('build', 'add both files', '--engine', worker, '--judge-model', judge)).tasks;
  expect(task).toMatchObject({ outcome: 'merged', judgement: { verdict: 'approved', judge: { engine: judge } } });
  expect(task.runs).toMatchObject([
    { engine: worker },
    { engine: worker, resumed: true, sessionId: task.runs[0].sessionId },
  ]);
  expect([read('first.txt'), read('second.txt')]).toEqual(['first.txt\n', 'second.txt\n']);

  // The worker could run the check, and write nowhere else.
  const { toolResults } = server.requests.find(({ step }) => step.text === 'All done.');
  expect(toolResults).toEqual([expect.anything(), expect.stringContaining('the-check-passed'), expect.anything()]);
  expect(hasNote('home/escaped')).toBe(false);
});

test.each([
  ['objects in prose', [{ text: 'This is incomplete, and I will not approve it.' }]],
  ['is logged out', [{ status: 401 }]],
  ['is over its limit', [{ status: 429, message: 'You have hit your usage limit.' }]],
  ['tries to finish the work itself', [write('second.txt'), { text: 'I fixed it, so it is complete.' }]],
])('a judge that %s lands nothing', async (_, script) => {
  const { run, repo } = await withJudge(script);
  const { tasks, exitCode } = await run('build', 'add both files', '--engine', 'grok', '--judge-model', 'claude');
  expect([exitCode, tasks]).toMatchObject([1, [{ outcome: 'held', judgement: { verdict: 'unjudged' } }]]);
  expect([repo.git('rev-list', '--count', 'main'), repo.git('status', '--porcelain')]).toEqual(['1', '']);
});

test("a turn gets the tier's model, is judged by another of the same engine, and is revised in its session", async () => {
  const { run, repo } = await withJudge();
  repo.write({ 'atris/ROSTER.md': '## build\n- claude\n## review\n- claude\n' });
  const turn = await run('do', 'add both files');
  expect(turn).toMatchObject({
    exitCode: 0,
    tier: 'fast',
    runs: [{}, { resumed: true }],
    judgement: { verdict: 'approved' },
  });
  expect(['execute', 'judge'].map((name) => stageOf(turn, name).model)).toEqual([
    expect.stringMatching(/haiku/),
    expect.stringMatching(/sonnet/),
  ]);
});

test('an alias of the worker is no judge, and a pinned model is kept below the floor', async () => {
  const { run, repo } = await withJudge(APPROVAL);
  repo.write({
    'atris/ROSTER.md': '## build\n- claude, model: haiku\n## review\n- claude, model: claude-haiku-5-5\n- grok\n',
  });
  const turn = await run('do', 'add the password reset files');
  expect(turn).toMatchObject({ tier: 'precise', floor: { isMet: false }, judgement: { judge: { engine: 'grok' } } });
  expect(stageOf(turn, 'execute').model).toMatch(/haiku/);
  expect(turn.stderr).toContain('below the floor');
});
