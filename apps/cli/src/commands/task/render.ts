import { BaseCommand } from '../../base-command.ts';

export default class TaskRender extends BaseCommand {
  static override summary = 'Write the tasks to atris/TODO.md.';

  async run(): Promise<{ path: string }> {
    await this.parse(TaskRender);
    const path = await (await this.atris()).tasks.render();
    this.log(`Rendered ${this.paint('bold', path)}.`);
    return { path };
  }
}
