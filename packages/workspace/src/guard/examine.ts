import { editsOf } from '../change.ts';
import type { Examination, Subject } from './types.ts';

const TEST = /(?:^|\/)(?:tests?|__tests__)\/|[._](?:test|spec)\.\w+$|(?:^|\/)test_[^/]*\.py$/;

export async function examineChange({ files }: Subject): Promise<Examination> {
  const tests = files.filter(({ path }) => TEST.test(path));
  const altered = tests.filter(({ before, after }) => before && before.id !== after?.id);
  return {
    altered: altered.map(({ path }) => path),
    restore: altered.map(({ rawPath, before }) => ({ rawPath, to: before })),
    newTests: tests.length < files.length ? editsOf(tests.filter(({ after }) => after)) : [],
  };
}
