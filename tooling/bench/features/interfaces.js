import { fork } from 'node:child_process';
import { once } from 'node:events';
import { writeFileSync } from 'node:fs';
import { Client } from '@modelcontextprotocol/sdk/client/index.js';
import { StdioClientTransport } from '@modelcontextprotocol/sdk/client/stdio.js';
import { megabytesOf, recordingMemory, time } from '../measure.js';
import { openTerminal } from '../terminal.js';

// The input's placeholder, which is hidden while the REPL is busy.
const IDLE = 'say what to change';

/**
 * Each starts on a world, and gives `ready(name, feature, input)`. That does what is untimed, and resolves to
 * `call`, which resolves to the wall time, and `megabytes`, the peak since then.
 */
export const INTERFACES = {
  CLI: { offers: ({ cli }) => cli, start: commandLine },
  REPL: { offers: ({ cli }) => cli, start: repl },
  Library: { offers: ({ library }) => library, start: library },
  MCP: { offers: ({ mcp }) => mcp, start: mcp },
};

async function commandLine({ machine, cwd }) {
  await time(machine.atris(cwd, '--version'));
  return {
    ready(_, { cli, prints }, input) {
      const { command, megabytes } = recordingMemory({ ...machine.atris(cwd, ...cli(input)), prints: prints(input) });
      return { call: () => time(command), megabytes };
    },
    stop() {},
  };
}

async function repl({ machine, cwd }) {
  const terminal = openTerminal(machine.atris(cwd, '--mode', 'auto-edit'));
  await terminal.writes(IDLE);
  return {
    async ready(_, { cli, repl, replEngine = 'default', prints }, input) {
      await terminal.compose(`/engine ${replEngine}`);
      await terminal.enter('engine: ', IDLE);
      await terminal.compose(repl?.(input) ?? `/${cli(input).join(' ')} `);
      return served(terminal.pid(), async () => {
        const start = performance.now();
        return (await terminal.enter(prints(input), IDLE)) - start;
      });
    },
    stop: terminal.close,
  };
}

async function library({ machine, cwd }) {
  const host = fork(new URL('library-host.js', import.meta.url), { cwd, env: machine.env });
  const ended = once(host, 'exit');
  const reply = async () => {
    const [message] = await Promise.race([once(host, 'message'), ended.then(() => [{ error: 'The host ended.' }])]);
    if (message.error) throw new Error(message.error);
    return message;
  };
  await reply();
  return {
    ready: (name, { prints }, input) =>
      served(host.pid, async () => {
        host.send({ name, input });
        const { wall, output } = await reply();
        requireIn(output, prints(input));
        return wall;
      }),
    async stop() {
      host.kill();
      await ended;
    },
  };
}

async function mcp({ machine, cwd }) {
  const { argv, env } = machine.atris(cwd, 'mcp');
  const transport = new StdioClientTransport({ command: argv[0], args: argv.slice(1), cwd, env });
  const client = new Client({ name: 'bench', version: '0' });
  await client.connect(transport);
  return {
    ready: (_, { mcp, prints }, input) =>
      served(transport.pid, async () => {
        const [name, given] = mcp(input);
        const start = performance.now();
        const { isError, content } = await client.callTool({ name, arguments: given });
        const wall = performance.now() - start;
        if (isError) throw new Error(content[0].text);
        requireIn(content[0].text, prints(input));
        return wall;
      }),
    stop: () => client.close(),
  };
}

/** A call on a process that stays. Linux forgets its peak memory so far. */
function served(pid, call) {
  writeFileSync(`/proc/${pid}/clear_refs`, '5');
  return { call, megabytes: () => megabytesOf(pid, 'VmHWM') };
}

function requireIn(output, wanted) {
  if (!output.includes(wanted)) throw new Error(`The result lacks "${wanted}": ${output.slice(0, 1000)}`);
}
