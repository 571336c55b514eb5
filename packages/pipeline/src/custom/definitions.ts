import type { Guard } from '@atris/core';
import { itemsOf, textOf } from './field-values.ts';
import { fieldsNamed, type MarkdownFile } from './front-matter.ts';
import { guardsOf } from './rule-guards.ts';

export interface CustomFile {
  name: string;
  /** From the front matter, or else the body's first line. */
  description: string;
  body: string;
  path: string;
}

/** Its body is a template for a prompt. */
export interface CustomCommand extends CustomFile {
  argumentHint: string;
  model?: string;
}

/** Its body is a system prompt. */
export interface CustomAgent extends CustomFile {
  model?: string;
  /** Absent when the file does not limit them. */
  tools?: string[];
}

/** Its body, which is empty for a bare guard, goes into every prompt. */
export interface Rule extends CustomFile {
  guards: Guard[];
}

export function commandOf(file: MarkdownFile, name: string): CustomCommand | undefined {
  if (!file.body) return undefined;
  return { ...commonParts(file, name), argumentHint: textOf(file, 'argument-hint'), ...modelOf(file) };
}

export function agentOf(file: MarkdownFile, fileName: string): CustomAgent | undefined {
  if (!file.body) return undefined;
  const listed = fieldsNamed(file, 'tools').filter(({ lines }) => lines.some(Boolean));
  return {
    ...commonParts(file, textOf(file, 'name') || fileName),
    ...modelOf(file),
    ...(listed.length > 0 && { tools: listed.flatMap((field) => itemsOf(file.path, field)) }),
  };
}

export function ruleOf(file: MarkdownFile, fileName: string): Rule | undefined {
  const name = textOf(file, 'name') || fileName;
  const guards = guardsOf(file, name);
  return file.body || guards.length > 0 ? { ...commonParts(file, name), guards } : undefined;
}

function commonParts(file: MarkdownFile, name: string): CustomFile {
  const { body, path } = file;
  const firstLine = body.slice(0, 200).split('\n', 1)[0] ?? '';
  return { name, description: textOf(file, 'description') || firstLine.replace(/^#+\s+/, '').trim(), body, path };
}

function modelOf(file: MarkdownFile): { model?: string } {
  const model = textOf(file, 'model');
  return model && model.toLowerCase() !== 'inherit' ? { model } : {};
}
