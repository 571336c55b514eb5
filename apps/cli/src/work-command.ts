import type { AtrisError } from '@atris/core';
import type { Answer, AskOptions, BuildOptions, BuildResult, BuildSubject } from '@atris/sdk';
import { offerEverydayCommands, painter, renderBuild, renderRunEnd, TaskBoard } from '@atris/tui';
import { BaseCommand } from './base-command.ts';
import { errorDocument } from './errors.ts';
import { exitCodeOfBuild, exitCodeOfRun } from './exit-codes.ts';

/** Asking and building, which several spellings share. */
export abstract class WorkCommand extends BaseCommand {
  protected async ask(prompt: string, options: AskOptions): Promise<Answer> {
    const atris = await this.atris();
    const view = this.progress({ streamAnswer: !this.jsonEnabled() });
    const cancel = this.cancellation();
    // An answer that nobody reads any more is not worth paying for.
    process.stdout.once('error', () => cancel.abort());
    const answer = await atris.ask(prompt, { ...options, signal: cancel.signal, onEvent: view.onEvent });
    view.print(renderRunEnd(answer, painter(process.stderr)));
    process.exitCode = exitCodeOfRun(answer);
    return answer;
  }

  protected async build(subject: BuildSubject, options: BuildOptions): Promise<BuildResult> {
    const atris = await this.atris();
    const view = this.progress();
    const cancel = this.cancellation();
    let board: TaskBoard | undefined;
    const watch: BuildOptions = {
      signal: cancel.signal,
      onEvent: (event) => (board && event.type === 'notice' ? board.notice(event.message) : view.onEvent(event)),
      onTasks(tasks) {
        if (tasks.length > 1 || Number(options.bestOf) > 1) board = new TaskBoard(tasks);
      },
      onTaskEvent: (id, event) => (board ? board.onTaskEvent(id, event) : view.onEvent(event)),
      offerEveryday(commands) {
        board?.close();
        return offerEverydayCommands(commands, view, cancel).finally(() => board?.resume());
      },
    };
    const result = await this.showBuild(
      await atris.build(subject, { ...options, ...watch }).finally(() => board?.close()),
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
}

export function buildFailure(error: AtrisError): object {
  return { tasks: [], ...errorDocument(error) };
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
