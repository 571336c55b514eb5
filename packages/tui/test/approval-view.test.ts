import { expect, test } from 'vitest';
import { describeApproval } from '../src/approval-view.ts';
import { painter } from '../src/text.ts';

test('a diff shows a carriage return only where it ends no line', () => {
  const edits = [{ path: 'dos', before: 'a\r\nb\r\n', after: 'x\ry\r\nb\r\n' }];
  expect(describeApproval({ engine: 'agent', actions: [], title: '', edits }, painter({}))).toBe(
    'agent wants to change dos\n@@ line 1 @@\n-a\n+x<U+000D>y\n b',
  );
});
