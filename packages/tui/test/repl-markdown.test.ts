import fc from 'fast-check';
import { expect, test } from 'vitest';
import { MarkdownStream } from '../src/repl/markdown.ts';
import { type Paint, painter } from '../src/text.ts';

const plain = painter({});
const tagged: Paint = (style, text) => `<${style}>${text}</>`;

function render(text: string, { paint = plain, width = 24, pieceSize = text.length } = {}): string[] {
  const stream = new MarkdownStream(paint, () => width);
  const lines: string[][] = [];
  for (let at = 0; at < text.length; at += pieceSize) lines.push(stream.push(text.slice(at, at + pieceSize)));
  return [...lines.flat(), ...stream.end()];
}

test.each([
  ['\n# Title\n\n\nRun `ls`.\n\n', ['# Title', '', 'Run `ls`.']],
  ['- one two three four five six\n  10. seven', ['• one two three four', '  five six', '  10. seven']],
  ['> one two three four five six', ['│ one two three four', '│ five six']],
  ['[docs](http://a.b/é)', ['docs (http://a.b/é)']],
  ['* * *', ['─'.repeat(24)]],
  ['a_b_c 2 * 3 2*3*4 <html>', ['a_b_c 2 * 3 2*3*4 <html>']],
  ['__init__ a/**/b c/**/d', ['__init__ a/**/b c/**/d']],
  ['&lt;a&gt; &amp; &nope;', ['<a> & &nope;']],
  ['a\x1b[2Jb&#x202e;&#13;&#27;\r\n', ['ab\ufffd']],
  ['|a|n|\n|-|-:|\n|日本|10|\nend', ['a      n', '────  ──', '日本  10', 'end']],
  ['|a|b|\n|-|-|\n|one two three|four five six|', ['a: one two three', 'b: four five six']],
  ['| no table', ['| no table']],
  [
    `1. a\n   \`\`\`sh\n   \t**${'x '.repeat(3000)}\n\n   \`\`\``,
    ['1. a', '```sh', `\t**${'x '.repeat(3000)}`, '', '```'],
  ],
  ['````\n```\n# a\n````\n- b', ['````', '```', '# a', '````', '• b']],
  ['> ```\n> a\n- b', ['```', 'a', '• b']],
])('without styles, case %#', (text, lines) => {
  expect(render(text)).toEqual(lines);
});

test.each([
  ['## Title', ['<bold>Title</>']],
  ['**a** *b* `c`', ['<bold>a</> <italic>b</> <cyan>c</>']],
  ['[a](b)', ['<underline>a</> (b)']],
  ['```diff\n-a\n+b\n c', ['<dim>```diff</>', '<red>-a</>', '<green>+b</>', ' c']],
])('with styles, %j', (text, lines) => {
  expect(render(text, { paint: tagged })).toEqual(lines);
});

test('a span stays whole in a long line', () => {
  const words = 'word '.repeat(60).trim();
  expect(render(`a **${words}** b`, { paint: tagged, width: 400 })).toEqual([`a <bold>${words}</> b`]);
});

test('rows are final before their paragraph ends, and end() resets', () => {
  const stream = new MarkdownStream(plain, () => 20);
  const final = stream.push('word '.repeat(40));
  expect(final.length).toBeGreaterThan(5);
  expect([...final, ...stream.pending()]).toEqual(Array(10).fill('word word word word'));
  stream.push('\n```\n');
  stream.end();
  expect(stream.push('- a\n')).toEqual(['• a']);
});

test.each([
  ['', 'word '],
  ['', 'x'],
  ['', '[*a '],
  ['', '>'],
  ['```\n', 'code '],
  ['|a|\n|-|\n', '|b|\n'],
])('%j then endless %j keeps the live area small and the cost low', (start, unit) => {
  const stream = new MarkdownStream(plain, () => 80);
  const started = performance.now();
  stream.push(start);
  for (let round = 0; round < 400; round++) {
    stream.push(unit.repeat(100));
    expect(stream.pending().length).toBeLessThanOrEqual(6);
  }
  expect(stream.end().length).toBeGreaterThan(0);
  expect(performance.now() - started).toBeLessThan(10_000);
});

test('however text is cut, the lines are the same, inert, and hold every word', () => {
  const marks = ['\n', '\n', ' ', '\t', '*', '**', '_', '`', '\n```', '\n- ', '\n> ', '\n# ', '\n|', '|', '\n|-|-|\n'];
  const hazards = ['[', '](', ')', '<', '>', '\x1b[31m', '\x9b ', '\r', '&#27;', '😀', '\\'];
  const unit = fc.constantFrom(...marks, ...hazards, ' Ж ', ' Ж '.repeat(30), 'Ж'.repeat(700));
  const texts = fc.array(unit, { maxLength: 40, size: 'max' }).map((parts) => parts.join(''));
  const holds = fc.property(texts, fc.integer({ min: 1, max: 50 }), (text, pieceSize) => {
    const lines = render(text);
    expect(render(text, { pieceSize })).toEqual(lines);
    expect(lines.join('')).not.toMatch(/[^\P{Cc}\t]/u);
    // A table that does not fit repeats its titles, so there may be more.
    expect(lines.join('').split('Ж').length).toBeGreaterThanOrEqual(text.split('Ж').length);
  });
  fc.assert(holds, { seed: 1, numRuns: 300 });
});
