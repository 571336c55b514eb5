import { EventEmitter } from 'node:events';
import { emitKeypressEvents, type Interface, type Key as ReadlineKey } from 'node:readline';
import { StringDecoder } from 'node:string_decoder';

export interface Key {
  /** As `node:readline` names it, or 'paste'. Empty for a key that it has no name for, such as `é`. */
  name: string;
  ctrl: boolean;
  meta: boolean;
  shift: boolean;
  /** What the key would type, if anything. */
  text: string;
}

const ESCAPE_WAIT_MS = 30;
const PASTE_END = '\x1b[201~';
const BARE: Key = { name: '', ctrl: false, meta: false, shift: false, text: '' };

/** Reports keys until the returned function is called, which leaves stdin free for a child process. */
export function readKeys(stdin: NodeJS.ReadStream, onKey: (key: Key) => void): () => void {
  const utf8 = new StringDecoder('utf8');
  // Readline never lets go of a stream and is slow over a large paste, so it gets a stand-in that sees only typing.
  const typing = new EventEmitter();
  let paste: string[] | undefined;
  let perhapsPasteEnd = '';
  let stopped = false;

  function report(key: Key): void {
    if (!stopped) onKey(key);
  }

  function readTyping(text: string): string {
    // The mark that opens a paste ends in a tilde, and readline must see nothing after it.
    const end = text.indexOf('~') + 1 || text.length;
    typing.emit('data', text.slice(0, end));
    return text.slice(end);
  }

  function readPaste(pieces: string[], piece: string): string {
    const text = perhapsPasteEnd + piece;
    const end = text.indexOf(PASTE_END);
    if (end === -1) {
      pieces.push(text.slice(0, -PASTE_END.length));
      perhapsPasteEnd = text.slice(-PASTE_END.length);
      return '';
    }
    paste = undefined;
    perhapsPasteEnd = '';
    report({ ...BARE, name: 'paste', text: (pieces.join('') + text.slice(0, end)).replace(/\r\n?/g, '\n') });
    return text.slice(end + PASTE_END.length);
  }

  function onData(chunk: Buffer | string): void {
    let rest = utf8.write(chunk);
    while (rest) rest = paste ? readPaste(paste, rest) : readTyping(rest);
  }

  emitKeypressEvents(typing as NodeJS.ReadStream, { escapeCodeTimeout: ESCAPE_WAIT_MS } as unknown as Interface);
  typing.on('keypress', (_: unknown, pressed: ReadlineKey) => {
    if (pressed.name === 'paste-start') paste = [];
    else toKeys(pressed).forEach(report);
  });
  stdin.on('data', onData).resume();

  return () => {
    if (stopped) return;
    stopped = true;
    stdin.off('data', onData).pause();
  };
}

function toKeys({ name = '', sequence = '', ctrl = false, meta = false, shift = false }: ReadlineKey): Key[] {
  // Readline takes Esc for a meta key, and two quick ones for one.
  if (name === 'escape') return Array.from(sequence, () => ({ ...BARE, name }));
  if (sequence === '\x1f') return [{ ...BARE, name: '_', ctrl: true }];
  return [{ name, ctrl, meta, shift, text: /\p{Cc}/u.test(sequence) ? '' : sequence }];
}
