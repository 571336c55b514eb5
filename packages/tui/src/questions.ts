import { createInterface } from 'node:readline/promises';
import type { ApprovalRequest } from '@atris/core';
import { describeApproval } from './approval-view.ts';
import { dollars } from './figures.ts';
import type { LiveView } from './live-view.ts';
import { painter } from './text.ts';

export const canAsk = (): boolean => Boolean(process.stdin.isTTY && process.stderr.isTTY);

/** Questions for the person at the terminal, one at a time. */
export class Questions {
  readonly #view: LiveView;
  readonly #cancel: AbortController;
  #last: Promise<unknown> = Promise.resolve();

  constructor(view: LiveView, cancel: AbortController) {
    this.#view = view;
    this.#cancel = cancel;
  }

  /** With nobody there, it says how to accept later and returns `undefined`. */
  readonly offerEveryday = async (commands: readonly string[]): Promise<boolean | undefined> => {
    const offer = `The engine may run the check. It works better with this project's everyday commands too, with any arguments:\n  ${commands.join(', ')}`;
    if (canAsk()) return this.#confirm(offer, 'Allow them in this project from now on?');
    this.#view.clear();
    this.#view.print(`${offer}\nTo allow them in this project: atris trust --everyday`);
    return undefined;
  };

  readonly approve = (request: ApprovalRequest, withdrawn?: AbortSignal): Promise<boolean> =>
    this.#confirm(describeApproval(request, painter(process.stderr)), 'Allow it?', withdrawn);

  readonly askForBudget = ({ spent, more }: { spent: number; more: number }): Promise<boolean> =>
    this.#confirm(`The budget is used up: ${dollars(spent)} is spent.`, `Spend up to ${dollars(more)} more?`);

  #confirm(facts: string, question: string, withdrawn?: AbortSignal): Promise<boolean> {
    const signal = withdrawn ? AbortSignal.any([this.#cancel.signal, withdrawn]) : this.#cancel.signal;
    const asking = this.#last.then(() => this.#view.whilePaused(() => this.#ask(facts, question, signal)));
    this.#last = asking.catch(() => {});
    return asking;
  }

  async #ask(facts: string, question: string, signal: AbortSignal): Promise<boolean> {
    if (!canAsk() || signal.aborted) return false;
    process.stderr.write(`${facts}\n`);
    const terminal = createInterface({ input: process.stdin, output: process.stderr });
    // The question takes the terminal's keys, Ctrl-C and Ctrl-D among them.
    terminal.on('SIGINT', () => this.#cancel.abort());
    const closed = new Promise<string>((resolve) => terminal.once('close', () => resolve('')));
    try {
      const asked = terminal.question(`${question} [y/N] `, { signal });
      return /^\s*y(es)?\s*$/i.test(await Promise.race([asked, closed]));
    } finally {
      terminal.close();
    }
  }
}
