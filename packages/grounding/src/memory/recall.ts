import type { Memories } from '@atris/store';
import { termsOf } from '../text/terms.ts';
import { asOfNow, type Memory } from './memory.ts';

const QUERY_CHARACTERS = 20_000;
const MOST_TERMS = 200;
const SHORT_QUERY_TERMS = 12;
const CANDIDATES_PER_PLACE = 10;

/** Nearly any request has some of these, so sharing them says nothing. */
const EVERYDAY_TERMS = new Set(
  termsOf(`add after all always any before change code create each every file fix get implement like make must need never
  new now one only out please project remove repo set sure thing try up update use used using want way work`),
);

/** Every rule, strongest first. Then up to `limit` facts and observations that bear on the query, best first. */
export function recall(memories: Memories, query: string, limit = 8): Memory[] {
  const terms = [...new Set(termsOf(query.slice(0, QUERY_CHARACTERS).normalize()))]
    .filter((term) => !EVERYDAY_TERMS.has(term))
    .slice(0, MOST_TERMS);
  // A long request shares one word with almost anything.
  const needed = terms.length > SHORT_QUERY_TERMS ? 2 : 1;

  const candidates: { memory: Memory; score: number }[] = [];
  for (const { match, ...record } of memories.search(terms)) {
    if (candidates.length >= limit * CANDIDATES_PER_PLACE) break;
    const memory = asOfNow(record);
    if (memory.faded) continue;
    const own = new Set(termsOf(memory.text));
    const shared = terms.filter((term) => own.has(term)).length;
    if (shared >= needed) candidates.push({ memory, score: match * shared * memory.confidence });
  }
  const best = candidates.sort((a, b) => b.score - a.score).slice(0, limit);
  return [...memories.rules().map(asOfNow), ...best.map(({ memory }) => memory)];
}
