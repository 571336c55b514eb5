import { APPROVE, GREEN_PROJECT, setUpPipeline } from './pipeline-support.ts';

const card = (name) => ({ [`atris/team/${name}/MEMBER.md`]: `---\nname: ${name}\n---\nI am the ${name} persona.\n` });
export const TEAM = { ...card('navigator'), ...card('executor'), ...card('validator') };

export const packet = (mission, risks = 'none') =>
  `Mission: ${mission}\nOwner: executor\nEngine and model: any\nFiles: scouted.txt\nChecks: sh check.sh\nRisks: ${risks}`;
export const SCOUT = `echo "${packet(`$(sed -n 's/^Mission: //p' "$prompt")`)}"`;
export const WORK = `id=$(sed -n 's/^## Task //p' "$prompt"); echo done > "$id.txt"; echo Done.`;

/** Each member is on an engine that no plain job of the roster has. */
export function setUpTeam(scripts = {}, files = GREEN_PROJECT) {
  const machine = setUpPipeline(
    { scout: SCOUT, worker: WORK, judge: APPROVE, other: 'exit 1', ...scripts },
    { ...files, ...TEAM },
  );
  machine.roster(
    '## search\n- other\n## build\n- other\n## review\n- other\n## team\n- navigator: scout\n- executor: worker\n- validator: judge\n',
  );
  return { ...machine, ...backlogOf(machine) };
}

export function backlogOf({ json, atris }) {
  return {
    addTasks: (...titles) =>
      atris(['task', 'import', '-'], { input: titles.map((title) => `- [ ] ${title}\n`).join('') }),
    statuses: async () => (await json(['task', 'list', '--all'])).tasks.map(({ status }) => status),
  };
}
