import { availableParallelism } from 'node:os';
import { fileURLToPath } from 'node:url';
import { defineConfig } from 'vitest/config';

const common = {
  testTimeout: 60_000,
  hookTimeout: 60_000,
  // Each test has a new HOME, and would otherwise compile the CLI afresh.
  env: { NODE_COMPILE_CACHE: fileURLToPath(new URL('.cache/compiled', import.meta.url)) },
  // Built packages run as users get them, and not through Vite.
  server: { deps: { external: [/\/dist\//] } },
};

export default defineConfig({
  test: {
    // The tests mostly wait for processes, so more workers than cores pay off.
    maxWorkers: Math.max(3, availableParallelism() - 1),
    slowTestThreshold: 20_000,
    projects: [
      {
        test: {
          ...common,
          name: 'default',
          include: ['{apps,packages,plugins}/*/test/**/*.test.ts', 'tooling/test/*.test.ts'],
          exclude: ['**/test/{real,server,faults}/**', '**/node_modules/**'],
          setupFiles: 'tooling/test/fuzz-setup.js',
          // The tests keep their state in sandboxes, so a worker can load each package once.
          isolate: false,
          restoreMocks: true,
        },
      },
      { test: { ...common, name: 'faults', include: ['apps/cli/test/faults/*.test.ts'] } },
      // These need the vendors' CLIs and a network namespace, which `npm run test:real` provides.
      { test: { ...common, name: 'real', include: ['{apps,packages,plugins}/*/test/real/*.test.ts'] } },
      // These need a Temporal server, which `npm run test:temporal` provides.
      {
        test: {
          ...common,
          name: 'temporal',
          include: ['plugins/temporal/test/server/*.test.ts'],
          testTimeout: 120_000,
        },
      },
      // These install packages, so they need a registry and take minutes.
      {
        test: {
          name: 'install',
          include: ['tooling/test/install/*.test.ts'],
          globalSetup: 'tooling/test/install/global-setup.ts',
          testTimeout: 600_000,
          hookTimeout: 360_000,
        },
      },
    ],
  },
});
