import RunsShow from './show.ts';

export default class RunsWatch extends RunsShow {
  static override hiddenAliases = ['engine:watch'];
  static override summary = "Follow a run's log until it ends.";

  protected override readonly follow = true;
}
