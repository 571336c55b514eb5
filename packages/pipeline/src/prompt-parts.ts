import type { TurnRecord } from '@atris/store';
import { listPaths } from '@atris/workspace';

const DIGEST_TURNS = 6;
const DIGEST_WORDS = { prompt: 600, answer: 900 };

/** In a fence that nothing inside can close. */
export function fenced(text: string, language = 'text'): string {
  const longest = (text.match(/`{3,}/g) ?? []).reduce((most, run) => Math.max(most, run.length), 2);
  const fence = '`'.repeat(longest + 1);
  return `${fence}${language}\n${text.replace(/\n$/, '')}\n${fence}`;
}

/** Nothing, when it has no body. */
export function section(title: string, ...paragraphs: (string | false | null | undefined)[]): string {
  const body = joinParts(paragraphs);
  return body && `## ${title}\n\n${body}`;
}

export function joinParts(parts: readonly (string | false | null | undefined)[]): string {
  return parts.filter(Boolean).join('\n\n');
}

/** As one paragraph, or `undefined` when there is nothing to say. */
export function joinSentences(sentences: readonly (string | false | undefined)[]): string | undefined {
  return sentences.filter(Boolean).join(' ') || undefined;
}

export function ruleBullets(rules: readonly { body: string }[]): string {
  return bullets(rules.flatMap(({ body }) => body.trim() || []));
}

export function bullets(items: readonly string[]): string {
  return items.map((item) => `- ${item.trim().replaceAll('\n', '\n  ')}`).join('\n');
}

export function excerpt(text: string, length: number): string {
  const line = text
    .trimStart()
    .slice(0, 4 * length)
    .replace(/\s+/g, ' ')
    .trim();
  return line.length > length ? `${line.slice(0, length - 1).replace(/[\ud800-\udbff]$/, '')}…` : line;
}

/** The latest turns in a few lines each, for a model that was not there. */
export function digestOf(turns: readonly TurnRecord[]): string {
  const told = turns.slice(-DIGEST_TURNS).map(({ prompt, text, changes, snapshot, status }) => {
    const files = listPaths(changes.map(({ path }) => path));
    return [
      `The user: ${excerpt(prompt, DIGEST_WORDS.prompt)}`,
      `The answer${status === 'ok' ? '' : ` (the turn ended as ${status})`}: ${excerpt(text, DIGEST_WORDS.answer)}`,
      ...(files ? [`Changed${snapshot?.isUndone ? ', and since undone' : ''}: ${files}`] : []),
    ].join('\n');
  });
  return section('Earlier in this conversation', bullets(told));
}
