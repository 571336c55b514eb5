import type { AtrisError } from '@atris/core';
import type { Atris } from '@atris/sdk';
import { LiveView, type LiveViewOptions, painter } from '@atris/tui';
import { Command } from '@oclif/core';
import { errorDocument, reportError, unknownFlag } from './errors.ts';
import { HOST_DIR } from './host.ts';
import { outputFormatOf, printJson, printJsonLine } from './output.ts';

const STOP_SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;
const CANCELLED_EXIT_CODE = 130;

/** A command parses, calls one function and renders. What `run` returns is its `--json` output. */
export abstract class BaseCommand extends Command {
  static override enableJsonFlag = true;

  protected readonly paint = painter(process.stdout);
  #atris: Atris | undefined;
  #view: LiveView | undefined;

  /** Loaded on demand, so that help and usage errors do not wait for it. */
  protected async atris(cwd?: string): Promise<Atris> {
    if (this.#atris) return this.#atris;
    const { createAtris } = await import('@atris/sdk');
    // Runs belong to the machine, so a project's broken settings must not keep anyone from cancelling one.
    this.#atris = createAtris({
      hostDir: HOST_DIR,
      from: process.cwd(),
      cwd: /^(?:runs|warm)/.test(this.id ?? '') ? '/' : cwd,
    });
    for (const warning of this.#atris.warnings) this.progress().print(painter(process.stderr)('yellow', warning));
    return this.#atris;
  }

  protected progress(options: LiveViewOptions = { streamAnswer: false }): LiveView {
    this.#view?.close();
    this.#view = new LiveView(options);
    return this.#view;
  }

  /** From here on, Ctrl-C cancels the work and lets it be recorded. A second one exits at once. */
  protected cancellation({ whenUnread = false } = {}): AbortController {
    const controller = new AbortController();
    // An answer that nobody reads any more is not worth paying for.
    if (whenUnread) process.stdout.once('error', () => controller.abort());
    // A closing terminal sends several hang-ups, which are not a person who insists.
    const stop = (signal: NodeJS.Signals): void => {
      if (controller.signal.aborted && signal === 'SIGINT') process.exit(CANCELLED_EXIT_CODE);
      controller.abort();
    };
    for (const signal of STOP_SIGNALS) process.on(signal, stop);
    return controller;
  }

  protected failureDocument(error: AtrisError): object {
    return errorDocument(error);
  }

  override log(text: string): void {
    this.#view?.clear();
    if (!this.jsonEnabled()) process.stdout.write(`${text}\n`);
  }

  override jsonEnabled(): boolean {
    return super.jsonEnabled() || Boolean(outputFormatOf(this.argv)?.endsWith('json'));
  }

  protected override logJson(value: unknown): void {
    if (outputFormatOf(this.argv) === 'stream-json') void printJsonLine({ type: 'result', ...(value as object) });
    else printJson(value);
  }

  protected override async catch(thrown: unknown): Promise<void> {
    this.#view?.clear();
    const error = unknownFlag(thrown, [...Object.keys(this.ctor.flags ?? {}), 'json', 'help']) ?? thrown;
    const refusal = reportError(error);
    if (this.jsonEnabled()) this.logJson(this.failureDocument(refusal));
    this.parsed = true;
  }

  protected override async finally(): Promise<void> {
    this.#view?.close();
    this.#atris?.close();
  }
}
