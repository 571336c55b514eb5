import { closest, distance } from 'fastest-levenshtein';

/** " Did you mean x?" for the candidate that `typed` is most likely a slip for, or "" when none is close. */
export function didYouMean(
  typed: string,
  candidates: readonly string[],
  slips = Math.max(2, typed.length / 3),
): string {
  if (candidates.length === 0 || !typed.trim()) return '';
  const byLowerCase = new Map(candidates.map((candidate) => [candidate.toLowerCase(), candidate]));
  const word = typed.toLowerCase();
  const nearest = closest(word, [...byLowerCase.keys()]);
  return distance(word, nearest) <= slips ? ` Did you mean ${byLowerCase.get(nearest)}?` : '';
}
