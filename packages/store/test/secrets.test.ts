import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Secrets } from '../src/index.ts';

const VALUES = ['dummy/value+one', 'dummy/value+one/longer', 'two words here', 'aaaaaaaab'];
const TOKEN = `sk-${'dummy1'.repeat(5)}`;
const secrets = new Secrets(Object.fromEntries(VALUES.map((value, index) => [`API_KEY_${index}`, value])));

test('masks by variable name, URL and token format, and leaves other text', () => {
  const some = new Secrets({
    GH_TOKEN: 'dummy-token',
    DB: 'postgres://me:dummy-pass@localhost/db',
    KEY_FILE: '/etc/key.pem',
    TOKEN: 'on',
    HOME: '/home/user',
  });
  expect(some.mask(`dummy-token dummy-pass ${TOKEN}`)).toBe('[masked] [masked] [masked]');
  const plain = '/etc/key.pem on /home/user task-with-a-long-name-in-2031 npm_config_global_prefix_setting';
  expect(some.mask(plain)).toBe(plain);
});

test('a stream masks as the whole text would be, wherever it is cut', () => {
  const piece = fc.oneof(
    fc.constantFrom(...VALUES, TOKEN, 'dummy/', 'value+one', '\x1b[31m', '\\n', 'aaaa', ' ', '\n'),
    fc.string({ maxLength: 5 }),
  );
  fc.assert(
    fc.property(
      fc.array(piece, { maxLength: 8 }),
      fc.array(fc.integer({ min: 1, max: 12 }), { minLength: 1 }),
      (pieces, sizes) => {
        const text = pieces.join('');
        const stream = secrets.stream();
        let output = '';
        for (let start = 0, turn = 0; start < text.length; turn += 1) {
          const end = start + sizes[turn % sizes.length];
          output += stream.push(text.slice(start, end));
          start = end;
        }
        expect(output + stream.flush()).toBe(secrets.mask(text));
      },
    ),
    { seed: 1, numRuns: 2000 },
  );
});

test.each(['a', 'a-', 'dummy/value+one'])('a stream of endless %j holds back only a little', (unit) => {
  const stream = secrets.stream();
  for (let count = 0; count < 50; count += 1) stream.push(unit.repeat(1000));
  expect(stream.flush().length).toBeLessThan(1000);
});

test('neither a colour code nor a written line break hides a secret', () => {
  expect(secrets.mask(`\x1b[31m${TOKEN}\x1b[0m dummy/\x1b[1mvalue+one \\n${TOKEN}`)).toBe(
    '[masked] [masked] \\n[masked]',
  );
});

test('ordinary words are not taken for secrets', () => {
  const some = new Secrets({
    KEYCLOAK_REALM: 'customers',
    PWD: '/home/user',
    POSTGRES_PASSWORD: 'postgres',
    MYSQL_PWD: 'dummy-pass',
  });
  expect(some.mask('customers /home/user postgres dummy-pass')).toBe('customers /home/user postgres [masked]');
});
