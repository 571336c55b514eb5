import { Client } from '@modelcontextprotocol/sdk/client/index.js';
import { StdioClientTransport } from '@modelcontextprotocol/sdk/client/stdio.js';
import { createMachine } from './machine.js';
import { compare } from './measure.js';

/** A call on a running server, against the same command. The server's start is paid once for each client. */
export async function mcp(report) {
  const machine = createMachine({ instant: { script: 'echo OK', enforcesReadOnly: true } });
  const cwd = machine.project(20);
  const start = performance.now();
  const { argv, env } = machine.atris(cwd, 'mcp');
  const client = new Client({ name: 'bench', version: '0' });
  await client.connect(new StdioClientTransport({ command: argv[0], args: argv.slice(1), cwd, env }));
  await client.listTools();
  report("The server's start, once", `${(performance.now() - start).toFixed(0)} ms`);

  for (const [name, input, words] of [
    ['ask', { prompt: 'hi' }, ['ask', 'hi']],
    ['fan', { prompt: 'hi', engines: ['instant'], workers: 4 }, ['fan', 'hi', '-p', 'instant', '-w', '4']],
    ['ground', { query: 'value' }, ['ground', 'value']],
    ['roster', {}, ['engine', 'roster']],
  ]) {
    const throughMcp = async () => {
      const begin = performance.now();
      const { isError, content } = await client.callTool({ name, arguments: input });
      if (isError) throw new Error(content[0].text);
      return performance.now() - begin;
    };
    const { call, command } = await compare({ call: throughMcp, command: machine.atris(cwd, ...words, '--json') }, 9);
    report(name, `${call.toFixed(0)} ms, and ${command.toFixed(0)} ms as a command`, {
      text: 'no slower',
      met: call <= command,
    });
  }
  await client.close();
  machine.dispose();
}
