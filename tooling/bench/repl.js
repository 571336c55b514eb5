import { rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';
import { startModelServer, useRealClis } from '@atris/testkit';
import { createMachine } from './machine.js';
import { compare, peer, time } from './measure.js';
import { ms, report, reportFailures } from './report.js';
import { openTerminal } from './terminal.js';

const ROUNDS = 3;
const TURNS = 200;
const KEY_PRESSES = 200;
const ECHO_MS = 50;
const RETYPE_MS = 10;
const BACKSPACE = '\x7f';
// No program here prints these, unless they are typed.
const LETTERS = [...'бвгджзиклмнптфцчшщэюя'];
const AGENT = fileURLToPath(new URL('streaming-agent.js', import.meta.url));
const TURN_ENDED = 'no file changed';

await startUp();
await echo();

async function startUp() {
  const server = await startModelServer([{ text: 'OK' }]);
  const machine = createMachine();
  const cwd = machine.project(20);
  const env = useRealClis(machine, server.url);
  const ready = (argv) => () => timeUntilReady({ argv, cwd, env });
  const peers = {
    'Gemini CLI': peer('Gemini CLI', ready(['gemini', '--skip-trust'])),
    opencode: peer('opencode', ready(['opencode'])),
  };
  const { atris, ...others } = await compare({ atris: ready(machine.atris(cwd).argv), ...peers }, ROUNDS);
  await time(machine.atris(cwd, 'warm', 'stop'));
  machine.dispose();
  await server.close();

  report('Ready for input, atris', ms(atris));
  for (const [name, other] of Object.entries(others)) {
    reportFailures('Ready for input', peers[name]);
    if (other === undefined) continue;
    report(`Ready for input, ${name}`, `${ms(other)}; atris takes ${(atris / other).toFixed(2)} of that`, {
      text: 'at most half',
      met: atris <= other / 2,
    });
  }
}

/** The letter is typed again and again, since a program may drop what comes before it is ready. */
async function timeUntilReady(command) {
  const terminal = openTerminal(command);
  const start = await terminal.writes('started');
  const typing = setInterval(() => terminal.type(LETTERS[0]), RETYPE_MS);
  try {
    return (await terminal.writes(LETTERS[0])) - start;
  } finally {
    clearInterval(typing);
    await terminal.close();
  }
}

async function echo() {
  const machine = createMachine();
  const flag = join(machine.root, 'go-on');
  const engines = { streaming: { acp: ['node', AGENT, flag], enforcesReadOnly: true } };
  writeFileSync(join(machine.home, '.atris/settings.json'), JSON.stringify({ engines }));
  const cwd = machine.project(20);
  const terminal = openTerminal(machine.atris(cwd, '--engine', 'streaming'));
  await terminal.writes('for commands');

  await reportEcho('in the first turn', terminal, flag);
  for (let turn = 2; turn <= TURNS; turn += 1) await send(terminal, `what does part ${turn} do?`, TURN_ENDED);
  await reportEcho(`after ${TURNS} turns`, terminal, flag);

  await terminal.close();
  await time(machine.atris(cwd, 'warm', 'stop'));
  machine.dispose();
}

async function send(terminal, prompt, awaited) {
  await terminal.compose(prompt);
  await terminal.enter(awaited);
}

async function reportEcho(when, terminal, flag) {
  writeFileSync(flag, '');
  await send(terminal, 'how does the queue work?', 'Section');
  let sections = 0;
  const count = (text) => {
    sections += text.split('clean').length - 1;
  };
  terminal.output.on('data', count);

  const delays = [];
  for (let press = 0; press < KEY_PRESSES; press += 1) {
    // Uneven pauses, so that the keys do not fall into step with the frames.
    await sleep(20 + Math.random() * 40);
    const letter = LETTERS[press % LETTERS.length];
    const start = performance.now();
    terminal.type(letter);
    delays.push((await terminal.writes(letter)) - start);
    terminal.type(BACKSPACE);
  }
  terminal.output.off('data', count);
  if (sections < KEY_PRESSES / 2) throw new Error(`The answer hardly streamed ${when}: ${sections} sections.`);
  const megabytes = terminal.megabytes();
  rmSync(flag);
  await terminal.writes(TURN_ENDED);

  delays.sort((a, b) => a - b);
  const [median, slow] = [0.5, 0.95].map((share) => delays[Math.ceil(share * delays.length) - 1]);
  report(`Echo ${when}`, `median ${ms(median)}, 95th percentile ${ms(slow)}, ${megabytes.toFixed(0)} MB`, {
    text: ms(ECHO_MS),
    met: slow <= ECHO_MS,
  });
}
