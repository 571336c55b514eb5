import { AtrisError } from '@atris/core';
import { Args, Flags } from '@oclif/core';
import { BaseCommand } from '../base-command.ts';
import { exitCodeOfRun } from '../exit-codes.ts';
import { workerFlags } from '../flags.ts';
import { readPrompt } from '../prompt-input.ts';

const ENGINE = 'fast';
const MODEL = 'atris:fast';

interface ChatResult {
  ok: boolean;
  model: string;
  output: string;
  durationMs: number;
  error?: string;
}

export default class Chat extends BaseCommand {
  static override summary = 'Ask the fast engine, and print one JSON object. Needs `atris init`.';
  static override examples = ['<%= config.bin %> chat --print "where is the parser?"'];
  static override strict = false;
  static override args = {
    prompt: Args.string({ description: 'The question, or - to read it from stdin.', ignoreStdin: true }),
  };
  static override flags = {
    print: Flags.boolean({ char: 'p', summary: 'Answer once and exit.' }),
    model: workerFlags.model,
    timeout: workerFlags.timeout,
  };

  override jsonEnabled = (): boolean => true;

  protected override failureDocument({ message }: AtrisError): ChatResult {
    return { ok: false, model: MODEL, output: '', durationMs: 0, error: message };
  }

  async run(): Promise<ChatResult> {
    const { argv, flags } = await this.parse(Chat);
    if (!flags.print) throw new AtrisError('usage', 'chat answers one question at a time; add --print.');
    const atris = await this.atris();
    if (!atris.isWorkspace) throw new AtrisError('failed', 'This is no atris workspace. Run atris init.');
    const prompt = await readPrompt(argv);
    const watch = { signal: this.cancellation().signal, onEvent: this.progress().onEvent };
    const answer = await atris.ask(prompt, { ...flags, ...watch, engine: ENGINE });
    const { id, status, text, message, elapsedMs, missingCitations } = answer;
    process.exitCode = exitCodeOfRun(answer);
    const facts = { model: MODEL, durationMs: elapsedMs ?? 0, id };
    if (status !== 'ok') return { ok: false, ...facts, output: '', error: message ?? status };
    return { ok: true, ...facts, output: text, ...(missingCitations.length > 0 && { missingCitations }) };
  }
}
