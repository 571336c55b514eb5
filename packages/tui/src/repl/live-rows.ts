import { Writable } from 'node:stream';
import { Box, type Instance, render, Text } from 'ink';
import { createElement, type ReactElement } from 'react';

function Rows({ rows }: { rows: readonly string[] }): ReactElement {
  const texts = rows.map((row, key) => createElement(Text, { key, wrap: 'truncate-end' }, row || ' '));
  return createElement(Box, { flexDirection: 'column' }, texts);
}

/**
 * Ink, laying out the live rows. It hands each frame over whole, and does not place it: it would erase its last one
 * by counting rows, which goes wrong whenever a resized terminal has wrapped them.
 */
export class LiveRows {
  readonly #ink: Instance;
  #frame = '';

  constructor(columns: () => number) {
    const sink = new Writable({
      write: (chunk, _, done) => {
        this.#frame = String(chunk);
        done();
      },
    });
    const stdout = Object.defineProperty(sink, 'columns', { get: columns }) as NodeJS.WriteStream;
    this.#ink = render(null, { stdout, debug: true, exitOnCtrlC: false, patchConsole: false });
  }

  frameOf(rows: readonly string[]): string {
    this.#ink.rerender(createElement(Rows, { rows }));
    return this.#frame;
  }
}
