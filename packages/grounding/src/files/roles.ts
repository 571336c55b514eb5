export type Role = 'source' | 'test' | 'other';

const TEST =
  /(?:^|\/)(?:tests|__tests__|specs?|testdata|fixtures|e2e)\/|^(?:(?:apps|packages|plugins|crates)\/[^/]+\/)?(?:src\/)?test\/|(?:^|\/)(?:test_[^/]*|conftest\.py)$|[._](?:test|spec)\.\w+$|[a-z]Tests?\.\w+$/;
const ASIDE = /(?:^|\/)(?:docs?|examples?|_?vendor|third_party|locales?)\//;
const PROSE_OR_DATA = /\.(?:mdx?|rst|txt|adoc|pot?|csv|tsv|jsonl?|xml|html?|log|dat|snap|pyi|d\.ts)$|(?:^|\/)[^./]+$/i;

export function roleOf(path: string): Role {
  if (TEST.test(path)) return 'test';
  return ASIDE.test(path) || PROSE_OR_DATA.test(path) ? 'other' : 'source';
}
