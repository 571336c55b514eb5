import { readdirSync, readFileSync } from 'node:fs';
import { assessPrompt } from '../../packages/pipeline/dist/index.js';

const FOLDER = new URL('prompts/', import.meta.url);

/** Scores the prompt heuristics on each model-labelled set. It prints no prompt, so that a held-out set stays unseen. */
export function prompts(report) {
  const files = readdirSync(FOLDER).filter((name) => name.endsWith('.jsonl'));
  for (const file of files.sort()) {
    const lines = readFileSync(new URL(file, FOLDER), 'utf8').split('\n');
    const rows = lines.filter((line) => line.trim()).map((line) => labelAndGuess(JSON.parse(line)));
    const share = (among, holds) => shareOf(rows.filter(among), holds);

    const recall = share(isFloor, hasFloor);
    const falseAlarms = share((row) => !isFloor(row), hasFloor);
    report(`Floor recall, ${file}`, recall.text, { text: '90%', met: recall.value >= 0.9 });
    report(`Floor false alarms, ${file}`, falseAlarms.text, { text: 'under 10%', met: falseAlarms.value < 0.1 });
    report(`Simple label accuracy, ${file}`, shareOf(rows, (row) => isSimple(row) === saysSimple(row)).text);
    report(`Simple label precision, ${file}`, share(saysSimple, isSimple).text);
    report(`Simple label recall, ${file}`, share(isSimple, saysSimple).text);
  }
}

const labelAndGuess = (label) => ({ label, guess: assessPrompt(label.prompt) });
const isFloor = ({ label }) => label.floor;
const isSimple = ({ label }) => label.simple;
const hasFloor = ({ guess }) => guess.floor !== undefined;
const saysSimple = ({ guess }) => guess.kind === 'simple';

function shareOf(rows, holds) {
  const count = rows.filter(holds).length;
  const value = count / rows.length;
  return { value, text: rows.length > 0 ? `${(100 * value).toFixed(1)}% (${count} of ${rows.length})` : 'no cases' };
}
