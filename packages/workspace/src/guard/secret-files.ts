import type { Secrets } from '@atris/store';
import type { ChangedFile } from '../change.ts';

const SAMPLE = /(?:^|[._-])(?:example|sample|template|tmpl|dist|defaults|schema)(?:\.|$)/i;
const SECRET_FILE =
  /^(?:\.env(?:\.[\w-]+)?\.local|\.env(?:\.prod(?:uction)?|\.staging|\.secrets?)?|id_(?:rsa|dsa|ecdsa|ed25519)(?:_sk)?|\.?credentials(?:\.(?:json|ya?ml|toml|ini|csv))?|\.git-credentials|[._]netrc|\.pgpass|.*\.(?:p12|pfx|jks))$/;
const SETTINGS_FILE = /^\.env\b|\.env$|^\.(?:npmrc|yarnrc\.yml|pypirc)$/;
// A value that starts with `$`, `<` or `{` is a reference or a blank to fill in.
const LITERAL_SECRET = /(?:token|secret|password|_auth|_key)["']? ?[=:] ?["']?[^\s"'$<{]{6}/i;
const KEY_HEADER = /-----BEGIN [A-Z ]{0,20}PRIVATE KEY(?: BLOCK)?-----(.{0,120})/;
const KEY_BODY = /^(?:\\[nr]|[\s"'`+,]){0,40}(?:[A-Za-z0-9+/]{16}|[A-Za-z0-9+/=]+$|Proc-Type:)/;

export function looksSecret({ path, before, after, addedLines }: ChangedFile, secrets: Secrets): boolean {
  if (!after) return false;
  const name = path.slice(path.lastIndexOf('/') + 1);
  const isTranslation = /(?:^|\/)(?:locales?|i18n)\//.test(path);
  // A project that already tracks such a file has decided that it may; only what is added to it counts.
  if (!before && SECRET_FILE.test(name) && !SAMPLE.test(name) && !isTranslation) return true;
  const holdsSettings = (SETTINGS_FILE.test(name) || SECRET_FILE.test(name)) && !SAMPLE.test(name) && !isTranslation;
  if (holdsSettings && addedLines.some((line) => !/^\s*[#;]/.test(line) && LITERAL_SECRET.test(line))) return true;
  return addedLines.some(startsPrivateKey) || secrets.appearIn(addedLines.join('\n'));
}

/** Code that reads keys names the header too, but no key follows it. */
function startsPrivateKey(line: string, index: number, lines: readonly string[]): boolean {
  const rest = KEY_HEADER.exec(line)?.[1];
  if (rest === undefined) return false;
  const following = /^(?:\\n|[\s"'`+,])*$/.test(rest) ? lines[index + 1] || lines[index + 2] : rest;
  return KEY_BODY.test(following?.slice(0, 120) ?? '');
}
