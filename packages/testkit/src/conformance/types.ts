import type { Engine, EngineConfig, EngineRequest, Environment, ProcessOutput, Usage } from '@atris/core';
import type { Files, Sandbox } from '../sandbox.ts';

/** What the engine's program printed in one run. A missing `exitCode` is 0, and `null` means that it was killed. */
export interface Sample extends Partial<ProcessOutput> {
  /** Files that the program left in `scratchDir`. */
  files?: Files;
  /** What the program prints if the reader runs it again at the end, as for its version. Without it, that fails. */
  probe?: string;
  /** What was asked, where the reader depends on it. */
  request?: Partial<EngineRequest>;
}

export interface AnswerSample extends Sample {
  /** The answer that the output holds. */
  text: string;
  /** The figures that the output reports. Every other must come out as `null`. */
  usage?: Partial<Usage>;
}

export interface Samples {
  answer: AnswerSample;
  /** Any run that went wrong. */
  failure: Sample;
  auth?: Sample;
  quota?: Sample;
}

export interface ConformanceOptions {
  /** The folder of the adapter's package.json. The package must be built. */
  packageDir: string | URL;
  /** Needed for a CLI lane. A function gives each profile its own. */
  samples?: Samples | ((engine: Engine) => Samples);
  /** What the ACP agent printed in a turn that went well, from the prompt to its answer, one message to a line. */
  acpTurn?: string;
  /** For an in-process engine that needs setting up: what points it at a model server with this address. */
  setUp?(endpoint: string): { config?: EngineConfig; env?: Environment };
  /** Other adapters that this one is a profile of. */
  buildsOn?: readonly string[];
}

export interface Problem {
  /** The name of the check that found it. */
  check: string;
  /** The engine's id, or `null` for a problem of the whole package. */
  engine: string | null;
  message: string;
}

/** One engine under test, on a throwaway machine. */
export interface Subject {
  engine: Engine;
  options: ConformanceOptions;
  sandbox: Sandbox;
  /** A read-only question in an empty work folder. */
  request: EngineRequest;
}

/** Checks by name. Each yields a sentence for every problem that it finds. */
export type Checks<Input> = Record<string, (input: Input) => Iterable<string> | AsyncIterable<string>>;
