import type { Node, Tree } from 'web-tree-sitter';
import { abridgePython } from './abridge-python.ts';
import type { Grammar } from './languages.ts';
import { discardParsers, parserOf } from './parsers.ts';
import { type Findings, type Kind, RULES } from './rules.ts';

export interface Definition {
  name: string;
  kind: Kind;
  line: number;
}

export interface Outline {
  /** In the order of the file. `start` is an offset into its text. */
  definitions: (Definition & { start: number })[];
  references: string[];
  imports: string[];
}

/** What a source file defines, uses and imports. `undefined` if it crashed the parser, or took more than `limitMs`. */
export async function outlineOf(text: string, grammar: Grammar, limitMs: number): Promise<Outline | undefined> {
  const parser = await parserOf(grammar);
  const deadline = performance.now() + limitMs;
  let tree: Tree | null = null;
  try {
    const parsed = grammar === 'python' ? abridgePython(text) : text;
    tree = parser.parse(parsed, null, { progressCallback: () => performance.now() > deadline });
    // Otherwise the next call would go on with this file.
    if (!tree) return void parser.reset();
    const outline = collect(tree.rootNode, grammar, { text, parsed });
    tree.delete();
    return outline;
  } catch {
    await discardParsers(tree);
    return undefined;
  }
}

function collect(root: Node, grammar: Grammar, { text, parsed }: { text: string; parsed: string }): Outline {
  const lineStarts = [0];
  for (let at = text.indexOf('\n'); at !== -1; at = text.indexOf('\n', at + 1)) lineStarts.push(at + 1);
  const textOf = (node: Node): string => parsed.slice(node.startIndex, node.endIndex);
  const definitions = new Map<number, Outline['definitions'][number]>();
  const [references, imports] = [new Set<string>(), new Set<string>()];
  const findings: Findings = {
    define(kind, { startPosition: { row, column } }, name) {
      if (!name) return;
      const start = (lineStarts[row] ?? 0) + column;
      // A constant that holds a function is found twice, and last as the function.
      definitions.set(name.startIndex, { name: textOf(name), kind, line: name.startPosition.row + 1, start });
    },
    refer: (name) => name && references.add(textOf(name)),
    depend: (specifier) => specifier && imports.add(textOf(specifier)),
  };
  const rules = RULES[grammar];
  for (const node of root.descendantsOfType(Object.keys(rules))) rules[node.type]?.(node, findings);
  return {
    definitions: [...definitions.values()].sort((a, b) => a.start - b.start),
    references: [...references],
    imports: [...imports],
  };
}
