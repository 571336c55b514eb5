import { createHash } from 'node:crypto';
import { existsSync, lstatSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { basename, join } from 'node:path';
import { submodulePaths } from './submodules.ts';

const MANIFEST =
  /^(?:package\.json|.*[-.]lock\.(?:json|yaml)|.*\.lockb?|npm-shrinkwrap\.json|pnpm-workspace\.yaml|\.npmrc|\.yarnrc.*|.*\.(?:patch|prisma)|pyproject\.toml|setup\.(?:py|cfg)|Pipfile|.*requirements.*\.txt|\.python-version|go\.(?:mod|sum)|Gemfile|composer\.json)$/;
const DEPENDENCY_FOLDER =
  /(?:^|\/)(?:node_modules|\.?venv|vendor|[^/]*\.egg-info|\.yarn|\.pnp\.[^/]*|\.husky\/_|\.pdm-python)(?:\/|$)/;
// Tools write to these as they run. They are removed between uses, so they never carry a result from other code.
const TOOL_CACHE = /^\.(?:cache|vite|vite-temp|vitest|tmp)$/;
const SIGNS_OF_READING_CODE = new Map([
  // The project's own install scripts may generate code. Those that only install hooks or apply patches do not.
  [
    'package.json',
    /"(?:(?:pre|post)?install|prepare)"\s*:\s*"(?!(?:husky|husky install|patch-package|npx only-allow \w+)")/,
  ],
  // Each of these installs a local dependency as a copy.
  ['.npmrc', /^\s*(?:install-links|inject-workspace-packages)\s*=\s*true/m],
  ...['pnpm-lock.yaml', 'yarn.lock', 'bun.lock'].map((name) => [name, /@file:/] as const),
]);

/** What a setup command left in a worktree. */
export interface Prepared {
  /** Changes when the setup would give another result. `null` when any change to the code might. */
  key: string | null;
  /** The untracked paths that it made. */
  products: string[];
  /** Of those paths as the setup left them. */
  fingerprint: string;
}

/** `blobs` maps each tracked path to its object id. */
export function setupKey(setup: string, blobs: ReadonlyMap<string, string>): string {
  const named = new Set(setup.split(/[\s;&|'"]+/).map((word) => word.replace(/^\.\//, '')));
  const inputs = [...blobs].filter(([path]) => MANIFEST.test(basename(path)) || named.has(path));
  return createHash('sha256')
    .update(JSON.stringify([setup, process.versions.modules, inputs]))
    .digest('hex');
}

export function isDependencyPath(path: string): boolean {
  return DEPENDENCY_FOLDER.test(path);
}

export function describeProducts(
  tree: string,
  key: string,
  products: string[],
  blobs: ReadonlyMap<string, string>,
): Prepared {
  const { fingerprint, copiesOwnCode } = survey(tree, products);
  // Anything else, such as `dist`, may be built from the code, and a check of a stale build would prove nothing.
  const reusable = products.every(isDependencyPath) && !copiesOwnCode && !installReadsCode(tree, blobs);
  return { key: reusable ? key : null, products, fingerprint };
}

/** Whether the products are as the setup left them, whatever engines and checks have run there since. */
export function isUntouched(tree: string, { products, fingerprint }: Prepared): boolean {
  return survey(tree, products).fingerprint === fingerprint;
}

function survey(tree: string, products: readonly string[]): { fingerprint: string; copiesOwnCode: boolean } {
  const hash = createHash('sha256');
  let copiesOwnCode = false;
  const visit = (path: string, name: string, parent: string): void => {
    // Python checks its bytecode against the source, so that cache cannot go stale.
    if (name === '__pycache__') return;
    if (parent === 'node_modules' && TOOL_CACHE.test(name)) {
      rmSync(path, { recursive: true, force: true });
      return;
    }
    const stats = lstatSync(path, { throwIfNoEntry: false });
    if (stats?.isDirectory()) {
      for (const child of readdirSync(path)) visit(`${path}/${child}`, child, name);
      return;
    }
    // The change time cannot be set back, but a package store moves it whenever it links the file again.
    hash.update(`${path}\0${stats?.size}\0${stats?.nlink === 1 ? stats.ctimeMs : stats?.mtimeMs}\0`);
    // pip writes this for `pip install .`, as opposed to `pip install -e .`.
    if (name === 'direct_url.json')
      copiesOwnCode ||= /"dir_info":\s*\{\s*(?:"editable":\s*false\s*)?\}/.test(readFileSync(path, 'utf8'));
  };
  for (const product of products) visit(join(tree, product).replace(/\/$/, ''), basename(product), '');
  return { fingerprint: hash.digest('hex'), copiesOwnCode };
}

/** Whether installing depends on more than the manifests, so that any change to the code could alter its result. */
function installReadsCode(tree: string, blobs: ReadonlyMap<string, string>): boolean {
  const hasSign = (path: string): boolean => {
    const sign = SIGNS_OF_READING_CODE.get(basename(path));
    return Boolean(sign && existsSync(join(tree, path)) && sign.test(readFileSync(join(tree, path), 'utf8')));
  };
  return submodulePaths(blobs).length > 0 || [...blobs.keys()].some(hasSign);
}
