import { createHash } from 'node:crypto';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { surveyInstalled } from './installed-files.ts';
import { submodulePaths } from './submodules.ts';

const MANIFEST =
  /^(?:package\.json|.*[-.]lock\.(?:json|yaml)|.*\.lockb?|npm-shrinkwrap\.json|pnpm-workspace\.yaml|\.npmrc|\.yarnrc.*|.*\.(?:patch|prisma)|pyproject\.toml|setup\.(?:py|cfg)|Pipfile|.*requirements.*\.txt|\.python-version|go\.(?:mod|sum)|Gemfile|composer\.json)$/;
const DEPENDENCY_FOLDER =
  /(?:^|\/)(?:node_modules|\.?venv|vendor|[^/]*\.egg-info|\.yarn|\.pnp\.[^/]*|\.husky\/_|\.pdm-python)(?:\/|$)/;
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
  const inputs = [...blobs].filter(
    ([path]) => MANIFEST.test(basename(path)) || path.startsWith('requirements/') || named.has(path),
  );
  return createHash('sha256')
    .update(JSON.stringify([setup, process.versions.modules, inputs]))
    .digest('hex');
}

export function isDependencyPath(path: string): boolean {
  return DEPENDENCY_FOLDER.test(path);
}

/** `stamp` is a file outside the tree, which this writes to mark the time. */
export async function describeProducts(
  tree: string,
  { key, products, stamp }: { key: string; products: string[]; stamp: string },
  blobs: ReadonlyMap<string, string>,
): Promise<Prepared> {
  writeFileSync(stamp, key);
  // Anything else, such as `dist`, may be built from the code, and a check of a stale build would prove nothing.
  if (!products.every(isDependencyPath) || installReadsCode(tree, blobs))
    return { key: null, products, fingerprint: '' };
  const { paths, fingerprint } = await surveyInstalled(tree, products, stamp);
  // pip writes this for `pip install .`, as opposed to `pip install -e .`.
  const copiesOwnCode = paths.some(
    (path) =>
      path.endsWith('/direct_url.json') &&
      /"dir_info":\s*\{\s*(?:"editable":\s*false\s*)?\}/.test(readFileSync(join(tree, path), 'utf8')),
  );
  return { key: copiesOwnCode ? null : key, products, fingerprint };
}

/** Whether the products are as the setup left them, whatever engines and checks have run there since. */
export function isUntouched(tree: string, { products, fingerprint }: Prepared, stamp: string): Promise<boolean> {
  return surveyInstalled(tree, products, stamp).then(
    (now) => !now.isTouched && now.fingerprint === fingerprint,
    () => false,
  );
}

/** Whether installing depends on more than the manifests, so that any change to the code could alter its result. */
function installReadsCode(tree: string, blobs: ReadonlyMap<string, string>): boolean {
  const hasSign = (path: string): boolean => {
    const sign = SIGNS_OF_READING_CODE.get(basename(path));
    return Boolean(sign && existsSync(join(tree, path)) && sign.test(readFileSync(join(tree, path), 'utf8')));
  };
  return submodulePaths(blobs).length > 0 || [...blobs.keys()].some(hasSign);
}
