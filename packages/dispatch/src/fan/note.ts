import { createReadStream, lstatSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import type { RunFolder, SlotFile } from './run-folder.ts';

// Controls could drive the terminal of whoever prints the note. A lone CR also ends a line for Markdown.
export const CONTROL_CHARACTERS = /[^\P{Cc}\n\t]/gu;

/** JSON is valid YAML, so no value can end the front matter or add a key. */
export function frontMatter(fields: Record<string, unknown>): string {
  const isPlain = (text: string): boolean =>
    /^[a-z][\w./,-]*$|^\d+T\d+Z-\w+$/i.test(text) && !/^(?:true|false|null|yes|no|on|off|y|n)$/i.test(text);
  const write = (value: unknown): string => {
    if (Array.isArray(value))
      return `[${value.map((item) => (String(item).includes(',') ? JSON.stringify(item) : write(item))).join(', ')}]`;
    return typeof value === 'string' && isPlain(value) ? value : JSON.stringify(value).replace(CONTROL_CHARACTERS, '');
  };
  const lines = Object.entries(fields).flatMap(([key, value]) =>
    value === undefined ? [] : `${key}: ${write(value)}`,
  );
  return `---\n${lines.join('\n')}\n---\n`;
}

/** A run as one Markdown note, piece by piece, since an answer may be of any size. */
export async function* noteOf(folder: RunFolder): AsyncGenerator<string> {
  const { run_id, providers, status, started_at } = folder.run;
  const slots = slotsOf(folder);
  const sessions = slots.flatMap(({ slot, meta }) => (meta?.session_id ? [[slot, meta.session_id]] : []));
  yield frontMatter({
    type: 'note',
    tags: ['engine/run', 'meta-cli'],
    engine: 'multi',
    run_id,
    providers,
    status,
    ts: new Date().toISOString(),
    started_at,
    cwd: slots.find(({ meta }) => meta?.session_id)?.meta?.cwd,
    session_id: sessions[0]?.[1],
    session_ids: sessions.length > 0 ? Object.fromEntries(sessions) : undefined,
  });

  yield `\n# Run ${run_id}\n\n## Sessions\n\n| Slot | Status | Lane | Model | Seconds | Session | Branch |\n| --- | --- | --- | --- | --- | --- | --- |\n`;
  for (const { slot, meta } of slots) {
    const seconds = typeof meta?.duration_ms === 'number' ? (meta.duration_ms / 1000).toFixed(1) : '';
    const cells = [
      slot,
      meta?.dry_run ? 'dry run' : (meta?.status ?? status),
      meta?.engine,
      meta?.model,
      seconds,
      meta?.session_id,
      meta?.branch,
    ];
    yield `| ${cells.map((cell) => String(cell ?? '').replace(/[\p{Cc}|<>`]/gu, ' ')).join(' | ')} |\n`;
  }
  yield '\n## Prompt\n';
  yield* fenced(join(folder.dir, 'prompt.txt'));
  yield '\n## Answers\n';
  for (const { slot, meta } of slots) {
    yield `\n### ${slot} (${typeof meta?.exit_code === 'number' ? `exit ${meta.exit_code}` : 'unfinished'})\n`;
    yield* fenced(join(folder.dir, slot, 'stdout.txt'));
    yield* fenced(join(folder.dir, slot, 'stderr.txt'), 'stderr:');
  }
}

export function slotsOf(folder: RunFolder): { slot: string; meta: SlotFile | undefined }[] {
  const order = folder.run.slots ?? [];
  return readdirSync(folder.dir, { withFileTypes: true })
    .filter((entry) => entry.isDirectory() && /^[\w@.-]+$/.test(entry.name))
    .map(({ name }) => ({ slot: name, meta: folder.readSlot(name) }))
    .sort((a, b) => order.indexOf(a.slot) - order.indexOf(b.slot));
}

/** In a fence that is longer than any run of backticks inside. An empty file, or a link, gives nothing. */
async function* fenced(path: string, label?: string): AsyncGenerator<string> {
  const stats = lstatSync(path, { throwIfNoEntry: false });
  if (!stats?.isFile() || stats.size === 0) return;
  // Both passes read the same bytes, even of a slot that is still writing.
  const pieces = async function* (): AsyncGenerator<string> {
    for await (const text of createReadStream(path, { encoding: 'utf8', end: stats.size - 1 }))
      yield text.replace(CONTROL_CHARACTERS, '');
  };
  let [longest, trailing, last] = [2, 0, ''];
  for await (const text of pieces()) {
    const carried = trailing;
    if (text) [trailing, last] = [0, text.slice(-1)];
    for (const { 0: ticks, index } of text.matchAll(/`+/g)) {
      const length = ticks.length + (index === 0 ? carried : 0);
      longest = Math.max(longest, length);
      if (index + ticks.length === text.length) trailing = length;
    }
  }
  const fence = '`'.repeat(longest + 1);
  yield `\n${label ? `${label}\n\n` : ''}${fence}text\n`;
  yield* pieces();
  yield `${last === '\n' ? '' : '\n'}${fence}\n`;
}
