import { existsSync, readFileSync } from 'node:fs';
import { join, posix } from 'node:path';
import { describe, expect, test } from 'vitest';
import { checkCommandLine, checkMention, checkPath, splitScript } from '../docs/command-lines.js';
import { loadCommands } from '../docs/commands.js';
import { generatedFiles } from '../docs/generated.js';
import { pages, readPage } from '../docs/pages.js';
import { root } from '../scripts/prepare.js';

const commands = await loadCommands();
// A roster's name for the fast engine, and no command.
const NOT_COMMANDS = ['atris fast'];

function brokenLinks({ path, links, anchors }) {
  return links.filter((link) => {
    if (link.startsWith('https://')) return false;
    const [file, anchor] = link.split('#');
    const target = posix.join(posix.dirname(path), file);
    const known = file ? pages.find((page) => page.path === target)?.anchors : anchors;
    return !existsSync(join(root, target)) || (anchor !== undefined && !known?.includes(anchor));
  });
}

async function problemsOf(items, check) {
  const problems = [];
  for (const item of items) {
    try {
      await check(item);
    } catch (error) {
      problems.push(`${item}: ${error.message}`);
    }
  }
  return problems;
}

function wrongMentions({ spans }) {
  return problemsOf(
    spans.filter((span) => !NOT_COMMANDS.includes(span)),
    (span) =>
      /^(?:apps|docs|packages|plugins|tooling)\/[^*]+$/.test(span) ? checkPath(span) : checkMention(commands, span),
  );
}

const wrongLines = (script) => problemsOf(splitScript(script), (words) => checkCommandLine(commands, words));

test('the generated files are fresh; if not, run `npm run docs`', async () => {
  for (const { path, content } of await generatedFiles(commands))
    expect(readFileSync(join(root, path), 'utf8'), path).toBe(content);
});

test('the README links to every page of the manual', () => {
  const manual = pages.map(({ path }) => path).filter((path) => path.startsWith('docs/'));
  expect(manual.filter((path) => !pages[0].links.includes(path))).toEqual([]);
});

test.for(pages)('the links, commands, flags and paths in $path exist', async (page) => {
  expect(brokenLinks(page)).toEqual([]);
  if (page.path !== 'docs/commands.md') expect(await wrongMentions(page)).toEqual([]);
});

test.for(pages.flatMap(({ blocks }) => blocks).filter(({ tags }) => tags.needs))(
  'the commands at $place, which cannot run here, parse',
  async ({ content }) => {
    expect(splitScript(content)).not.toEqual([]);
    expect(await wrongLines(content)).toEqual([]);
  },
);

describe('these checks notice', () => {
  test('a missing page, picture or heading', () => {
    const source = '# A `b`\n[a](#a-b) [b](runs.md#statuses) [c](#b) [d](runs.md#gone) [e](gone.md) ![f](gone.svg)';
    expect(brokenLinks(readPage('docs/new.md', source))).toEqual(['#b', 'runs.md#gone', 'gone.md', 'gone.svg']);
  });

  test.for([
    'atris biuld',
    'atris warm start',
    'atris runs shwo',
    'atris ask --verify CMD',
    '--no-such-flag',
    'npm run gone',
    'npm run bench -- gone',
    'npm test -- apps/cli/test/gone.test.ts',
    'packages/gone/src/index.ts',
  ])('the mention of %s', async (span) => {
    expect(await wrongMentions({ spans: [span] })).toHaveLength(1);
  });

  test.for([
    'atris worker',
    'cd x && atris build --ready --land sideways',
    'atris plugins install @atris/plugin-gone',
    'npm install --globl x',
    'curl example.invalid',
  ])('the line %s', async (line) => {
    expect(await wrongLines(line)).toHaveLength(1);
  });
});
