import { type Key, readKeys } from './input/keys.ts';
import type { Screen } from './screen.ts';

const PASTE_MARKS = { on: '\x1b[?2004h', off: '\x1b[?2004l' };
const CURSOR = { hide: '\x1b[?25l', show: '\x1b[?25h' };

/** Holds the keyboard and the screen, and gives them back however the program ends. */
export class Terminal {
  readonly #screen: Screen;
  readonly #onKey: (key: Key) => void;
  #stopKeys: (() => void) | undefined;

  constructor(screen: Screen, onKey: (key: Key) => void) {
    this.#screen = screen;
    this.#onKey = onKey;
  }

  take(): void {
    process.on('exit', this.release);
    process.stdin.setRawMode(true);
    process.stdout.write(PASTE_MARKS.on + CURSOR.hide);
    this.#stopKeys = readKeys(process.stdin, this.#onKey);
    this.#screen.open();
  }

  readonly release = (): void => {
    if (!this.#stopKeys) return;
    process.off('exit', this.release);
    this.#stopKeys();
    this.#stopKeys = undefined;
    process.stdout.write(PASTE_MARKS.off + CURSOR.show);
    process.stdin.setRawMode(false);
    this.#screen.close();
  };

  get isHeld(): boolean {
    return this.#stopKeys !== undefined;
  }

  async lend(borrower: () => Promise<void>): Promise<void> {
    this.release();
    try {
      await borrower();
    } finally {
      this.take();
    }
  }

  /** Ctrl-Z, which raw mode keeps from the shell. The call returns when the program is continued. */
  suspend(): void {
    this.release();
    process.kill(process.pid, 'SIGTSTP');
    this.take();
  }
}
