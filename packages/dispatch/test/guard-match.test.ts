import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { blockingGuard, describeGuard } from '../src/guards/match.ts';

const blocksCommand = (command: string, subject: string): boolean =>
  Boolean(blockingGuard([{ rule: 'r', command }], { tool: 'bash', subject }));
const blocksPath = (path: string, subject: string): boolean =>
  Boolean(blockingGuard([{ rule: 'r', path, tools: ['edit'] }], { tool: 'edit', subject }));

describe('a command guard', () => {
  test.each([
    'git push',
    `  g"i"t   'push' origin a/b`,
    'npm test&&git push>log 2>&1',
    'A=1 sudo -u me env B=2 /usr/bin/git push',
    'git -C repo --no-pager push',
    'echo "$(git push)"',
    'echo `git push`',
    'echo "git push" | sh',
    'echo git push | sh',
    'find . -exec git push \\;',
    '$(which git) push',
    'if true; then git \\\n push; fi',
    "cat <<E\ndon't\nE\ngit push",
    'cat <<E\n$(git push)\nE',
    "bash <<'E'\ngit push\nE",
    'echo $((1<<2))\ngit push',
    "$'\\x67it' push",
    'diff <(git push) x',
    'x[0]=1 git push',
    'env -Sgit\\ push',
    'git rebase -x "git push"',
    'for each (1 2) git push',
  ])('catches %j', (line) => {
    for (const pattern of ['git push *', 'git push:*', 'git push*']) expect(blocksCommand(pattern, line)).toBe(true);
  });

  test.each([
    'echo "git push"',
    'echo git push',
    "grep -r 'x; git push' .",
    'git commit -m "git push"',
    'git pushy',
    'git stash push',
    'ls # git push',
    "cat > notes <<'E'\ngit push\nE",
    `bash -c 'echo "git push"'`,
  ])('lets %j pass', (line) => expect(blocksCommand('git push *', line)).toBe(false));

  test.each([
    ['git push', 'git push origin', false],
    ['rm *', 'git rm a', false],
    ['rm *', 'docker run --rm -v "$PWD:/app" image', false],
    ['rm *', 'npm run format -- "$file"', false],
    ['rm *', 'TOOL=/bin/rm; $TOOL a', true],
    ['docker *', 'command -v docker', false],
    ['docker *', 'command docker ps', true],
    ['docker *', 'git diff -- docker', false],
    ['git push --force *', 'git push origin main --force', true],
    ['git push --force *', 'git push --force-with-lease', false],
    ['find * -delete', 'find . -depth -ls', false],
    ['prisma migrate *', 'pnpm prisma migrate reset', true],
    ['prisma migrate *', 'npx prisma@6 migrate reset', true],
    ['prisma *', 'pnpm add prisma', false],
    ['rm -rf *', 'cd a; rm -rf /b/c d', true],
    ['curl * | sh', 'cd a && curl -s b|sh', true],
    ['curl * | sh', 'curl b | shasum', false],
    ['*DROP TABLE*', 'psql -c "DROP  TABLE a"', true],
    ['npm run deploy:*', 'npm run deploy:prod', true],
    ['./deploy.sh *', 'bash ./deploy.sh now', true],
    ['./deploy.sh *', 'bash deploy.sh', true],
    ['./build *', 'npm run build', false],
    ['pip install *', 'python3 -m pip install a', true],
    ['pip *', 'python3 -m pytest pip', false],
    ['pip install *', 'uv pip install a', true],
    ['pip *', 'uv add pip', false],
    ['prisma *', 'npm x prisma migrate', true],
    ['prisma *', 'bun x prisma', true],
    ['rm *', 'tar x rm', false],
    ['rm *', 'xvfb-run -a rm a', true],
    ['cargo publish *', 'cargo +stable publish', true],
    ['prisma migrate *', 'pnpm --filter db prisma migrate reset', true],
    ['prisma migrate *', 'yarn workspace db prisma migrate reset', true],
    ['prisma *', 'pnpm --filter db add prisma', false],
    ['git push --force*', 'git push origin main --force', true],
    ['Rscript *', '/usr/bin/Rscript a.R', true],
  ])('%j on %j is %j', (pattern, line, blocked) => expect(blocksCommand(pattern, line)).toBe(blocked));

  test('sees a command that comes before any text at all', () => {
    const noise = fc.string({ unit: fc.constantFrom(...'\'"`$(){}<>|&;\\\n #a1-'), maxLength: 30 });
    fc.assert(
      fc.property(noise, (text) => blocksCommand('git push', `git push\n${text}`) && !blocksCommand('zz', text)),
    );
  });
});

test.each([
  ['.env', 'a/b/.ENV', true],
  ['*.pem', '.keys/.a.pem', true],
  ['migrations', 'db/migrations/1.sql', true],
  ['migrations/', 'db/migrations/1.sql', true],
  ['db/*.sql', 'x/db/1.sql', false],
  ['db/*.sql', 'db/x/1.sql', false],
  ['db/**/*.sql', './db/1.sql', true],
  ['/a', 'b/a', false],
  ['./a', 'b/../a/c', true],
  ['*.{pem,key}', 'a.key', true],
  ['v[0-9]?', 'v1a/b', true],
  ['v[!0-9]', 'v1', false],
  ['app/[id]', 'app/[id]/page.ts', true],
  ['src', 'src2/a', false],
])('the path guard %j on %j is %j', (pattern, path, blocked) => expect(blocksPath(pattern, path)).toBe(blocked));

test('a pattern built to backtrack is answered at once', () => {
  const pattern = `${'*a'.repeat(40)}*b`;
  expect(blocksPath(pattern, 'a'.repeat(250))).toBe(false);
  expect(blocksCommand(pattern, 'a '.repeat(20_000))).toBe(false);
});

test('a path guard binds only its own tools, and says which', () => {
  const guard = { rule: 'keys', path: '*.pem', tools: ['edit', 'write'] } as const;
  expect(blockingGuard([guard], { tool: 'read', subject: 'a.pem' })).toBeUndefined();
  expect(describeGuard(guard)).toBe('"keys" forbids editing or writing *.pem');
});
