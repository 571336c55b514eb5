import { realCliSetUp } from '@atris/testkit';
import { onTestFinished } from 'vitest';
import codex from '../../src/index.ts';

export const setUp = realCliSetUp(codex, onTestFinished, { 'check.js': 'console.log("checked");\n' });
