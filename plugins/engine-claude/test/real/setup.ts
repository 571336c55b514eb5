import { realCliSetUp } from '@atris/testkit';
import { onTestFinished } from 'vitest';
import { claude } from '../../src/index.ts';

export const setUp = realCliSetUp(claude, onTestFinished, { 'check.js': 'console.log("checked");\n' });
