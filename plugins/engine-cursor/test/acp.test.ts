import { createSandbox } from '@atris/testkit';
import { expect, onTestFinished, test } from 'vitest';
import { cursor } from '../src/index.ts';

test.each(['.cursor/hooks.json', '.cursor/cli.json'])(
  'over ACP too, a repository with %s needs unrestricted access',
  (name) => {
    const sandbox = createSandbox();
    onTestFinished(sandbox.dispose);
    const { dir } = sandbox.repository({ [name]: '{"hooks":{}}', 'src/file': '' });
    const invoke = (mode, cwd = `${dir}/src`) =>
      cursor.acp.invoke(
        { prompt: 'Hi', cwd, access: { mode, commands: [] } },
        { env: sandbox.env, scratchDir: '/scratch' },
      );

    expect(() => invoke('read-only')).toThrow(name);
    expect(() => invoke('edit')).toThrow(name);
    expect(invoke('unrestricted').modes).toEqual(['agent']);
    expect(invoke('read-only', sandbox.home).modes).toEqual(['ask']);
  },
);
