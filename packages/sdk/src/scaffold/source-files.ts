/** A new adapter's code, by path. These are strings because the CLI ships as one bundle. */
export function sourceFiles(id: string): Record<string, string> {
  return {
    'src/index.ts': definition(id),
    'src/invocation.ts': INVOCATION,
    'src/reader.ts': READER,
    'test/conformance.test.js': CONFORMANCE_TEST,
  };
}

function definition(id: string): string {
  return `import { defineEngine } from '@atris/core';
import { invoke } from './invocation.js';
import { createReader } from './reader.js';

export default defineEngine({
  id: '${id}',
  title: '${id}',
  // atris relies on these. Set enforcesReadOnly only once you have seen the program refuse a write:
  // until then it answers questions from a snapshot.
  abilities: { enforcesReadOnly: false, shell: 'none', resumes: true },
  cli: { binary: '${id}', output: 'json-lines', invoke, createReader },
});
`;
}

const INVOCATION = `import type { Access, EngineRequest, Invocation } from '@atris/core';

const TOOLS: Record<Access['mode'], string> = {
  'read-only': 'read',
  edit: 'read,write',
  unrestricted: 'read,write,shell',
};

/** Describes how to start the program. atris starts it, times it and ends it. */
export function invoke({ prompt, access, model, resume }: EngineRequest): Invocation {
  return {
    // Each value is joined to its flag, so that none can be read as a flag itself.
    args: [
      '--json',
      \`--tools=\${TOOLS[access.mode]}\`,
      ...(model ? [\`--model=\${model}\`] : []),
      ...(resume ? [\`--resume=\${resume}\`] : []),
    ],
    stdin: prompt,
  };
}
`;

const READER = `import { type EngineEvent, failure, type OutputReader } from '@atris/core';

/** What the program prints, one object to a line. */
type Line =
  | { type: 'start'; session: string }
  | { type: 'tool'; id: string; name: string; input?: string }
  | { type: 'tool_result'; id: string; ok: boolean }
  | { type: 'message'; text: string }
  | { type: 'done'; tokens?: { input: number; output: number } }
  | { type: 'error'; message: string };

export function createReader(): OutputReader {
  return { json: (line) => eventsOf(line as Line) };
}

function eventsOf(line: Line): EngineEvent[] {
  switch (line.type) {
    case 'start':
      return [{ type: 'session', id: line.session }];
    case 'tool':
      return [{ type: 'tool-start', id: line.id, name: line.name, detail: line.input }];
    case 'tool_result':
      return [{ type: 'tool-end', id: line.id, ok: line.ok }];
    case 'message':
      return [{ type: 'text', text: line.text, newMessage: true }];
    case 'done': {
      // What the program does not report is null, never 0.
      const { input = null, output = null } = line.tokens ?? {};
      const usage = { inputTokens: input, cachedInputTokens: null, outputTokens: output, costUsd: null };
      return [{ type: 'usage', usage }, { type: 'finished' }];
    }
    case 'error':
      // This tells a logged-out or spent account from other failures by the message's words.
      return [failure(line.message)];
    default:
      return [];
  }
}
`;

const CONFORMANCE_TEST = `import { test } from 'node:test';
import { assertConformance } from '@atris/testkit';
import engine from '../dist/index.js';

const lines = (...objects) => objects.map((object) => \`\${JSON.stringify(object)}\\n\`).join('');
const error = (message) => ({ stdout: lines({ type: 'error', message }), exitCode: 1 });

// Replace these with what the real program printed.
const samples = {
  answer: {
    stdout: lines(
      { type: 'start', session: 's1' },
      { type: 'tool', id: 't1', name: 'read', input: 'README.md' },
      { type: 'tool_result', id: 't1', ok: true },
      { type: 'message', text: 'It sorts letters.' },
      { type: 'done', tokens: { input: 120, output: 8 } },
    ),
    text: 'It sorts letters.',
    usage: { inputTokens: 120, outputTokens: 8 },
  },
  failure: error('There is no such model.'),
  auth: error('Not logged in.'),
  quota: error('Usage limit reached.'),
};

test('keeps the engine contract', () =>
  assertConformance(engine, { samples, packageDir: new URL('..', import.meta.url) }));
`;
