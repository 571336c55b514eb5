import type { Mission, MissionStatus } from '@atris/store';
import * as team from '@atris/team';

/** Goals with an owner, a check and a stop condition. */
export class Missions {
  readonly #host: () => Promise<team.TeamHost>;

  constructor(host: () => Promise<team.TeamHost>) {
    this.#host = host;
  }

  async start(mission: team.NewMission): Promise<Mission> {
    return team.startMission(await this.#host(), mission);
  }

  async list(status?: MissionStatus | 'active'): Promise<Mission[]> {
    return team.listMissions((await this.#host()).project, status);
  }

  async find(id: string): Promise<Mission> {
    return team.findMission((await this.#host()).project, id);
  }

  async currentOf(member: string): Promise<Mission> {
    const { project, members } = await this.#host();
    return team.currentMission(project, members.find(member).name);
  }

  async tick(id: string, options: team.TickOptions = {}): Promise<Mission> {
    return team.tickMission(await this.#host(), id, options);
  }

  async run(id: string, options: team.MissionRunOptions = {}): Promise<team.MissionRun> {
    return team.runMission(await this.#host(), id, options);
  }

  /** The mission stays active unless its check passes. */
  async complete(id: string, options: team.CompleteOptions = {}): Promise<Mission> {
    return team.completeMission(await this.#host(), id, options);
  }

  async stop(id: string, reason?: string): Promise<Mission> {
    return team.stopMission((await this.#host()).project, id, reason);
  }
}
