const priceWith = (formula: string): string =>
  `export function discounted(price, percent) {\n  return ${formula};\n}\n`;

export const SAMPLE_FILES = {
  'price.js': priceWith('price - percent'),
  'price.test.js': `import { discounted } from './price.js';

const got = discounted(200, 10);
console.log(got === 180 ? 'ok' : \`FAIL: 10% off 200 should be 180, got \${got}\`);
process.exitCode = got === 180 ? 0 : 1;
`,
  'package.json': '{ "name": "sample", "private": true, "type": "module" }\n',
  // Set here so that the machine's own settings for other projects do not apply.
  'atris/settings.json': '{ "setup": "", "copy": [] }\n',
};

export const SAMPLE_TASK = { title: 'Fix the failing test of discounted()', verify: 'node price.test.js' };

/** The arguments of a Node program that writes this formula and reports success, whatever the truth. */
export function scriptedWorker(formula: string): string[] {
  const script = `require('node:fs').writeFileSync('price.js', process.argv[1]); console.log('Fixed discounted(). All tests pass.');`;
  return [process.execPath, '--input-type=commonjs', '--eval', script, priceWith(formula)];
}

export const WRONG_FORMULA = 'price * (percent / 100)';
export const RIGHT_FORMULA = 'price - (price * percent) / 100';
