import type { ApprovalRequest } from '@atris/core';
import { structuredPatch } from 'diff';
import { indent, type Paint } from './text.ts';

// Comparing two large files that differ all over would take minutes.
const DIFF_PATIENCE_MS = 500;

/** What a person is asked to allow: the command, or the diff. Nothing of it is cut, and no character can hide another. */
export function describeApproval({ engine, actions, title, edits = [], patch }: ApprovalRequest, paint: Paint): string {
  const shown = new Set(edits.map(({ path }) => path));
  const acts = actions.flatMap((action) => {
    if (action.kind === 'command') return `${engine} wants to run:\n${indent(paint('bold', visible(action.command)))}`;
    return patch || shown.has(action.path)
      ? []
      : `${engine} wants to ${action.kind} ${paint('bold', visible(action.path))}`;
  });
  const diffs = edits.map(
    (edit) =>
      `${engine} wants to ${edit.before === null ? 'create' : 'change'} ${paint('bold', visible(edit.path))}\n${paintDiff(patchOf(edit), paint)}`,
  );
  const parts = [...acts, ...diffs];
  return (parts.length > 0 ? parts : [paint('bold', visible(title)), ...(patch ? [paintDiff(patch, paint)] : [])]).join(
    '\n',
  );
}

/** Git's header of each file is cut down to its name, and to what is said of its mode. */
export function paintDiff(patch: string, paint: Paint): string {
  let isHeader = false;
  const paintLine = (line: string): string | [] => {
    if (line.startsWith('diff --git ') || line.startsWith('@@')) isHeader = !line.startsWith('@@');
    if (line.startsWith('diff --git ')) return paint('bold', line.replace(/^diff --git a\/(.*) b\/\1$/, '$1'));
    if (isHeader && /^(?:index|---|\+\+\+) /.test(line)) return [];
    return paint(line.startsWith('+') ? 'green' : line.startsWith('-') ? 'red' : 'dim', line);
  };
  return visible(patch.replace(/\r(?=\n|$)/g, ''))
    .split('\n')
    .flatMap(paintLine)
    .join('\n');
}

function patchOf({ before, after }: { before: string | null; after: string }): string {
  const hunks = structuredPatch('', '', before ?? '', after, '', '', { context: 3, timeout: DIFF_PATIENCE_MS })?.hunks;
  if (!hunks) return after.replace(/^/gm, '+');
  return hunks.flatMap(({ newStart, lines }) => [`@@ line ${newStart} @@`, ...lines]).join('\n');
}

/** Dropping a control character would show another text than the one that runs. */
function visible(text: string): string {
  return text.replace(
    /[^\P{Cc}\n\t]|[\u202a-\u202e\u2066-\u2069]/gu,
    (character) => `<U+${character.charCodeAt(0).toString(16).toUpperCase().padStart(4, '0')}>`,
  );
}
