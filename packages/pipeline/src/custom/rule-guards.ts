import type { Guard } from '@atris/core';
import { didYouMean } from '@atris/core/suggest';
import { deadPathAdvice } from '@atris/dispatch';
import { itemsOf } from './field-values.ts';
import { fieldsNamed, isSameKey, type MarkdownFile, problemAt } from './front-matter.ts';

const [TOOL, PATH, COMMAND] = ['guard-tool', 'guard-deny-path', 'guard-deny-command'] as const;
const KEYS = [TOOL, PATH, COMMAND];
const FILE_TOOLS = ['edit', 'write', 'read'] as const;
const TOOLS: readonly string[] = ['bash', ...FILE_TOOLS];
const OTHER_NAMES = new Map([
  ['shell', 'bash'],
  ['multiedit', 'edit'],
  ['notebookedit', 'edit'],
]);
// A comma inside a word, as in `chmod u+x,g+x`, is part of the command.
const BETWEEN_COMMANDS = /,(?=\s|$)|(?<=\*),/y;
const GUARD_LINE = /^(?:- )?guard[ _-]?(?:tools?\s*[:=]|deny[ _-]?(?:path|command)s?[\s:=])/i;

/** Throws for whatever looks like a guard and cannot be read as one, since its author counts on it. */
export function guardsOf(file: MarkdownFile, rule: string): Guard[] {
  refuseMisspelt(file);
  refuseMisplaced(file);
  refuseDeadPaths(file);
  const tools = toolsOf(file);
  const paths = valuesOf(file, PATH);
  const commands = valuesOf(file, COMMAND, BETWEEN_COMMANDS);
  const fileTools = FILE_TOOLS.filter((tool) => tools.includes(tool));

  if (paths.length + commands.length === 0) {
    // A tool with no pattern is forbidden altogether.
    if (fileTools.length > 0) paths.push('**');
    if (tools.includes('bash')) commands.push('*');
  }
  const unmatched = tools.find((tool) => (tool === 'bash' ? commands : paths).length === 0);
  if (unmatched) {
    const way = `add ${unmatched === 'bash' ? COMMAND : PATH}, or take ${unmatched} out`;
    throw problemAt(file.path, fieldsNamed(file, TOOL)[0]?.line ?? 1, `nothing is denied to ${unmatched}; ${way}.`);
  }
  return [
    ...paths.map((path) => ({ rule, path, tools: fileTools.length > 0 ? fileTools : FILE_TOOLS })),
    ...commands.map((command) => ({ rule, command })),
  ];
}

function toolsOf(file: MarkdownFile): string[] {
  return fieldsNamed(file, TOOL).flatMap((field) =>
    valuesOf({ ...file, fields: [field] }, TOOL, /[,|]/y).map((written) => {
      const tool = OTHER_NAMES.get(written.toLowerCase()) ?? written.toLowerCase();
      if (TOOLS.includes(tool)) return tool;
      const way = didYouMean(tool, TOOLS) || ` Use ${TOOLS.join(', ')}.`;
      throw problemAt(file.path, field.line, `"${written}" is not a tool that a rule can guard.${way}`);
    }),
  );
}

function valuesOf(file: MarkdownFile, key: string, separator?: RegExp): string[] {
  return fieldsNamed(file, key).flatMap((field) => {
    const items = itemsOf(file.path, field, separator);
    if (items.length > 0) return items;
    throw problemAt(file.path, field.line, `"${field.key}" is empty; give it a value or remove the line.`);
  });
}

function refuseDeadPaths(file: MarkdownFile): void {
  for (const field of fieldsNamed(file, PATH)) {
    for (const path of itemsOf(file.path, field)) {
      const way = deadPathAdvice(path);
      if (way) throw problemAt(file.path, field.line, `"${path}" would guard nothing: ${way}.`);
    }
  }
}

function refuseMisspelt({ path, fields }: MarkdownFile): void {
  for (const { key, line } of fields) {
    if (KEYS.some((known) => isSameKey(key, known))) continue;
    if (!/^guard|deny/i.test(key) && !didYouMean(key, KEYS, 3)) continue;
    throw problemAt(
      path,
      line,
      `"${key}" is not a guard key.${didYouMean(key, KEYS, 6) || ` Use ${KEYS.join(', ')}.`}`,
    );
  }
}

function refuseMisplaced({ path, fields, strays, body, bodyLine }: MarkdownFile): void {
  const hasGuard = fields.some(({ key }) => /^guard/i.test(key));
  const stray = strays.find(({ text }) => hasGuard || /^(?:- )?guard/i.test(text));
  if (stray)
    throw problemAt(path, stray.line, 'this is not "key: value"; correct it, or start it with # as a comment.');

  const nested = fields.find(({ lines }) => lines.slice(1).some((line) => GUARD_LINE.test(line)));
  if (nested) throw problemAt(path, nested.line, `a guard is indented under "${nested.key}"; move it to the margin.`);

  let isInCode = false;
  for (const [at, text] of body.split('\n').entries()) {
    if (/^\s*(?:```|~~~)/.test(text)) isInCode = !isInCode;
    if (isInCode || !GUARD_LINE.test(text.trim())) continue;
    const way = 'put it between two lines of --- at the top of the file, or in a code fence if it is an example';
    throw problemAt(path, bodyLine + at, `this guard is outside the front matter; ${way}.`);
  }
}
