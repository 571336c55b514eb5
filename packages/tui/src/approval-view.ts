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

export function paintDiff(patch: string, paint: Paint): string {
  const styleOf = (line: string): Parameters<Paint>[0] =>
    /^(?:diff --git|--- [a/]|\+\+\+ [b/])/.test(line)
      ? 'bold'
      : line.startsWith('+')
        ? 'green'
        : line.startsWith('-')
          ? 'red'
          : 'dim';
  const lines = visible(patch.replaceAll('\r\n', '\n')).split('\n');
  return lines.flatMap((line) => (/^index \w+\.\./.test(line) ? [] : paint(styleOf(line), line))).join('\n');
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
