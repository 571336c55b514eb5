import * as team from '@atris/team';

/** The project's one autopilot, whichever atris process runs it. */
export class Autopilot {
  readonly #host: () => Promise<team.TeamHost>;

  constructor(host: () => Promise<team.TeamHost>) {
    this.#host = host;
  }

  async run(options: team.AutopilotOptions = {}): Promise<team.AutopilotRun> {
    return team.runAutopilot(await this.#host(), options);
  }

  /** The run that is under way, or else the latest. */
  async status(): Promise<team.AutopilotRun | null> {
    return team.autopilotStatus((await this.#host()).project);
  }

  /** `null` if none was under way. */
  async stop(): Promise<team.AutopilotRun | null> {
    return team.stopAutopilot((await this.#host()).project);
  }
}
