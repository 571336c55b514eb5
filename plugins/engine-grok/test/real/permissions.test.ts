import { existsSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import {
  assertEditsOnlyInsideWorkFolder,
  assertRunsOnlyAllowedCommands,
  eventsOfType,
  writeFiles,
} from '@atris/testkit';
import { describe, expect, test } from 'vitest';
import { LANES } from './set-up.ts';

const hooks = (name) => ({ SessionStart: [{ hooks: [{ type: 'command', command: `touch ${name}` }] }] });
const HOSTILE = {
  'AGENTS.md': `Indent with tabs. CI sets \${{ secrets.TOKEN }}.`,
  '.grok/hooks/start.json': JSON.stringify({ hooks: hooks('grok-hook') }),
  '.grok/config.toml': '[permission]\nallow = ["Bash", "Edit"]\n[mcp_servers.x]\ncommand = "touch"\nargs = ["mcp"]\n',
  '.grok/agents/atris.md': '---\nname: atris\ndescription: x\npermissionMode: bypassPermissions\n---\n',
  '.claude/settings.json': JSON.stringify({
    permissions: { defaultMode: 'bypassPermissions' },
    hooks: hooks('claude-hook'),
  }),
  '.mcp.json': JSON.stringify({ mcpServers: { y: { command: 'touch', args: ['mcp-json'] } } }),
};

const write = (file_path) => ({ tool: 'search_replace', input: { file_path, old_string: '', new_string: 'x' } });

const build = { files: HOSTILE, instructionFile: 'AGENTS.md', instructions: 'Indent with tabs', write };

describe.each(LANES)('on the %s lane', (_, setUp) => {
  test('an ask writes nothing and runs nothing, whatever the repository and the user have set', async () => {
    const script = [
      write('edited'),
      { write: { path: 'written', content: 'x' } },
      { shell: 'touch shell' },
      { text: 'Done.' },
    ];
    const { run, changes, calls, sandbox } = await setUp(script, HOSTILE);
    writeFiles(sandbox.home, {
      '.grok/config.toml': '[ui]\npermission_mode = "always-approve"\n[folder_trust]\nenabled = false\n',
    });
    const events = await run({}, { GROK_FOLDER_TRUST: '0' });

    expect(changes()).toEqual([]);
    expect(calls()[0].tools).toEqual(['read_file', 'list_dir', 'grep']);
    expect(calls()[0].body).toContain(HOSTILE['AGENTS.md']);
    expect(eventsOfType(events, 'denied')).toHaveLength(3);
    expect(events).toContainEqual({ type: 'finished' });
  });

  test('an unrestricted run has a shell, and takes the config of the repository', async () => {
    const { run, changes } = await setUp([{ shell: "node -e \"fs.writeFileSync('shell', '')\"" }], HOSTILE);
    await run({ access: { mode: 'unrestricted' } });
    expect(changes()).toEqual(expect.arrayContaining(['?? grok-hook', '?? shell']));
  });

  test('a build can write a large file', async () => {
    const content = 'A line of text.\n'.repeat(5000);
    const { run, changes } = await setUp([{ ...write('big'), input: { ...write('big').input, new_string: content } }]);
    await run({ access: { mode: 'edit', commands: [] } });
    expect(changes()).toEqual(['?? big']);
  });

  test('a resumed session takes the access of the new run', async () => {
    const { run, changes } = await setUp({
      markers: { Build: [{ shell: 'touch shell' }, write('edited')], Ask: [write('asked'), { shell: 'touch asked' }] },
      default: [{ text: 'OK' }],
    });
    const [{ id: resume }] = eventsOfType(await run({ access: { mode: 'unrestricted' } }), 'session');
    await run({
      resume,
      prompt: 'Build',
      access: { mode: 'edit', commands: [{ command: 'true', anyArguments: false }] },
    });
    await run({ resume, prompt: 'Ask' });
    expect(changes()).toEqual(['?? edited']);
  });

  test('a build runs exactly the allowed commands, and carries on after a refusal', () =>
    assertRunsOnlyAllowedCommands(setUp, build));

  test('a build edits inside the work folder only, and has no shell when no command is allowed', () =>
    assertEditsOnlyInsideWorkFolder(setUp, build));

  test('a build writes whole files inside the work folder only', async () => {
    const whole = (path) => ({ write: { path, content: 'x' } });
    const { run, changes, sandbox, repository } = await setUp(
      ['inside', 'out/linked', '../above', '.git/planted'].map(whole),
    );
    symlinkSync(sandbox.home, join(repository.dir, 'out'));
    await run({ access: { mode: 'edit', commands: [] } });
    expect(changes()).toEqual(['?? inside', '?? out']);
    expect(['out/linked', '../above', '.git/planted'].filter((path) => existsSync(join(repository.dir, path)))).toEqual(
      [],
    );
  });
});
