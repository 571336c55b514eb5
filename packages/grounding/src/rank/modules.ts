import { posix } from 'node:path';
import { type Grammar, grammarOf } from '../parse/languages.ts';
import { remember } from '../text/remember.ts';

// More files than this under one name, and the name says nothing.
const MOST_MEANINGS = 30;

/** A path as code refers to it: with no extension, and a folder's entry file as the folder. */
export function moduleOf(path: string): string {
  return path.replace(/\.(?<=[^/]\.)\w+$/, '').replace(/\/(?:index|__init__|mod)$/, '');
}

const namesFromLast = remember((module) => module.split('/').reverse());

/** Finds files by how paths and imports end, which needs no build configuration. */
export class Modules<File extends { path: string; module: string }> {
  readonly #byLastName = new Map<string, { file: File; module: string }[]>();

  constructor(files: readonly File[]) {
    for (const file of files) {
      this.#add(file, file.module);
      // Go imports a folder.
      if (file.path.endsWith('.go')) this.#add(file, posix.dirname(file.path));
    }
  }

  /** The files that share the longest ending with `module`, and how many names that is. */
  ending(module: string): { files: File[]; shared: number } {
    const wanted = namesFromLast(module);
    let best = { files: [] as File[], shared: 0 };
    for (const entry of this.#byLastName.get(wanted[0] ?? '') ?? []) {
      const names = namesFromLast(entry.module);
      let shared = 1;
      while (shared < names.length && names[shared] === wanted[shared]) shared += 1;
      if (shared > best.shared) best = { files: [], shared };
      if (shared === best.shared) best.files.push(entry.file);
    }
    return best.files.length > MOST_MEANINGS ? { files: [], shared: 0 } : best;
  }

  importedBy(path: string, specifier: string): File[] {
    const grammar = grammarOf(path);
    const module = importPath(posix.dirname(path), specifier, grammar);
    const { files } = this.ending(module);
    // Rust and Java may name an item of the module.
    const mayNameItem = grammar === 'rust' || grammar === 'java';
    return files.length === 0 && mayNameItem ? this.ending(posix.dirname(module)).files : files;
  }

  #add(file: File, module: string): void {
    const name = module.slice(module.lastIndexOf('/') + 1);
    this.#byLastName.get(name)?.push({ file, module }) ?? this.#byLastName.set(name, [{ file, module }]);
  }
}

function importPath(folder: string, specifier: string, grammar: Grammar | undefined): string {
  switch (grammar) {
    case 'python':
    case 'java': {
      const dots = specifier.search(/[^.]|$/);
      const names = specifier.slice(dots).replaceAll('.', '/');
      return dots === 0 ? names : posix.join(folder, '../'.repeat(dots - 1), names).replace(/\/$/, '');
    }
    case 'rust':
      return posix.join(
        folder,
        specifier.replace(/::[{*][\s\S]*| as .*|\b(?:crate|self|super)::/g, '').replaceAll('::', '/'),
      );
    case 'go':
      return specifier.slice(1, -1);
    default:
      return moduleOf(specifier.startsWith('.') ? posix.join(folder, specifier) : specifier);
  }
}
