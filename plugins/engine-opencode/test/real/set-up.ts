import { realCliSetUp } from '@atris/testkit';
import { onTestFinished } from 'vitest';
import engine from '../../src/index.ts';

export const setUp = realCliSetUp(engine, onTestFinished);
