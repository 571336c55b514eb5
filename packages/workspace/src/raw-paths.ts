import { type BigIntStats, lstatSync } from 'node:fs';

// A file's name need not be UTF-8, so these take paths with one character for each byte.

/** In git's own quoting, which any name survives. */
export function quotedPath(rawPath: string): string {
  return `"${rawPath.replace(/[^ !#-[\]-~]/g, (byte) => `\\${byte.charCodeAt(0).toString(8).padStart(3, '0')}`)}"`;
}

export function pathIn(root: string, rawPath: string): Buffer {
  return Buffer.concat([Buffer.from(`${root}/`), Buffer.from(rawPath, 'latin1')]);
}

/** `undefined` also where a file has taken the place of a folder on the way. */
export function statsAt(root: string, rawPath: string): BigIntStats | undefined {
  try {
    return lstatSync(pathIn(root, rawPath), { bigint: true });
  } catch {
    return undefined;
  }
}

/** As input for git's `-z`. */
export function nulList(rawPaths: readonly string[]): Buffer {
  return Buffer.from(rawPaths.map((path) => `${path}\0`).join(''), 'latin1');
}

export const toRawPath = (path: string): string => Buffer.from(path).toString('latin1');
export const fromRawPath = (rawPath: string): string => Buffer.from(rawPath, 'latin1').toString();
