import { AtrisError, type Listener } from '@atris/core';
import type { TurnRecord } from '@atris/store';
import {
  CheckoutSnapshot,
  editCheckout,
  listPaths,
  measuredAmong,
  pathsBetween,
  type Repository,
  readChange,
  readPatch,
  standInRepository,
} from '@atris/workspace';
import type { TurnContext } from '../context.ts';
import { asOnlyWriter } from './writer.ts';

export interface UndoOptions {
  /** Also puts back files that have changed again since, and what came after a turn that was killed. */
  force?: boolean;
  signal?: AbortSignal;
  onEvent?: Listener;
}

export interface UndoResult {
  id: string;
  prompt: string;
  restored: string[];
  /** The git tree that holds the files as they were before the undo. */
  replaced: string;
}

/** Puts the files that a turn changed back as they were before it, uncommitted work included. */
export function undoTurn(context: TurnContext, pick: () => TurnRecord, options: UndoOptions = {}): Promise<UndoResult> {
  return asOnlyWriter(context, options, async () => {
    const record = pick();
    const { id, prompt, snapshot, status } = record;
    if (record.root !== context.root)
      throw new AtrisError('usage', `Turn ${id} was taken in ${record.root}; undo it there.`);
    if (!snapshot || snapshot.before === snapshot.after)
      throw new AtrisError(
        'usage',
        record.task
          ? `Turn ${id} is the build of ${record.task}; \`git revert\` takes a landing back.`
          : `Turn ${id} changed no file.`,
      );
    if (snapshot.isUndone) throw new AtrisError('usage', `Turn ${id} is already undone.`);
    const repository = await repositoryOf(context, record);

    const { before: to, vanished } = snapshot;
    const after = status === 'interrupted' ? null : snapshot.after;
    const files = after ? await readChange(repository, to, after) : [];
    const present = await CheckoutSnapshot.take(repository, {
      home: context.store.home,
      including: files.map(({ rawPath }) => rawPath),
    });
    present.dispose();
    const now = present.start.tree;
    // A file that was ignored then, and is not now, would pass for one that the turn added.
    const changed = after
      ? files.map(({ path }) => path)
      : await measuredAmong(repository, snapshot, await pathsBetween(repository, to, now));
    const added = files.flatMap(({ path, before }) => (before ? [] : path));
    if (vanished.length > 0 && added.length > 0 && !options.force)
      throw new AtrisError(
        'failed',
        `Nothing was undone: ${listPaths(vanished)} went during the turn, and may be what is now ${listPaths(added)}. Move back what is yours, then use --force.`,
      );
    if (!after && !options.force && changed.length > 0)
      throw new AtrisError(
        'usage',
        `Turn ${id} was cut off, so its changes cannot be told from later ones. --force puts back all that has changed since it began: ${listPaths(changed)}.`,
      );
    const paths = new Set(changed);
    const from = options.force ? now : (after ?? now);
    const { changed: restored, obstacles } = await editCheckout(repository, {
      from,
      to,
      now,
      particulars: snapshot,
      only: (path) => paths.has(path),
    });
    if (obstacles.length > 0)
      throw new AtrisError(
        'failed',
        `Nothing was undone, since ${listPaths(obstacles)} changed after turn ${id}. ${options.force ? 'Move that aside first.' : '--force gives up those later changes too.'}`,
      );
    context.store.turns.save({ ...record, snapshot: { ...snapshot, isUndone: true } });
    return { id, prompt, restored, replaced: now };
  });
}

/** What a turn changed, as a unified diff. */
export async function diffOfTurn(context: TurnContext, record: TurnRecord): Promise<string> {
  const { before, after } = record.snapshot ?? {};
  if (!before || !after || before === after) return '';
  return readPatch(await repositoryOf(context, record), before, after);
}

/** The one that holds the turn's snapshot. That of a turn from before `git init` is in the folder's stand-in. */
async function repositoryOf(
  { repository, root, store, env }: TurnContext,
  { id, snapshot }: TurnRecord,
): Promise<Repository> {
  const trees = [snapshot?.before ?? [], snapshot?.after ?? []].flat();
  const holdsTrees = async ({ git }: Repository): Promise<boolean> =>
    (await git.attempt(['rev-list', '--quiet', '--objects', ...trees])).ok;
  if (repository && (await holdsTrees(repository))) return repository;
  const standIn = await standInRepository(root, store.home, env).catch((error) => {
    // A repository may well be too large to have had one.
    if (!repository) throw error;
  });
  if (standIn && (await holdsTrees(standIn))) return standIn;
  throw new AtrisError('failed', `The snapshot of turn ${id} is gone: git removes such objects after about two weeks.`);
}
