import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { packAll } from '../../scripts/pack.js';

export default function setUp(project) {
  const folder = mkdtempSync(join(tmpdir(), 'atris-packs-'));
  project.provide('packages', packAll(folder));
  return () => rmSync(folder, { recursive: true, force: true });
}
