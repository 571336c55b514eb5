import type { TurnReport } from '@atris/sdk';
import { renderTurn, renderTurnHeader, renderTurns } from '@atris/tui';
import { Args, Flags } from '@oclif/core';
import { BaseCommand } from '../base-command.ts';

export default class Replay extends BaseCommand {
  static override summary = 'Show a recorded turn or build again, without calling any engine.';
  static override args = {
    turn: Args.string({
      description: "A turn's id, a task's id, or a number: 1 is the latest.",
      default: '1',
      ignoreStdin: true,
    }),
  };
  static override flags = { list: Flags.boolean({ summary: "List this checkout's turns instead." }) };

  async run(): Promise<TurnReport | { turns: TurnReport[] }> {
    const { args, flags } = await this.parse(Replay);
    const { turns, settingsPath } = await this.atris();
    if (flags.list) {
      const listed = turns.list();
      this.log(renderTurns(listed, this.paint));
      return { turns: listed };
    }
    const turn = turns.find(args.turn);
    if (this.jsonEnabled()) return turn;
    this.log(renderTurnHeader(turn, this.paint));
    const view = this.progress({ streamAnswer: true, verbose: true, isReplay: true });
    for await (const event of turns.events(turn)) await view.onEvent(event);
    this.log(renderTurn({ ...turn, runs: [] }, { paint: this.paint, settingsPath }));
    return turn;
  }
}
