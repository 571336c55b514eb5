import * as z from 'zod';
import { OUTPUT_LIMIT, trimMiddle } from '../trim.ts';
import { invokesGit } from './invokes-git.ts';
import { defineTool, Refused, requireLeave } from './tool.ts';

export const run = defineTool({
  name: 'run',
  description: 'Runs a shell command in the work folder, and shows its exit code and output. It never runs git.',
  input: z.object({ command: z.string().min(1) }),
  async call({ command }, context) {
    const { host, hide, withoutKey } = context;
    if (invokesGit(command)) throw new Refused('You may not run git. atris records your work.');
    const limits = 'That command is not allowed. Use the allowed ones as they are written, with no redirection.';
    await requireLeave({ kind: 'command', command }, limits, context);
    const { exitCode, stdout, stderr } = await host.exec(withoutKey(command));
    const streams = [stdout, stderr && `stderr:\n${stderr}`].filter(Boolean);
    const advice = 'Run a narrower command, such as one test file, to see them.';
    const output = streams.map((text) => trimMiddle(hide(text.trimEnd()), OUTPUT_LIMIT / streams.length, advice));
    const report = [exitCode === null ? 'The command was killed.' : `Exit code ${exitCode}.`, ...output].join('\n');
    if (exitCode !== 0) throw new Error(report);
    return report;
  },
});
