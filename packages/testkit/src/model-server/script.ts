import type { Turn } from './turn.ts';
import type { Cut } from './wire.ts';

export interface FileWrite {
  path: string;
  content: string;
}

/** `write` and `shell` use the agent's own tool for that. `tool` calls any tool, offered or not. */
export type ToolStep = { write: FileWrite } | { shell: string } | { tool: string; input?: unknown };

/** An HTTP error, a request that is never answered, or a connection closed with no answer. */
export type FailureStep = (
  | { status: number; message?: string; retryAfter?: number; body?: unknown }
  | { hang: true }
  | { drop: true }
) & {
  /** Go on with the script after this many failures. Without it the step repeats forever. */
  times?: number;
};

/** A `text` step is the final answer. When the steps run out, the answer is "done". */
export type Step = ({ text: string; cut?: Cut } | ToolStep | FailureStep) & {
  delayMs?: number;
  /** The model name to put in the answer. */
  servedBy?: string;
};

/** A marker (text in the prompt) wins over a model, and a model over the default. No match is a 404. */
export interface Routes {
  markers?: Readonly<Record<string, readonly Step[]>>;
  models?: Readonly<Record<string, readonly Step[]>>;
  default?: readonly Step[];
}

export type Script = readonly Step[] | Routes;

export interface ScriptMatcher {
  modelNames: string[];
  /** Each prompt starts its list from the top, and the position is the number of tool results since then. */
  nextStep(model: string, turn: Pick<Turn, 'prompt' | 'toolResults'>): Step;
}

const ACTIONS = ['text', 'write', 'shell', 'tool', 'status', 'hang', 'drop'];

export function createMatcher(script: Script): ScriptMatcher {
  const { markers = {}, models = {}, default: fallback = [{ status: 404 }], ...unknown } = toRoutes(script);
  const strays = Object.keys(unknown);
  if (strays.length > 0) throw new TypeError(`A script has markers, models or default; got ${strays.join(', ')}.`);
  for (const steps of [...Object.values(markers), ...Object.values(models), fallback]) checkSteps(steps);
  const failuresServed = new Map<string, number>();

  return {
    modelNames: Object.keys(models),
    nextStep(model, { prompt, toolResults }) {
      const marked = Object.entries(markers).find(([marker]) => prompt.includes(marker))?.[1];
      let answered = toolResults.length;
      for (const [index, step] of (marked ?? models[model] ?? fallback).entries()) {
        if (answered > 0) {
          if (!isFailure(step)) answered -= 1;
          continue;
        }
        if (!isFailure(step) || step.times === undefined) return step;
        const key = JSON.stringify([model, prompt, index]);
        const served = failuresServed.get(key) ?? 0;
        if (served < step.times) {
          failuresServed.set(key, served + 1);
          return step;
        }
      }
      return { text: 'done' };
    },
  };
}

function toRoutes(script: Script): Routes {
  return Array.isArray(script) ? { default: script } : (script as Routes);
}

function isFailure(step: Step): step is FailureStep {
  return 'status' in step || 'hang' in step || 'drop' in step;
}

function checkSteps(steps: readonly Step[]): void {
  if (!Array.isArray(steps)) throw new TypeError(`Expected a list of steps; got ${JSON.stringify(steps)}.`);
  const unclear = steps.find((step) => ACTIONS.filter((action) => action in step).length !== 1);
  if (unclear)
    throw new TypeError(`A step needs exactly one of ${ACTIONS.join(', ')}; got ${JSON.stringify(unclear)}.`);
}
