import { mkdtempSync } from 'node:fs';
import { join } from 'node:path';
import { type RunOptions, type RunResult, runEngine } from '@atris/runner';
import { writeFiles } from '../sandbox.ts';
import type { Sample, Subject } from './types.ts';

const LIMITS = { totalMs: 30_000, stallMs: 30_000 };

/** Runs the engine through the runner that atris itself uses. */
export function runSubject({ engine, sandbox, request }: Subject, changes: Partial<RunOptions>): Promise<RunResult> {
  const defaults = { binary: null, env: sandbox.env, scratchDir: sandbox.root, limits: LIMITS, onEvent() {} };
  return runEngine({ engine, request, ...defaults, ...changes });
}

/** Runs the engine with a stand-in for its program, which prints the sample. */
export function runSample(subject: Subject, sample: Sample): Promise<RunResult> {
  const { stdout = '', stderr = '', exitCode = 0, files = {}, probe } = sample;
  const folder = (name: string): string => mkdtempSync(join(subject.sandbox.root, name));
  const [sampleDir, scratchDir] = [folder('sample-'), folder('scratch-')];
  writeFiles(sampleDir, { stdout, stderr, ...(probe !== undefined && { probe }) });
  writeFiles(scratchDir, files);
  const script = `#!/bin/sh
mkdir "$SAMPLE/played" 2>/dev/null || exec cat "$SAMPLE/probe"
cat >/dev/null
cat "$SAMPLE/stdout"
cat "$SAMPLE/stderr" >&2
${exitCode === null ? 'kill -9 $$' : `exit ${exitCode}`}
`;
  return runSubject(subject, {
    binary: subject.sandbox.program('stand-in', script),
    env: { ...subject.sandbox.env, SAMPLE: sampleDir },
    request: { ...subject.request, ...sample.request },
    scratchDir,
  });
}
