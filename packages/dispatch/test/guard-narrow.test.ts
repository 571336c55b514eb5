import type { Engine } from '@atris/core';
import { expect, test } from 'vitest';
import { narrowAccess } from '../src/guards/narrow.ts';

const engine = { id: 'wren', abilities: { enforcesReadOnly: true, shell: 'allowlist' } } as Engine;

test.each([
  ['git push *', 'git', true, false],
  ['git push *', 'git -C app', true, false],
  ['git push *', 'git push origin', false, false],
  ['git push *', 'git diff', true, true],
  ['git push', 'git push origin', true, true],
  ['git push --force *', 'git push origin', true, false],
  ['git push*', 'git pushall', true, false],
  ['git push *', 'npx', true, false],
  ['git push *', 'sh -c', true, false],
  ['git push *', 'pnpm', true, false],
  ['git push *', 'npx vitest', true, true],
  ['git push *', 'npm test', true, true],
  ['*--force*', 'npm test', true, false],
  ['*--force*', 'npm test', false, true],
  ['npm run deploy', 'npm run', true, false],
])('under %j, %j (any arguments: %j) is kept: %j', (pattern, command, anyArguments, isKept) => {
  const commands = [{ command, anyArguments }];
  const { access, notice } = narrowAccess(engine, { mode: 'edit', commands }, [{ rule: 'r', command: pattern }]);
  expect(access).toEqual({ mode: 'edit', commands: isKept ? commands : [] });
  expect(Boolean(notice)).toBe(!isKept);
});

test('an unrestricted run loses its shell to a command guard, and not to a path guard', () => {
  const access = { mode: 'unrestricted' } as const;
  expect(narrowAccess(engine, access, [{ rule: 'r', command: 'rm *' }]).access).toEqual({ mode: 'edit', commands: [] });
  expect(narrowAccess(engine, access, [{ rule: 'r', path: 'a', tools: ['edit'] }])).toEqual({ access });
});
