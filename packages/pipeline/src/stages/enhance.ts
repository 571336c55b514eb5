import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { messageOf } from '@atris/core';
import type { GroundedFile } from '@atris/grounding';
import { bullets, joinParts, section } from '../prompt-parts.ts';
import type { Turn } from '../turn.ts';
import type { Evaluation } from './evaluate.ts';

const INDEX_PATIENCE_MS = 2000;
const MOST_FILES = 8;
const LEADING_FILES = 3;
export const CHARACTERS_PER_TOKEN = 4;

/** What a worker is told beside the prompt. */
export interface Briefing {
  /** The best matches that are more than the least bad ones. */
  strongPaths: string[];
  /** Leaves out the files that `dir`, a copy of the project, does not have. */
  pointers(dir: string): string;
}

export const NO_BRIEFING: Briefing = { strongPaths: [], pointers: () => '' };

interface Pointer {
  heading: string;
  text: string;
  path?: string;
}

/** Finds the files, symbols, memories and habits of the project that bear on the prompt. */
export function enhance(turn: Turn, evaluation: Evaluation): Promise<Briefing> {
  return turn.stage('enhance', async ({ stage }) => {
    const { context, settings } = turn.pipeline;
    const query = joinParts([turn.prompt, ...evaluation.contextQueries]);
    // Grounding is loaded on demand, so that other commands do not wait for it.
    const { recall } = await import('@atris/grounding/memory');
    const memories = recall(context.store.memories(context.key), query);
    const { files, companions, remark } = await search(turn, query);
    const found: Pointer[] = [
      ...(evaluation.refinedPrompt
        ? [{ heading: 'Another model reads the request as', text: evaluation.refinedPrompt }]
        : []),
      ...memories.map(({ text, class: kind }) => ({
        heading: kind === 'RULE' ? 'Remembered rules' : 'Remembered',
        text,
      })),
      ...files.map((file) => ({ heading: 'Files that may matter', text: describe(file), path: file.path })),
      ...companions,
    ];
    const kept = within(settings.contextTokens * CHARACTERS_PER_TOKEN, found);
    const named = kept.flatMap(({ path }) => path ?? []);
    const recalled = kept.filter(({ heading }) => heading.startsWith('Remembered')).length;
    const shown = `${named.slice(0, LEADING_FILES).join(', ')}${named.length > LEADING_FILES ? ` and ${named.length - LEADING_FILES} more` : ''}`;
    const memoryCount = recalled > 0 && `${recalled} ${recalled === 1 ? 'memory' : 'memories'}`;
    stage.detail = [shown, memoryCount, remark].filter(Boolean).join('; ') || 'nothing found';
    return {
      strongPaths: strongPathsOf(files),
      pointers: (dir) => render(kept.filter(({ path }) => !path || existsSync(join(dir, path)))),
    };
  });
}

/** A turn goes on without its index. */
async function search(
  turn: Turn,
  query: string,
): Promise<{ files: GroundedFile[]; companions: Pointer[]; remark?: string }> {
  const { context, signal } = turn.pipeline;
  const { root, repository, store, env, secrets } = context;
  try {
    const { ground, companionsOf } = await import('@atris/grounding');
    const options = { limit: MOST_FILES, budgetMs: INDEX_PATIENCE_MS, signal };
    const place = { root, home: store.home, env, secrets };
    const { files, index } = await ground(place, query, options);
    if (index.pending > 0) turn.pipeline.onTheSide((closing) => ground(place, query, { signal: closing }));
    const strong = strongPathsOf(files);
    const habits = repository && strong.length > 0 ? await companionsOf(repository, strong) : [];
    const companions = habits.map(({ path, changesWith }) => ({
      heading: 'Files that usually change with those',
      text: `${path}, with ${changesWith}`,
      path,
    }));
    return { files, companions, remark: index.pending > 0 ? `${index.pending} files are not indexed yet` : undefined };
  } catch (error) {
    signal?.throwIfAborted();
    return { files: [], companions: [], remark: `no search: ${messageOf(error)}` };
  }
}

function strongPathsOf(files: readonly GroundedFile[]): string[] {
  return files.slice(0, LEADING_FILES).flatMap(({ path, isStrong }) => (isStrong ? path : []));
}

function describe({ path, definitions }: GroundedFile): string {
  const names = definitions.map(({ name, line }) => `${name} (line ${line})`).join(', ');
  return names ? `${path}: ${names}` : path;
}

/** Each that still fits, in order. */
function within(characters: number, pointers: readonly Pointer[]): Pointer[] {
  const kept: Pointer[] = [];
  for (const pointer of pointers) if (render([...kept, pointer]).length <= characters) kept.push(pointer);
  return kept;
}

function render(pointers: readonly Pointer[]): string {
  const headings = [...new Set(pointers.map(({ heading }) => heading))];
  const lists = headings.map(
    (heading) => `${heading}:\n${bullets(pointers.filter((each) => each.heading === heading).map(({ text }) => text))}`,
  );
  return lists.length > 0
    ? section('Pointers', 'atris found these. Check what you rely on; the request itself decides.', ...lists)
    : '';
}
