import FleetLogs from './logs.ts';

export default class FleetWatch extends FleetLogs {
  static override summary = 'Follow a task until it ends. Ctrl-C stops the watching, and not the task.';
  static override hiddenAliases = ['fleet:attach'];

  protected override readonly follow = true;
}
