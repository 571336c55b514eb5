import { AtrisError, type JobKind } from '@atris/core';
import { type MarkdownFile, problemAt, readFrontMatter, readProjectMarkdown, textOf } from '@atris/pipeline';
import type { Member } from './member.ts';

const KIND_WORDS: readonly [JobKind, RegExp][] = [
  ['search', /^(?:navigator|research(?:er)?|search|scout)$/],
  ['review', /^(?:validator|review(?:er)?|judge|critic|verifier)$/],
];

export function readCardFile(root: string, path: string): MarkdownFile {
  const file = readFrontMatter(path, readProjectMarkdown(root, path));
  const [stray] = file.strays;
  if (stray)
    throw problemAt(path, stray.line, 'this line of the front matter is not "key: value"; correct or remove it.');
  if (file.fields.length === 0 && !file.body)
    throw new AtrisError('settings', `${path} is empty; say in it who the member is, or remove it.`);
  return file;
}

/** The member as its card alone has it. Its folder gives its name. */
export function memberOf(name: string, file: MarkdownFile): Member {
  const role = textOf(file, 'role');
  const kind = kindIn(name) ?? kindIn(role) ?? 'build';
  return {
    name,
    role,
    description: textOf(file, 'description'),
    persona: file.body,
    isHuman: textOf(file, 'type').toLowerCase() === 'human',
    isParked: textOf(file, 'status').toLowerCase() === 'parked',
    parkedNote: textOf(file, 'parked_note') || null,
    kind,
    pick: { job: kind },
    path: file.path,
  };
}

function kindIn(text: string): JobKind | undefined {
  const words = text.toLowerCase().split(/[^a-z]+/);
  return words.flatMap((word) => KIND_WORDS.find(([, pattern]) => pattern.test(word))?.[0] ?? [])[0];
}
