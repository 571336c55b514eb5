import { realCliSetUp, type SetUpRealCli } from '@atris/testkit';
import { onTestFinished } from 'vitest';
import engine from '../../src/index.ts';

export const setUp = realCliSetUp(engine, onTestFinished);

const setUpAcp: SetUpRealCli = async (script, files) => {
  const lab = await setUp(script, files);
  return { ...lab, run: async (request, env) => (await lab.overAcp(request, env)).events };
};

/** For tests that must hold whichever lane `run` takes. */
export const LANES = [
  ['CLI', setUp],
  ['ACP', setUpAcp],
] as const;
