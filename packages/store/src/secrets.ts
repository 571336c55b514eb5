import type { Environment } from '@atris/core';

const MASK = '[masked]';
const ESCAPE = '\x1b';
const SHORTEST_SECRET = 8;
const LONGEST_HELD_WORD = 300;

const SECRET_NAME =
  /(?:^|_)(?:(?:API|ACCESS|PRIVATE|SECRET)?KEY|[A-Z]*(?:TOKEN|SECRET|PASSWORD|PASSWD)|PASSPHRASE|CREDENTIALS?)(?:_|$)|_(?:PASS|PWD|PAT|AUTH)$/i;
const NAMES_SOMETHING_ELSE = /_(?:FILE|PATH|DIR|NAME|URL|TYPE|STORE)$/i;
// Stock passwords are ordinary words of the trade. Masking them would protect nothing and garble answers.
const STOCK_PASSWORD = /^(?:postgres(?:ql)?|password|changeme|rabbitmq|development|production|localhost)$/i;
// A colour code in the middle of a secret would hide it from the mask, though not from a reader.
const COLOUR_CODE = new RegExp(`${ESCAPE}\\[[\\d;?]{0,40}[A-Za-z]`, 'g');
const UNFINISHED_CODE = new RegExp(`${ESCAPE}(?:\\[[\\d;?]{0,40})?$`);
const URL_PASSWORD = /:\/\/[^/:@\s]*:([^/@\s]+)@/;
const WELL_KNOWN_TOKEN =
  /(?:\b|(?<=\\[nt]))(?:(?:sk|xai|glpat|xox[abprs])-|(?:gh[oprsu]|github_pat|npm|hf|[rs]k_live)_|AIza)(?=[\w-]{0,40}\d)[\w-]{20,}|\bA[KS]IA[A-Z0-9]{16}\b/g;

export interface MaskingStream {
  /** Returns what is safe to pass on. What may be the start of a secret waits for the next call. */
  push(text: string): string;
  flush(): string;
}

/** Masks the values of secret-looking variables, and tokens in the well-known vendors' formats. */
export class Secrets {
  #values: string[] = [];

  constructor(variables: Environment) {
    this.learn(variables);
  }

  learn(variables: Environment): void {
    const found = Object.entries(variables).map(([name, value = '']) =>
      SECRET_NAME.test(name) && !NAMES_SOMETHING_ELSE.test(name) ? value : (URL_PASSWORD.exec(value)?.[1] ?? ''),
    );
    // Longest first, so that a secret which contains another is masked whole.
    this.#values = [...new Set([...this.#values, ...found])]
      .filter((value) => value.length >= SHORTEST_SECRET && !STOCK_PASSWORD.test(value))
      .sort((a, b) => b.length - a.length);
  }

  mask(text: string): string {
    return this.#maskValues(text.replace(COLOUR_CODE, '')).replace(WELL_KNOWN_TOKEN, MASK);
  }

  /** Stricter than `mask`, since a wrong yes stops work: placeholders and names such as `npm_config_x86_64_path` pass. */
  appearIn(text: string): boolean {
    const isReal = (token: string): boolean =>
      /[A-Z]|[a-z\d]{16}/.test(token) && !/example|your|x{8}|0{12}/i.test(token);
    return this.#values.some((value) => text.includes(value)) || (text.match(WELL_KNOWN_TOKEN) ?? []).some(isReal);
  }

  /** A copy with its own string fields masked. */
  maskFields<Fields extends object>(fields: Fields): Fields {
    const entries = Object.entries(fields).map(([name, value]) => [
      name,
      typeof value === 'string' && name !== 'type' ? this.mask(value) : value,
    ]);
    return Object.fromEntries(entries);
  }

  stream(): MaskingStream {
    let held = '';
    const release = (text: string, length: number): string => {
      held = text.slice(length);
      return this.mask(text.slice(0, length));
    };
    return {
      push: (more) => {
        const text = (held + more).replace(COLOUR_CODE, '');
        return release(text, this.#safeLength(text.replace(UNFINISHED_CODE, '')));
      },
      flush: () => release(held, held.length),
    };
  }

  #maskValues(text: string): string {
    return this.#values.reduce((masked, value) => masked.replaceAll(value, MASK), text);
  }

  /** How much of `text` can be masked now, with the same result whatever follows. */
  #safeLength(text: string): number {
    let length = text.length;
    for (const value of this.#values) {
      for (let start = Math.max(0, text.length - value.length + 1); start < length; start += 1) {
        if (text[start] === value[0] && value.startsWith(text.slice(start))) length = start;
      }
    }
    // The cut must split neither a word, which may be a token, nor a secret that is already complete.
    const earliestWordCut = Math.max(0, length - LONGEST_HELD_WORD);
    for (let previous = -1; length !== previous; ) {
      previous = length;
      while (length > earliestWordCut && /[\w\\-]/.test(text.charAt(length - 1))) length -= 1;
      for (const value of this.#values) {
        const start = text.indexOf(value, Math.max(0, length - value.length + 1));
        if (start !== -1 && start < length && start >= earliestWordCut - value.length) length = start;
      }
    }
    return length;
  }
}
