import type { JobKind } from '@atris/core';

export const KINDS: readonly JobKind[] = ['search', 'build', 'review'];

const KIND_WORDS: Record<JobKind, RegExp> = {
  search: /^(?:search(?:es)?|navigator)$/,
  build: /^(?:builds?|builder|executor)$/,
  review: /^(?:reviews?|reviewer|validator)$/,
};

export function kindOfWord(word: string): JobKind | undefined {
  return KINDS.find((kind) => KIND_WORDS[kind].test(word));
}

/** The one spelling of a job: lower case, with spaces for hyphens, and a kind's own name for its aliases. */
export function jobName(written: string): string {
  const name = (written.toLowerCase().match(/[\p{L}\p{N}][\p{L}\p{N}+#]*/gu) ?? []).join(' ');
  return kindOfWord(name) ?? name;
}

/** The kind that a job's name gives away, if it has exactly one kind word. */
export function kindInName(name: string): JobKind | undefined {
  const [kind, another] = new Set(name.split(' ').flatMap((word) => kindOfWord(word) ?? []));
  return another ? undefined : kind;
}
