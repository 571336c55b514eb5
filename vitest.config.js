import { availableParallelism } from 'node:os';
import { defineConfig } from 'vitest/config';

const limits = { testTimeout: 60_000, hookTimeout: 60_000 };

export default defineConfig({
  test: {
    // The tests mostly wait for processes, so more workers than cores pay off.
    maxWorkers: Math.max(3, availableParallelism() - 1),
    slowTestThreshold: 20_000,
    projects: [
      {
        test: {
          ...limits,
          name: 'default',
          include: ['{apps,packages,plugins}/*/test/**/*.test.ts', 'tooling/test/*.test.ts'],
          exclude: ['**/test/real/**', '**/test/server/**', '**/node_modules/**'],
        },
      },
      // These need the vendors' CLIs and a network namespace, which `npm run test:real` provides.
      { test: { ...limits, name: 'real', include: ['{apps,packages,plugins}/*/test/real/*.test.ts'] } },
      // These need a Temporal server, which `npm run test:temporal` provides.
      { test: { name: 'temporal', include: ['plugins/temporal/test/server/*.test.ts'], testTimeout: 120_000 } },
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
