import { setUp } from './support.ts';

// The check fails once any file holds the word BROKEN, or two files claim the same word.
const PROJECT = {
  'check.sh': `echo run >> "$OUT/checks"\n! grep -rq BROKEN --include='*.txt' . && test "$(cat ./*.txt | grep -c ^claim)" -le 1\n`,
  'shared.txt': 'one\ntwo\nthree\nfour\nfive\nsix\nseven\neight\nnine\n',
  'atris/settings.json': '{ "verify": "sh check.sh" }\n',
};

// It runs the line of its task that starts with RUN, or after a conflict the one that starts with MEND.
export const OBEDIENT = `prompt=$(cat); id=$(echo "$prompt" | sed -n 's/^## Task //p'); echo "$id" >> "$OUT/runs"
case "$prompt" in *"conflict to resolve"*) word=MEND;; *) word=RUN;; esac
eval "$(echo "$prompt" | sed -n "s/^$word //p")"`;

/** A project whose tasks are shell commands. */
export function setUpQueue(files = {}) {
  const machine = setUp({ ...PROJECT, ...files });
  machine.engine(OBEDIENT);
  const lines = (name) => (machine.hasNote(name) ? machine.note(name).split('\n') : []);
  return {
    ...machine,
    lines,
    /** Each is a command, or `{ run, mend, after, flags }`. */
    async add(...tasks) {
      for (const task of tasks) {
        const { run = task, mend = ':', after, flags = [] } = task;
        await machine.atris([
          'task',
          'add',
          `Work\nRUN ${run}\nMEND ${mend}`,
          ...(after ? ['--after', after] : []),
          ...flags,
        ]);
      }
    },
    build: (...args) => machine.json(['build', ...args]),
    /** The commits that main has moved to. */
    tips: () => machine.repo.git('reflog', 'show', '--format=%H', 'main').split('\n').slice(0, -1),
  };
}

export const outcomes = ({ tasks }) => tasks.map(({ outcome }) => outcome);
export const waitFor = (name) => `until [ -e "$OUT/${name}" ]; do sleep 0.05; done`;
