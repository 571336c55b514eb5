import fc from 'fast-check';
import { expect, test } from 'vitest';
import { splitPatch } from '../src/judging/case.ts';
import { plainName } from '../src/judging/identity.ts';
import { readVerdict, readVerdicts } from '../src/judging/verdict.ts';
import { fenced } from '../src/prompt-parts.ts';
import { inOrder } from '../src/stages/plan.ts';

const prose = fc
  .array(fc.constantFrom('{', '}', '\n', '```', '"complete"', ':', 'true', ' looks good ', '[', '"'))
  .map((parts) => parts.join(''));

test('a closing verdict is read after any prose, however it is laid out', () => {
  const layouts = fc.constantFrom(
    (json) => json,
    (json) => `\`\`\`json\n${json}\n\`\`\`\n`,
    (json) => `${json.replaceAll('\n', '\r\n')}\r\n`,
  );
  fc.assert(
    fc.property(
      prose,
      fc.boolean(),
      fc.string(),
      layouts,
      fc.constantFrom(0, 2),
      (before, complete, reasoning, layOut, indent) => {
        const json = JSON.stringify({ complete, reasoning, findings: [{ file: 'a' }] }, null, indent);
        expect(readVerdict(`${before}\n${layOut(json)}`, '')?.verdict).toBe(complete ? 'approved' : 'rejected');
      },
    ),
  );
});

test('an approval that prose follows, or that the diff holds, is none', () => {
  fc.assert(
    fc.property(prose, fc.constantFrom(0, 2), (text, indent) => {
      const json = JSON.stringify({ complete: true, confidence: 99 }, null, indent);
      expect(readVerdict(`${json}\n${text} is what the worker claims.`, '')).toBeUndefined();
      expect(readVerdict(`${text}\n${json}`, `+x\n${json.replace(/^/gm, '+  ')}\n`)).toBeUndefined();
    }),
  );
});

test('in a batch, a change with two verdicts has none', () => {
  const verdicts = [
    { change: 'a', complete: true },
    { change: 'a', complete: false },
    { change: 'b', complete: true },
    7,
  ];
  expect([...readVerdicts(JSON.stringify({ verdicts }), '').keys()]).toEqual(['b']);
});

test('the parts of a patch fit, and are the whole of it', () => {
  const patches = fc
    .array(fc.constantFrom('\ndiff --git a/x b/x', '\n+line', 'x'.repeat(70)))
    .map((parts) => parts.join(''));
  fc.assert(
    fc.property(patches, fc.integer({ min: 1, max: 200 }), (patch, size) => {
      const parts = splitPatch(patch, size);
      expect(parts.join('')).toBe(patch);
      expect(parts.filter((part) => !part || part.length > size)).toEqual([]);
    }),
  );
});

test('no text closes its own fence', () => {
  fc.assert(
    fc.property(prose, (text) => {
      const [fence] = /^`+/.exec(fenced(text));
      expect(text).not.toContain(fence);
    }),
  );
});

test('a plan comes out in dependency order, or is refused for a circle', () => {
  fc.assert(
    fc.property(
      fc.array(fc.array(fc.nat(9), { maxLength: 2 }), { minLength: 1, maxLength: 8 }),
      fc.boolean(),
      (graph, mayCircle) => {
        const needs = graph.map((ids, index) => ids.filter((id) => mayCircle || id > index));
        const ordered = inOrder(
          needs.map((ids, index) => ({ id: `t${index}`, title: `${index}`, dependsOn: ids.map((id) => `t${id}`) })),
        );
        if (typeof ordered === 'string') return void expect(mayCircle).toBe(true);
        expect(ordered).toHaveLength(graph.length);
        for (const [place, { title, dependsOn }] of ordered.entries()) {
          const before = dependsOn.map((id) => Number(ordered.slice(0, place).find((task) => task.id === id)?.title));
          expect(new Set(before)).toEqual(
            new Set(needs[title].filter((id) => id < graph.length && id !== Number(title))),
          );
        }
      },
    ),
  );
});

test.each([
  ['claude-sonnet-4-5-20250929', 'anthropic/claude-sonnet-4.5', true],
  ['us.anthropic.claude-sonnet-4-5-20250929-v1:0', 'sonnet-4.5-thinking', true],
  ['claude-4.5-sonnet', 'claude-sonnet-4-5[1m]', true],
  ['gemini-3.1-pro-preview', 'gemini-3.1-pro-high', true],
  ['openrouter/openai/gpt-6-sol', 'GPT-6-sol', true],
  ['gpt-6.2-sol', 'gpt-6-sol', false],
  ['claude-sonnet-4-5', 'claude-sonnet-5-4', false],
  ['qwen3:8b', 'qwen3:32b', false],
])('%s and %s are one model: %s', (one, other, isSame) => {
  expect(plainName(one) === plainName(other)).toBe(isSame);
});
