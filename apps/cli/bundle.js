// Loading a few hundred small modules would take most of a short command's time, so the CLI ships as a bundle.
import { rmSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { build } from 'esbuild';

rmSync('dist', { recursive: true, force: true });
await build({
  // The watchdog starts reaper.js from the folder of the code that runs it.
  entryPoints: { main: 'src/main.ts', reaper: fileURLToPath(import.meta.resolve('@atris/process/reaper')) },
  outdir: 'dist',
  bundle: true,
  splitting: true,
  format: 'esm',
  platform: 'node',
  target: 'node20.19',
  minifyWhitespace: true,
  minifySyntax: true,
  // oclif and cosmiconfig mention it, for TypeScript files that atris never loads.
  external: ['typescript'],
  // The CommonJS dependencies call `require` for Node's own modules.
  banner: { js: "import{createRequire as requireFrom}from'node:module';const require=requireFrom(import.meta.url);" },
  logLevel: 'warning',
});
