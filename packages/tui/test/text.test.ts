import fc from 'fast-check';
import { expect, test } from 'vitest';
import { inert } from '../src/index.ts';

test('no control character survives, wherever a sequence is cut', () => {
  const unit = fc.constantFrom('\x1b', '[', ']', '2J', '52;c;', '\x07', '\x9b', '\r', '\b', '\n', 'é');
  fc.assert(
    fc.property(fc.array(fc.string({ unit })), (pieces) => !/[^\P{Cc}\n]/u.test(pieces.map(inert).join(''))),
    { seed: 1 },
  );
  expect(inert('\x1b[31mé\t👩‍💻\x1b[0m\r\n')).toBe('é\t👩‍💻\n');
});
