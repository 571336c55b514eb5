import type { AtrisError, AtrisEvent, Listener } from '@atris/core';
import type { Answer, AskOptions, BuildOptions, BuildResult, BuildSubject, DoOptions, TurnResult } from '@atris/sdk';
import { canAsk, painter, Questions, renderBuild, renderRunEnd, renderTurn, TaskBoard } from '@atris/tui';
import { BaseCommand } from './base-command.ts';
import { errorDocument } from './errors.ts';
import { exitCodeOfBuild, exitCodeOfRun, exitCodeOfTurn } from './exit-codes.ts';
import { outputFormatOf, printJsonLine } from './output.ts';

/** Asking, doing and building, which several spellings share. */
export abstract class WorkCommand extends BaseCommand {
  protected async ask(prompt: string, options: AskOptions): Promise<Answer> {
    const atris = await this.atris();
    const view = this.progress({ streamAnswer: !this.jsonEnabled() });
    const cancel = this.cancellation({ whenUnread: true });
    const answer = await atris.ask(prompt, { ...options, signal: cancel.signal, onEvent: view.onEvent });
    view.print(renderRunEnd(answer, painter(process.stderr)));
    process.exitCode = exitCodeOfRun(answer);
    return answer;
  }

  protected async do(prompt: string, options: DoOptions & { verbose?: boolean }): Promise<TurnResult> {
    const atris = await this.atris();
    const view = this.progress({ streamAnswer: !this.jsonEnabled(), verbose: options.verbose });
    const cancel = this.cancellation();
    const { approve, askForBudget, offerEveryday } = new Questions(view, cancel);
    const asks = canAsk() && (options.mode ?? atris.defaultMode) === 'ask';
    const watch = { signal: cancel.signal, onEvent: this.#streaming(view.onEvent), askForBudget, offerEveryday };
    const turn = await atris.do(prompt, { ...options, ...watch, approve: asks ? approve : undefined });
    if (turn.plan && turn.text && !turn.stages.some(({ name, skipped }) => name === 'revise' && !skipped))
      await view.onEvent({ type: 'text', text: turn.text });
    view.clear();
    view.print(renderTurn(turn, { paint: painter(process.stderr), settingsPath: atris.settingsPath }));
    process.exitCode = exitCodeOfTurn(turn);
    return turn;
  }

  protected async build(subject: BuildSubject, options: BuildOptions & { verbose?: boolean }): Promise<BuildResult> {
    const atris = await this.atris();
    const { verbose } = options;
    const view = this.progress({ streamAnswer: false, verbose });
    const cancel = this.cancellation();
    const { askForBudget, offerEveryday } = new Questions(view, cancel);
    const show = (id: string, event: AtrisEvent): ReturnType<Listener> =>
      view.board ? view.board.onTaskEvent(id, event) : view.onEvent(event);
    const watch: BuildOptions = {
      askForBudget,
      offerEveryday,
      signal: cancel.signal,
      onEvent: this.#streaming(view.onEvent),
      onTasks(tasks) {
        if (tasks.length > 1 || Number(options.bestOf) > 1) view.board = new TaskBoard(tasks, verbose);
      },
      onTaskEvent: (id, event) => this.#streaming((each) => show(id, each), id)(event),
    };
    const result = await this.showBuild(
      await atris.build(subject, { ...options, ...watch }).finally(() => view.closeBoard()),
    );
    if (cancel.signal.aborted && process.exitCode) view.print('`atris build --resume` goes on with it.');
    return result;
  }

  protected async showBuild(result: BuildResult): Promise<BuildResult> {
    const { settingsPath } = await this.atris();
    if (result.tasks.length > 0) this.log(renderBuild(result.tasks, { paint: this.paint, settingsPath }));
    process.exitCode = exitCodeOfBuild(result);
    return result;
  }

  /** With `--output-format stream-json`, each event goes to stdout too. */
  #streaming(listener: Listener, task?: string): Listener {
    if (outputFormatOf(this.argv) !== 'stream-json') return listener;
    return (event) => printJsonLine({ ...event, task }) ?? listener(event);
  }
}

export function buildFailure(error: AtrisError): object {
  return { tasks: [], ...errorDocument(error) };
}

export function turnFailure(error: AtrisError): object {
  return { id: null, kind: null, tier: null, stages: [], ...errorDocument(error) };
}

export function askFailure(error: AtrisError): object {
  const { code } = error;
  const status = code === 'no-engine' ? 'unavailable' : code === 'cancelled' ? code : 'failed';
  const unknown = { id: null, engine: null, lane: null, sessionId: null, usage: null, elapsedMs: null, dir: null };
  return { status, ...unknown, model: { asked: null, used: null }, text: '', attempts: [], ...errorDocument(error) };
}

export function fanFailure(error: AtrisError): object {
  return { id: null, dir: null, slots: [], ...errorDocument(error) };
}
