import type { Blob } from '../change.ts';
import type { Repository } from '../repository.ts';

const REMEMBERED_BASES = 4;
const SUBMODULE = '160000';

const readers = new Map<string, BaseReader>();

/** Reads a commit's files. All that is asked for in one turn of the event loop takes one git process. */
export class BaseReader {
  readonly #repository: Repository;
  readonly #base: string;
  readonly #files = new Map<string, Promise<string | undefined>>();
  #batch: { names: string[]; texts: Promise<(string | undefined)[]> } | undefined;
  #paths: Promise<string[]> | undefined;

  /** Tasks that start from one commit share a reader. */
  static of(repository: Repository, base: string): BaseReader {
    const key = `${repository.commonDir}\0${base}`;
    const reader = readers.get(key) ?? new BaseReader(repository, base);
    // A branch's name may mean another commit next time.
    if (/^[0-9a-f]{40,}$/.test(base)) readers.set(key, reader);
    for (const old of [...readers.keys()].slice(0, -REMEMBERED_BASES)) readers.delete(old);
    return reader;
  }

  private constructor(repository: Repository, base: string) {
    this.#repository = repository;
    this.#base = base;
  }

  async file(path: string): Promise<string | undefined> {
    if (/[\n\r\0]|^\.{0,2}(?:\/|$)/.test(path)) return undefined;
    const text = this.#files.get(path) ?? this.#read(`${this.#base}:${path}`);
    this.#files.set(path, text);
    return text;
  }

  async blob(blob: Blob | null): Promise<string | undefined> {
    return blob && blob.mode !== SUBMODULE ? this.#read(blob.id) : undefined;
  }

  paths(): Promise<string[]> {
    this.#paths ??= this.#repository.git
      .list(['ls-tree', '-r', '-z', '--name-only', '--full-tree', this.#base])
      .catch((error) => this.#forget(error));
    return this.#paths;
  }

  async #read(name: string): Promise<string | undefined> {
    this.#batch ??= { names: [], texts: new Promise((resolve) => setImmediate(() => resolve(this.#flush()))) };
    const index = this.#batch.names.push(name) - 1;
    return (await this.#batch.texts)[index];
  }

  async #flush(): Promise<(string | undefined)[]> {
    const names = this.#batch?.names ?? [];
    this.#batch = undefined;
    const output = await this.#repository.git
      .bytes(['cat-file', '--batch'], { input: `${names.join('\n')}\n` })
      .catch((error) => this.#forget(error));
    let offset = 0;
    return names.map(() => {
      const start = output.indexOf('\n', offset) + 1;
      const [, type, size] = /^[0-9a-f]+ (\w+) (\d+)\n$/.exec(output.toString('latin1', offset, start)) ?? [];
      offset = size ? start + Number(size) + 1 : start;
      return type === 'blob' ? output.toString('utf8', start, offset - 1) : undefined;
    });
  }

  /** One failure of git must not fail every later task on this base. */
  #forget(error: unknown): never {
    this.#files.clear();
    this.#paths = undefined;
    throw error;
  }
}
