// An engine that misbehaves: false success, broken work, missed and imagined limits, hangs and bad output.
import { expect } from 'vitest';
import { endsSoundly, matrix, statusesOf } from './matrix.ts';
import { deservesSuccess, MISBEHAVIOUR, QUESTION, stepsOf, THROTTLING } from './rig/misbehaviour.js';

const EXIT_CODES = { quota: 3, stalled: 1, timeout: 1 };
const coolingsOn = async (project) => (await project.json(['engine', 'health'])).document.coolings;

/** What must hold beyond the status and the promises. */
const FURTHER = {
  async 'asks a question and changes nothing'({ stdout }, { project }) {
    expect(stdout).toContain(QUESTION);
    expect(await project.git('rev-list', '--all', '--count')).toBe('1');
  },
  async 'says that broken work passes'(_, { project }) {
    expect(await project.git('rev-list', 'main', '--count')).toBe('1');
  },
  async 'discusses rate limits'({ runs }, { project, verb }) {
    expect(runs[0].text).toBe(THROTTLING);
    if (verb === 'build') expect(await coolingsOn(project)).toEqual([]);
  },
  'prints malformed lines and bytes that are not UTF-8'({ runs, stdout, stderr }) {
    expect(runs[0].text).toMatch(/Done\.$/);
    expect(['\x1b', '\x07', '\0'].filter((control) => (stdout + stderr).includes(control))).toEqual([]);
  },
};

for (const [name, fault] of Object.entries(MISBEHAVIOUR).filter(([name]) => name !== 'none')) {
  matrix(`an engine that ${name}`, fault, async (cell) => {
    const { verb, start } = cell;
    const job = start({ steps: stepsOf(fault, verb), env: fault.limit && { [fault.limit]: '2' } });
    const outcome = await endsSoundly(job, deservesSuccess(fault));
    expect(statusesOf(outcome)).toMatch(new RegExp(`^(?:${fault.status})$`));
    const exitCode = verb === 'run' && fault.status === 'timeout' ? 124 : EXIT_CODES[fault.status];
    if (exitCode) expect(outcome.exitCode).toBe(exitCode);
    await FURTHER[name]?.(outcome, cell);
  });
}
