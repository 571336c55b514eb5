import type { DemoResult } from '@atris/sdk';
import { renderDemoEnd, renderDemoEvent } from '@atris/tui';
import { Flags } from '@oclif/core';
import { BaseCommand } from '../base-command.ts';
import { exitCodeOfBuild } from '../exit-codes.ts';
import { HOST_DIR, invocation } from '../host.ts';

export default class Demo extends BaseCommand {
  static override summary = 'Watch a false claim get refused and a true fix land. Needs no account.';
  static override flags = {
    engine: Flags.string({
      char: 'e',
      helpValue: 'NAME',
      summary: 'Have a real engine make the fix, at its usual cost.',
    }),
  };

  async run(): Promise<DemoResult> {
    const { flags } = await this.parse(Demo);
    const { runDemo } = await import('@atris/sdk');
    const { settingsPath } = await this.atris();
    const result = await runDemo(
      { hostDir: HOST_DIR },
      {
        engine: flags.engine,
        signal: this.cancellation().signal,
        onEvent: this.progress().onEvent,
        onDemoEvent: (event) => this.log(renderDemoEvent(event, { paint: this.paint, settingsPath })),
      },
    );
    this.log(renderDemoEnd(result, invocation()));
    process.exitCode = result.ok ? 0 : exitCodeOfBuild({ tasks: result.tasks.slice(1) }) || 1;
    return result;
  }
}
