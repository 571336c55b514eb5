/** Of the rules that match, the last wins. */
export type Rule = [pattern: string, action: 'allow' | 'deny'];

/** Patterns have no escapes. `?` stands for one character, where `*` would match anything and `{file:` be expanded. */
export function literal(text: string): string {
  return text.replace(/\*|\{(?=env:|file:)/g, '?');
}
