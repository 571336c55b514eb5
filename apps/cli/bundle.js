// Loading a few hundred small modules would take most of a short command's time, so the CLI ships as a bundle.
import { createHash } from 'node:crypto';
import { rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { build } from 'esbuild';

const common = { bundle: true, platform: 'node', target: 'node20.19', logLevel: 'warning' };

// CommonJS dependencies require Node's own modules.
const WITH_REQUIRE = { js: 'import{createRequire}from"node:module";const require=createRequire(import.meta.url);' };

// oclif and cosmiconfig mention it, for TypeScript files that atris never loads.
const UNUSED = ['typescript'];

const MCP_PLUGIN = fileURLToPath(import.meta.resolve('@atris/plugin-mcp'));

rmSync('dist', { recursive: true, force: true });

// The watchdog starts reaper.js from the folder of the code that runs it.
const reaper = fileURLToPath(import.meta.resolve('@atris/process/reaper'));
await build({ ...common, entryPoints: [reaper], outfile: 'dist/reaper.js', format: 'esm' });

// So does a run with warm-host.js.
await build({
  ...common,
  entryPoints: [fileURLToPath(import.meta.resolve('@atris/runner/warm-host'))],
  outfile: 'dist/warm-host.js',
  format: 'esm',
  minify: true,
  banner: WITH_REQUIRE,
});

// And indexing with analysis-thread.js.
await build({
  ...common,
  entryPoints: [fileURLToPath(import.meta.resolve('@atris/grounding/analysis-thread'))],
  outfile: 'dist/analysis-thread.js',
  format: 'esm',
  minify: true,
});

// Ink awaits at its top level, which the main bundle cannot, and only the REPL needs it.
await build({
  ...common,
  entryPoints: [fileURLToPath(import.meta.resolve('@atris/tui/repl'))],
  outfile: 'dist/repl.js',
  format: 'esm',
  minify: true,
  define: { 'process.env.NODE_ENV': '"production"' },
  banner: WITH_REQUIRE,
  plugins: [
    {
      name: 'without-devtools',
      setup(bundler) {
        // Ink imports them only when it is being debugged.
        bundler.onResolve({ filter: /^react-devtools-core$/ }, ({ path }) => ({
          path,
          namespace: 'absent',
        }));
        bundler.onLoad({ filter: /./, namespace: 'absent' }, () => ({ contents: 'export default false' }));
      },
    },
  ],
});

// In the main bundle, the MCP SDK would add a twentieth to every other command.
await build({
  ...common,
  entryPoints: [join(MCP_PLUGIN, '../stdio.js')],
  outfile: 'dist/mcp.js',
  format: 'esm',
  minify: true,
  external: UNUSED,
  banner: WITH_REQUIRE,
});

const { outputFiles } = await build({
  ...common,
  entryPoints: ['src/main.ts'],
  format: 'cjs',
  minifyWhitespace: true,
  minifySyntax: true,
  external: UNUSED,
  plugins: [
    {
      name: 'mcp-server-apart',
      setup(bundler) {
        // bin/code-cache.cjs does the importing, so the path starts from there.
        bundler.onResolve({ filter: /^\.\/stdio\.js$/ }, ({ importer }) =>
          importer === MCP_PLUGIN ? { path: '../dist/mcp.js', external: true } : undefined,
        );
      },
    },
    {
      name: 'only-decode-entities',
      setup(bundler) {
        // markdown-it only decodes, and the tables for encoding are built as they load.
        bundler.onResolve({ filter: /^entities$/ }, ({ kind, resolveDir }) =>
          bundler.resolve('entities/lib/decode.js', { kind, resolveDir }),
        );
      },
    },
  ],
  define: { 'import.meta.url': '__url' },
  write: false,
});

// esbuild leaves regular expressions as they are. With those in ASCII too, the file needs no decoding.
const code = outputFiles[0].text
  .replace(/(?<![\w$.])import\(/g, '__import(')
  .replace(/[\u0080-\uffff]/g, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`);

// The shape that bin/code-cache.cjs expects: one function, then the hash of it.
const script = `(function(module,require,__filename,__dirname,__import){"use strict";
const __url=require("node:url").pathToFileURL(__filename).href;
${code}
})`;
writeFileSync('dist/main.cjs', `${script}\n//${createHash('sha256').update(script).digest('hex')}\n`);
