import { condaProgram } from './conda-program.js';

/** The path of a Node 24: this one, `NODE_24`, or conda-forge's. */
export function ensureNode24() {
  if (process.versions.node.startsWith('24.')) return process.execPath;
  return condaProgram({ program: 'node', spec: 'nodejs=24', variable: 'NODE_24' });
}
