import type { CustomCommand } from './definitions.ts';

// `$10` and `$1.50` are prices.
const PLACEHOLDER = /\$(?:ARGUMENTS(?![A-Za-z\d])|([1-9])(?![.,]?\d))/g;

/** The command's prompt. It takes one pass, so a `$1` among the arguments stays as it was typed. */
export function expandCommand({ body }: Pick<CustomCommand, 'body'>, args: string): string {
  const all = args.trim();
  if (body.search(PLACEHOLDER) === -1) return all ? `${body}\n\n${all}` : body;
  const words = all.split(/\s+/, 9);
  return body.replace(PLACEHOLDER, (_, place?: string) => (place ? (words[Number(place) - 1] ?? '') : all));
}
