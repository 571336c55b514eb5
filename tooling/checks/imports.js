// Checks the direction of imports in the repository at the given path, or in this one.
import { existsSync, readdirSync } from 'node:fs';
import { cruise } from 'dependency-cruiser';
import { root } from '../scripts/prepare.js';
import { LAYERS } from './layers.js';

// A package is reached by a path into its folder, or by its name when it is not built or not declared.
const anyOf = (folders) =>
  folders.flatMap((folder) => [`^${folder}/`, `^@atris/${folder.replace(/^\w+\//, '')}(?:/|$)`]);
const rule = (name, from, to) => ({ name, severity: 'error', from, to });

const forbidden = [
  ...LAYERS.slice(1).map((layer, index) =>
    rule('imports point down', { path: `^${layer}/` }, { path: anyOf(LAYERS.slice(0, index + 1)) }),
  ),
  rule(
    'adapters import only core',
    { path: '^(plugins/engine-[^/]+)/', pathNot: '^plugins/engine-fable/' },
    { path: anyOf(LAYERS.slice(0, -1)), pathNot: '^$1/' },
  ),
  rule(
    'fable imports only core and the Claude adapter',
    { path: '^plugins/engine-fable/' },
    { path: anyOf(LAYERS.slice(0, -1)), pathNot: anyOf(['plugins/engine-(?:fable|claude)']) },
  ),
  rule('adapters are found at run time', { pathNot: '^plugins/engine-' }, { path: anyOf(['plugins/engine-[^/]+']) }),
  rule('the testkit is for tests', { pathNot: '^packages/testkit/' }, { path: anyOf(['packages/testkit']) }),
  rule('no cycles', {}, { circular: true, viaOnly: { dependencyTypesNot: ['type-only'] } }),
];

process.chdir(process.argv[2] ?? root);
const sources = ['apps', 'packages', 'plugins']
  .filter(existsSync)
  .flatMap((group) => readdirSync(group).map((name) => `${group}/${name}/src`))
  .filter(existsSync);
const { output } = await cruise(sources, {
  validate: true,
  ruleSet: { forbidden },
  tsPreCompilationDeps: true,
  doNotFollow: { path: 'node_modules|/dist/' },
});

const problems = output.summary.violations.map(({ rule, from, to }) => `${rule.name}: ${from} imports ${to}`);
for (const source of sources) {
  const isLayer = new RegExp(`^(?:${LAYERS.join('|')}|packages/testkit)/src$`).test(source);
  if (!isLayer) problems.push(`${source} has no place in tooling/checks/layers.js`);
  // A parser that understands nothing finds no violation either.
  if (!output.modules.some((module) => module.source.startsWith(source)))
    problems.push(`No module of ${source} was read`);
}
console.log(problems.join('\n') || `Imports point down in all ${sources.length} packages.`);
process.exitCode = problems.length > 0 ? 1 : 0;
