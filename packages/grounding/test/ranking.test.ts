import { expect, test } from 'vitest';
import { setUp } from './support.ts';

// In each, `entry` imports `helper`, which alone defines `settleInvoice`.
const LANGUAGES = {
  TypeScript: {
    entry: [
      'src/main.ts',
      "import { settleInvoice } from './pay/core.js';\nsettleInvoice(); settleInvoice(); // walrus",
    ],
    helper: ['src/pay/core.ts', 'interface Other {}\nexport const settleInvoice = (): void => {};'],
  },
  TSX: {
    entry: ['ui/page.tsx', "import { settleInvoice } from './pay';\nconst a = <b>{settleInvoice()} walrus</b>;"],
    helper: ['ui/pay/index.tsx', 'const b = <i />;\nexport function settleInvoice() { return <p />; }'],
  },
  JavaScript: {
    entry: ['main.cjs', "const pay = require('./lib/pay');\npay.settleInvoice(); // walrus"],
    helper: ['lib/pay.js', '// Payments\nexports.settleInvoice = function () {};'],
  },
  Python: {
    entry: ['shop/web/views.py', 'from ..pay import settleInvoice\nsettleInvoice()  # walrus'],
    helper: ['shop/pay.py', 'class Till:\n    def settleInvoice(self): pass'],
  },
  Go: {
    entry: ['main.go', 'package main\nimport "example.com/shop/pay"\nfunc main() { pay.settleInvoice() } // walrus'],
    helper: ['pay/core.go', 'package pay\nfunc (t *Till) settleInvoice() {}'],
  },
  Rust: {
    entry: ['src/main.rs', 'use crate::pay::settleInvoice;\nfn main() { settleInvoice(); } // walrus'],
    helper: ['src/pay.rs', 'struct Till;\nimpl Till { pub fn settleInvoice() {} }'],
  },
  Java: {
    entry: ['src/app/Main.java', 'import shop.Till;\nclass Main { void go() { till.settleInvoice(); } } // walrus'],
    helper: ['src/shop/Till.java', 'class Till {\n  void settleInvoice() {}\n}'],
  },
};

test.each(Object.entries(LANGUAGES))('%s: definitions lead, and imports are followed', async (_, { entry, helper }) => {
  const { search, paths } = setUp(Object.fromEntries([entry, helper, ['notes.txt', 'Nothing here.']]));
  const { files } = await search('settle_invoice');
  expect(files.map(({ path }) => path)).toEqual([helper[0], entry[0]]);
  expect(files[0].definitions[0]).toEqual({ name: 'settleInvoice', kind: 'function', line: 2 });
  expect(await paths('walrus')).toEqual([entry[0], helper[0]]);
});

test('a call counts for more than the same word in a comment', async () => {
  const { paths } = setUp({ 'a.py': '# drain()', 'b.py': 'drain()', 'c.py': 'def drain(): pass' });
  expect(await paths('drain')).toEqual(['c.py', 'b.py', 'a.py']);
});

test('source comes before tests and docs that say the same', async () => {
  const text = '// Uploads are retried with a backoff.';
  const { paths } = setUp({ 'a.md': text, 'a.test.js': text, 'z.js': text });
  expect((await paths('upload retries'))[0]).toBe('z.js');
  expect((await paths('fix the upload retries in a.md'))[0]).toBe('a.md');
});

test("a traceback's innermost frame leads, in either order of printing", async () => {
  const { paths } = setUp({ 'app/aa.py': '', 'app/zz.py': '', 'lib/bb.js': '', 'lib/yy.js': '' });
  const python = 'Crash\n  File "/srv/app/aa.py", line 3\n  File "/srv/app/zz.py", line 9';
  expect(await paths(python)).toEqual(['app/zz.py', 'app/aa.py']);
  expect(await paths('Crash\n at f (/srv/lib/yy.js:3:1)\n at g (/srv/lib/bb.js:9:1)')).toEqual([
    'lib/yy.js',
    'lib/bb.js',
  ]);
});

test('a quoted message finds the function that has it', async () => {
  const { search } = setUp({
    'a.py': 'def one(): return "full queue never drains"',
    'b.py': 'def idle(): pass\ndef two(): return "queue drains never full"',
  });
  expect((await search('queue drains never full')).files[0]).toMatchObject({ path: 'b.py', symbols: ['two'] });
});

test('any text is searched, and a query is never syntax', async () => {
  const { paths } = setUp({ 'a.rb': 'puts "near Größe"', 'b.md': '支付失败时重试', 'broken.ts': 'class {{{ ((( kiwi' });
  for (const query of ['NEAR(', '"near', 'near* AND -x:^y', "near'; DROP TABLE files; --", 'größe', 'near\0'])
    expect(await paths(query)).toEqual(['a.rb']);
  expect([await paths('重试'), await paths('kiwi'), await paths('*')]).toEqual([['b.md'], ['broken.ts'], []]);
  expect(await paths(`${'a.'.repeat(2_000_000)} kiwi`)).toContain('broken.ts');
  await expect(paths(' \n')).rejects.toMatchObject({ code: 'usage' });
  await expect(paths('kiwi', { limit: 0 })).rejects.toMatchObject({ code: 'usage' });
});
