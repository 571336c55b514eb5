import { posix } from 'node:path';
import { AtrisError } from '@atris/core';
import type { Secrets } from '@atris/store';
import type { Place } from './files/listing.ts';
import { roleOf } from './files/roles.ts';
import { indexPath } from './indexing/open.ts';
import { readFreshIndex } from './indexing/shared-index.ts';
import type { Definition } from './parse/outline.ts';
import { moduleOf } from './rank/modules.ts';
import { pathMatcher } from './rank/path-signals.ts';
import { parseQuery, type Query } from './rank/query.ts';
import { rank } from './rank/rank.ts';
import { bestDefinitions } from './rank/symbols.ts';

const DEFAULT_LIMIT = 10;
// Of a time budget, this is kept for saving the last files and for ranking.
const RESERVED_SHARE = 0.25;

export interface GroundContext extends Place {
  /** Masked before anything is stored. */
  secrets: Secrets;
  /** The checkout whose index to use, when `root` is a copy of it that git does not know as its worktree. */
  copyOf?: string;
}

export interface GroundOptions {
  /** The most files to return; 10 unless given. */
  limit?: number;
  /** Returns only files below this folder, given from the project's root. */
  within?: string;
  /** Stops indexing in time to answer within this, from what is indexed so far. The next call goes on from there. */
  budgetMs?: number;
  signal?: AbortSignal;
}

export interface GroundedFile {
  /** From the project's root. */
  path: string;
  /** The names of `definitions`. */
  symbols: string[];
  /** Those that match best, best first. */
  definitions: Definition[];
  /** Comparable within one result only. */
  score: number;
  /** The query names the file or one of its definitions, or matches it clearly by rare terms. */
  isStrong: boolean;
}

export interface Grounding {
  /** Best first. */
  files: GroundedFile[];
  /** How many files were searched, how many were analysed during this call, and how many the budget left out. */
  index: { files: number; added: number; pending: number };
}

/** Ranks the files of a project, as they are on disk now, by how likely `text` is to be about them. */
export async function ground(context: GroundContext, text: string, options: GroundOptions = {}): Promise<Grounding> {
  const { limit = DEFAULT_LIMIT, within = '', budgetMs = Infinity, signal } = options;
  if (!Number.isInteger(limit) || limit < 1)
    throw new AtrisError('usage', `The limit is a whole number from 1; got ${limit}.`);
  if (!(budgetMs >= 0)) throw new AtrisError('usage', `The time budget is 0 or more milliseconds; got ${budgetMs}.`);
  const deadline = performance.now() + budgetMs * (1 - RESERVED_SHARE);
  const query = parseQuery(text);

  const { home, root, copyOf = root } = context;
  return readFreshIndex(indexPath(home, copyOf), context, {
    deadline,
    urgency: urgencyFor(query),
    signal,
    read(index, { files, added, pending }) {
      const folder = posix.join('/', within, '/').slice(1);
      const searched = files.filter(({ path }) => path.startsWith(folder));
      const best = rank(index, searched, query, limit);
      return {
        files: best.map(({ path, definitions: all, sections, score, isStrong }) => {
          const definitions = bestDefinitions(all, sections, query);
          const symbols = [...new Set(definitions.map(({ name }) => name))];
          return { path, symbols, definitions, score: Number(score.toFixed(3)), isStrong };
        }),
        index: { files: searched.length, added, pending },
      };
    },
  });
}

/** Should time run out, it has gone to source files whose paths resemble the query. */
function urgencyFor(query: Query): (path: string) => number {
  const matchesIn = pathMatcher(query);
  return (path) => {
    const likeness = matchesIn(moduleOf(path)).reduce((sum, { term }) => sum + (query.terms.get(term) ?? 0), 1);
    return roleOf(path) === 'source' ? likeness : likeness / 10;
  };
}
