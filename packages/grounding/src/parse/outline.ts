import { createRequire } from 'node:module';
import type { Parser, Query, QueryMatch } from 'web-tree-sitter';
import { type Grammar, PATTERNS } from './languages.ts';

const KINDS = ['function', 'type', 'value'] as const;

export interface Definition {
  name: string;
  kind: (typeof KINDS)[number];
  line: number;
}

export interface Outline {
  /** In the order of the file. `start` is an offset into its text. */
  definitions: (Definition & { start: number })[];
  references: string[];
  imports: string[];
}

let runtime: Promise<void> | undefined;
const readers = new Map<Grammar, Promise<{ parser: Parser; query: Query }>>();

/** What a source file defines, uses and imports. `undefined` if that was not known by `deadline`. */
export async function outlineOf(text: string, grammar: Grammar, deadline: number): Promise<Outline | undefined> {
  const reader = readers.get(grammar) ?? loadReader(grammar);
  readers.set(grammar, reader);
  const { parser, query } = await reader;
  const progressCallback = (): boolean => performance.now() > deadline;
  const tree = parser.parse(text, null, { progressCallback });
  if (!tree) {
    // Otherwise the next call would go on with this file.
    parser.reset();
    return undefined;
  }
  try {
    const matches = query.matches(tree.rootNode, { progressCallback });
    return progressCallback() ? undefined : collect(matches, text);
  } finally {
    tree.delete();
  }
}

async function loadReader(grammar: Grammar): Promise<{ parser: Parser; query: Query }> {
  // Required here, so that it stays out of the CLI's bundle and a query on a fresh index never loads it.
  const load = createRequire(import.meta.url);
  const treeSitter: typeof import('web-tree-sitter') = load('web-tree-sitter');
  runtime ??= treeSitter.Parser.init();
  await runtime;
  const language = await treeSitter.Language.load(
    load.resolve(`@vscode/tree-sitter-wasm/wasm/tree-sitter-${grammar}.wasm`),
  );
  return {
    parser: new treeSitter.Parser().setLanguage(language),
    query: new treeSitter.Query(language, PATTERNS[grammar]),
  };
}

function collect(matches: readonly QueryMatch[], text: string): Outline {
  const definitions = new Map<number, Outline['definitions'][number]>();
  const [references, imports] = [new Set<string>(), new Set<string>()];
  for (const { captures } of matches) {
    for (const { name: role, node } of captures) {
      if (role === 'reference') references.add(text.slice(node.startIndex, node.endIndex));
      else if (role === 'import') imports.add(node.text);
      else if (role === 'name') {
        const [whole = { name: role, node }] = captures;
        const kind = KINDS.find((each) => each === whole.name);
        // A constant that holds a function matches as both.
        if (!kind || (kind === 'value' && definitions.has(node.startIndex))) continue;
        const line = node.startPosition.row + 1;
        definitions.set(node.startIndex, { name: node.text, kind, line, start: whole.node.startIndex });
      }
    }
  }
  return {
    definitions: [...definitions.values()].sort((a, b) => a.start - b.start),
    references: [...references],
    imports: [...imports],
  };
}
