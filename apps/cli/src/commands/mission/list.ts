import MissionStatus from './status.ts';

/** With no argument of its own, so that a misspelt subcommand is not taken for a mission's id. */
export default class MissionList extends MissionStatus {
  static override summary = 'List the missions.';
  static override hiddenAliases = ['mission'];
  static override args = {} as typeof MissionStatus.args;
}
