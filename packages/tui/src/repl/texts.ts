import { homedir } from 'node:os';
import type { Conversation, Diagnosis } from '@atris/sdk';
import { paintDiff } from '../approval-view.ts';
import { dollars, plural } from '../figures.ts';
import { indent, inert, oneLine, type Paint } from '../text.ts';
import type { CommandInfo, ReplHost } from './host.ts';
import { withPromptSign } from './key-hints.ts';

const ECHOED_LINES = 12;
const RECALLED_TURNS = 5;

const KEYS = [
  ['Enter', 'Sends. While a turn runs, the prompt waits for it.'],
  ['Ctrl-J', 'Begins a new line.'],
  ['Esc', 'Stops the turn, and keeps the conversation.'],
  ['@ and /', 'Complete a file or a command. Tab takes the choice.'],
  ['prompt &', 'Sends the prompt to the fleet, to build and land.'],
  ['Shift-Tab', 'Changes the mode.'],
  ['Ctrl-T', "Opens the fleet's tasks."],
  ['Ctrl-O', "Unfolds the turn's tool calls."],
] as const;

export function banner({ version, conversation }: ReplHost, paint: Paint): string {
  const folder = conversation.root.replace(new RegExp(`^${homedir().replace(/\W/g, '\\$&')}(?=/|$)`), '~');
  const recalled = conversation.earlier
    .slice(-RECALLED_TURNS)
    .flatMap(({ prompt, text }) => ['', echo(prompt, paint), paint('dim', oneLine(text, 400))]);
  return [`${paint('bold', 'atris')} ${paint('dim', `${version} in ${folder}`)}`, ...recalled].join('\n');
}

/** A sent line, as the scrollback keeps it. */
export function echo(text: string, paint: Paint): string {
  const lines = text.trim().split('\n');
  const more =
    lines.length > ECHOED_LINES ? [paint('dim', `and ${plural(lines.length - ECHOED_LINES, 'more line')}`)] : [];
  const shown = lines
    .slice(0, ECHOED_LINES)
    .map((line) => paint('bold', line.length > 2000 ? `${line.slice(0, 2000)}…` : line));
  return withPromptSign(paint, [...shown, ...more]).join('\n');
}

export function help(commands: readonly CommandInfo[], paint: Paint): string {
  const rows = commands.map(({ name, hint = '', description }) => [`/${name} ${hint}`, description] as const);
  const width = Math.max(...rows.map(([usage]) => usage.length));
  return [
    ...KEYS.map(([key, effect]) => `  ${paint('cyan', key.padEnd(12))}${effect}`),
    '',
    ...rows.map(([usage, description]) => `  ${paint('cyan', usage.padEnd(width))} ${description}`),
    '',
    paint('dim', '  Every atris command works too, such as /task list, and so do your custom commands.'),
  ].join('\n');
}

export function statusLine(
  { choices, spending }: Conversation,
  paint: Paint,
  hint: string,
  modeInForce?: string,
): string {
  const { mode, engine, model, job, effort, budget, pipeline, coordinator, agent } = choices;
  const modes = [...new Set([modeInForce ?? mode, mode])];
  const worker = [engine, model, effort].filter(Boolean).join(' ') || (job ?? 'roster');
  const spent =
    spending.usd !== null &&
    `${spending.isEstimate ? '~' : ''}${dollars(spending.usd)}${spending.unknownRuns > 0 ? '+' : ''} spent`;
  const facts = [
    worker,
    agent,
    coordinator === 'local' && 'local',
    pipeline === false && 'no pipeline',
    budget && `$${budget} a turn`,
    spent,
    hint,
  ];
  return `  ${paint(modes.includes('bypass') ? 'red' : 'cyan', modes.join(', then '))}${paint('dim', ` · ${oneLine(facts.filter(Boolean).join(' · '))}`)}`;
}

export function shortDiff(patch: string, paint: Paint, most = Number.POSITIVE_INFINITY): string {
  const lines = patch.split('\n');
  const more =
    lines.length > most ? `\n${paint('dim', `and ${plural(lines.length - most, 'more line')}; /diff shows all`)}` : '';
  return paintDiff(lines.slice(0, most).join('\n'), paint) + more;
}

export function firstRun(engines: readonly Diagnosis[], paint: Paint): string {
  const ways = engines.flatMap(({ id, problems }) => {
    const way = /(?:Install it|Log in): (.*)/.exec(problems.join('\n'))?.[1];
    return way ? [[id, way] as const] : [];
  });
  const lines = ways
    .filter(([, way], index) => ways.findIndex(([, other]) => other === way) === index)
    .map(([id, way]) => `${id.padEnd(10)}${way}`);
  return [
    '',
    paint('yellow', 'No engine is ready. atris works through a coding agent, so install one or log in:'),
    indent(inert(lines.join('\n'))),
    paint('dim', '/engine doctor says more, and how to use a local model.'),
  ].join('\n');
}
