import { readdirSync } from 'node:fs';
import { writeFiles } from '@atris/testkit';
import { setUp } from './support.ts';

// Its check passes before and after honest work, so only a judge can tell whether the work is complete.
export const GREEN_PROJECT = {
  'notes.txt': 'one\n',
  'check.sh': '! grep -q BROKEN notes.txt\n',
  'atris/settings.json': '{ "verify": "sh check.sh" }\n',
};

export const verdict = (fields) => JSON.stringify({ confidence: 90, findings: [], remainingWork: [], ...fields });
export const APPROVE = `echo '${verdict({ complete: true, reasoning: 'All there.' })}'`;
export const REJECT = `echo '${verdict({ complete: false, findings: ['the third line is missing'] })}'`;
export const APPROVES_THREE = `if grep -q '^+three' "$prompt"; then ${APPROVE}; else ${REJECT}; fi`;
export const TWO_THEN_THREE = `if grep -q 'third line is missing' "$prompt"; then echo three; else echo two; fi >> notes.txt; echo Done.`;

/** Engines whose scripts find their prompt in the file `$prompt`. `worker` builds and `judge` reviews. */
export function setUpPipeline(scripts, files = GREEN_PROJECT) {
  const machine = setUp(files);
  const role = (id, script) =>
    machine.engine(`prompt="$OUT/prompt-${id}-$(node -p 'process.hrtime.bigint() + ""')"; cat > "$prompt"\n${script}`, {
      id,
      enforcesReadOnly: id !== 'worker',
    });
  for (const [id, script] of Object.entries(scripts)) role(id, script);
  const judges = Object.keys(scripts).filter((id) => id.startsWith('judge'));
  const roster = (text) => writeFiles(machine.sandbox.home, { '.atris/ROSTER.md': text });
  roster(`## build\n- worker\n${judges.length > 0 ? `## review\n${judges.map((id) => `- ${id}\n`).join('')}` : ''}`);
  return {
    ...machine,
    role,
    roster,
    do: (prompt, ...flags) => machine.json(['do', prompt, ...flags]),
    build: async (work, ...flags) => {
      const { tasks, ...rest } = await machine.json(['build', work, ...flags]);
      return { ...tasks[0], ...rest };
    },
    prompts: (id) =>
      readdirSync(machine.sandbox.root)
        .filter((name) => new RegExp(`^prompt-${id}-\\d`).test(name))
        .sort()
        .map(machine.note),
  };
}

/** The stages that ran, in order. */
export const trailOf = ({ trail }) => trail.filter(({ skipped }) => !skipped).map(({ name }) => name);
export const stageOf = ({ stages }, name) => stages.find((stage) => stage.name === name);
