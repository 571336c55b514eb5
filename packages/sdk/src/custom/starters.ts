import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { AtrisError, messageOf } from '@atris/core';
import type { CustomKind, CustomPlaces } from '@atris/pipeline';
import { isWithin } from '@atris/workspace';
import { realPathOf } from './check.ts';

const NAME_PART = /^[\p{L}\p{N}][\p{L}\p{N}._-]{0,63}$/u;

const STARTERS: Record<CustomKind, string> = {
  commands: `---
description: Explain a part of the project
argument-hint: <what to explain>
# model: inherit
---

Explain how $ARGUMENTS works, and name the files that matter.
`,
  agents: `---
description: A careful reviewer
# model: inherit
# tools: Read, Grep
---

You review code. Report what is wrong, the most serious first, each with its file and line.
`,
  rules: `---
description: Keep changes small
# To have calls blocked too, take the # off the lines that you need.
# guard-deny-command: git push*
# guard-deny-path: *.env, secrets/**
# guard-tool: edit, write
---

Change only what the task needs.
`,
};

export interface NewCustomFile {
  name: string;
  path: string;
}

/** Never overwrites a file. */
export function writeStarter(
  { home, root }: CustomPlaces,
  kind: CustomKind,
  typed: string,
  { user }: { user?: boolean },
): NewCustomFile {
  const parts = typed.replace(/\.md$/i, '').split(/[:/]/);
  if (!parts.every((part) => NAME_PART.test(part)))
    throw new AtrisError('usage', `"${typed}" cannot be a name; use letters, digits and dashes, as in fix-bug.`);
  const path = `${join(user ? home : join(root, 'atris'), kind, ...parts)}.md`;
  if (!user && !isWithin(root, realPathOf(dirname(path))))
    throw new AtrisError('usage', `${dirname(path)} leads outside the project through a link; remove the link.`);
  try {
    mkdirSync(dirname(path), { recursive: true, mode: user ? 0o700 : undefined });
    writeFileSync(path, STARTERS[kind], { flag: 'wx' });
  } catch (cause) {
    const { code, syscall } = cause as NodeJS.ErrnoException;
    if (code === 'EEXIST' && syscall === 'open')
      throw new AtrisError('usage', `${path} already exists; edit it, or choose another name.`);
    throw new AtrisError('usage', `Cannot write ${path} (${messageOf(cause)}).`, { cause });
  }
  return { name: parts.join(':'), path };
}
