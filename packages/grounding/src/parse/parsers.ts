import { createRequire } from 'node:module';
import type { Parser, Tree } from 'web-tree-sitter';
import type { Grammar } from './languages.ts';

// 32 to 256 MB. Recovering from errors can otherwise take 2 GB within seconds.
const MEMORY_PAGES = { initial: 512, maximum: 4096 };

// Node has it, but only the DOM's types declare it.
declare const WebAssembly: { Memory: new (pages: typeof MEMORY_PAGES) => unknown };

let runtime: Promise<typeof import('web-tree-sitter')> | undefined;
const parsers = new Map<Grammar, Promise<Parser>>();

export function parserOf(grammar: Grammar): Promise<Parser> {
  const parser = parsers.get(grammar) ?? loadParser(grammar);
  parsers.set(grammar, parser);
  return parser;
}

/** A crash in WebAssembly leaves the memory that all parsers share in no state to go on. */
export async function discardParsers(tree: Tree | null): Promise<void> {
  const broken = [Promise.resolve(tree), ...parsers.values()];
  const load = createRequire(import.meta.url);
  delete load.cache[load.resolve('web-tree-sitter')];
  runtime = undefined;
  parsers.clear();
  // Left to the garbage collector, these deletions would throw where nothing can catch it.
  await Promise.allSettled(broken.map(async (each) => (await each)?.delete()));
}

async function loadParser(grammar: Grammar): Promise<Parser> {
  // Required here, so that it stays out of the CLI's bundle and a query on a fresh index never loads it.
  const load = createRequire(import.meta.url);
  const loaded: typeof import('web-tree-sitter') = load('web-tree-sitter');
  runtime ??= loaded.Parser.init({ wasmMemory: new WebAssembly.Memory(MEMORY_PAGES), printErr() {} }).then(
    () => loaded,
  );
  const { Language, Parser } = await runtime;
  const language = await Language.load(load.resolve(`@vscode/tree-sitter-wasm/wasm/tree-sitter-${grammar}.wasm`));
  return new Parser().setLanguage(language);
}
