import { isUtf8 } from 'node:buffer';
import { lstatSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { replaceFile, type Task } from '@atris/store';
import type { Project } from './context.ts';
import { headline } from './task-spec.ts';
import { hasLanded, isPullRequest } from './task-verbs/outcomes.ts';

export const TODO_PATH = 'atris/TODO.md';

export const START = '<!-- atris renders the tasks below; change them with `atris task`. -->';
export const END = '<!-- end of the rendered tasks -->';
const EMPTY = 'No tasks yet. Add one with `atris task add "<title>"`.';
const SECTIONS = ['In progress', 'Held', 'Pull requests', 'In review', 'Failed', 'Open', 'Landed', 'Done'] as const;

const RENDER_DELAY_MS = 500;
const pendingRenders = new WeakMap<object, NodeJS.Timeout>();

/** Captures the start of the task's id. */
export const RENDERED_TASK = /^- \[[ x]\] \*\*([A-Z]{3})-\d+\*\* /i;

/** Brings `atris/TODO.md` up to date. Only with `create` does it touch a file that it has not rendered before. */
export function renderTodo(project: Pick<Project, 'root' | 'tasks'>, { create = false } = {}): void {
  clearTimeout(pendingRenders.get(project));
  pendingRenders.delete(project);
  try {
    writeTodo(project, create);
  } catch (error) {
    // It is only a view, so it must not fail the work that it shows. `atris task render` says what is wrong.
    if (create) throw error;
  }
}

function writeTodo({ root, tasks }: Pick<Project, 'root' | 'tasks'>, create: boolean): void {
  const path = join(root, TODO_PATH);
  // A cloned repository could make either a link to a file of the user's.
  if (!lstatSync(dirname(path), { throwIfNoEntry: false })?.isDirectory()) return;
  const stats = lstatSync(path, { throwIfNoEntry: false });
  if (stats && !stats.isFile()) return;
  const bytes = stats ? readFileSync(path) : Buffer.alloc(0);
  // Read as Latin-1, a person's lines in any other encoding are written back byte for byte.
  const encoding = isUtf8(bytes) ? 'utf8' : 'latin1';
  const before = bytes.toString(encoding);
  if (!create && !before.includes(START)) return;
  const after = withTasks(before || '# Tasks\n', tasks.list(), encoding);
  if (after !== before) replaceFile(path, Buffer.from(after, encoding), stats ? stats.mode : 0o666);
}

/** For a build, whose tasks change often. It ends with `renderTodo`. */
export function renderTodoSoon(project: Pick<Project, 'root' | 'tasks'>): void {
  const render = (): void => renderTodo(project);
  if (!pendingRenders.has(project)) pendingRenders.set(project, setTimeout(render, RENDER_DELAY_MS).unref());
}

export function isRenderedTodo(path: string): boolean {
  const isPlain =
    lstatSync(dirname(path), { throwIfNoEntry: false })?.isDirectory() &&
    lstatSync(path, { throwIfNoEntry: false })?.isFile();
  return Boolean(isPlain) && readFileSync(path, 'utf8').includes(START);
}

/** What a person wrote in the file stays. If it was among the rendered lines, it moves below them. */
export function withTasks(document: string, tasks: readonly Task[], encoding: BufferEncoding = 'utf8'): string {
  const newline = document.includes('\r\n') ? '\r\n' : '\n';
  const lines = document.replace(/\r?\n$/, '').split(/\r?\n/);
  const start = lines.findIndex((line) => line.includes(START));
  const end = lines.findIndex((line, index) => index > start && line.includes(END));
  const above = start === -1 ? [...lines, ''] : lines.slice(0, start);
  const inside = start === -1 ? [] : lines.slice(start + 1, end === -1 ? undefined : end);
  const below = start === -1 || end === -1 ? [] : lines.slice(end + 1);
  const handWritten = inside.filter((line) => !isRendered(line));
  const rendered = taskLines(tasks).map((line) => Buffer.from(line).toString(encoding));
  return [...above, START, '', ...rendered, END, ...handWritten, ...below, ''].join(newline);
}

function taskLines(tasks: readonly Task[]): string[] {
  if (tasks.length === 0) return [EMPTY, ''];
  return SECTIONS.flatMap((heading) => {
    const box = heading === 'Landed' || heading === 'Done' ? 'x' : ' ';
    const items = tasks
      .filter((task) => sectionOf(task) === heading)
      .map(({ id, title }) => `- [${box}] **${id}** ${escapeMarkdown(headline(title, 120))}`);
    return items.length > 0 ? [`## ${heading}`, '', ...items, ''] : [];
  });
}

function sectionOf(task: Task): (typeof SECTIONS)[number] {
  if (task.status !== 'review')
    return ({ claimed: 'In progress', failed: 'Failed', open: 'Open', done: 'Done' } as const)[task.status];
  if (hasLanded(task)) return 'Landed';
  if (isPullRequest(task)) return 'Pull requests';
  return task.build?.outcome === 'held' ? 'Held' : 'In review';
}

function isRendered(line: string): boolean {
  const isHeading = SECTIONS.some((heading) => line === `## ${heading}`);
  return !line.trim() || line === EMPTY || isHeading || RENDERED_TASK.test(line);
}

function escapeMarkdown(text: string): string {
  return text.replace(/[\\`*_[\]<>&]/g, '\\$&');
}
