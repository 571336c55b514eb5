import { isSameKey, readFrontMatter } from '@atris/pipeline';

const PARKING_KEYS = ['status', 'parked_note'];

/** The card with `status: parked` and a note, or with `null` without them. Every other byte stays. */
export function withParking(path: string, card: string, note: string | null): string {
  const [, mark = '', text = ''] = /^(\ufeff?)(.*)$/s.exec(card) ?? [];
  const ending = /\r\n?|\n/.exec(text)?.[0] ?? '\n';
  const { fields } = readFrontMatter(path, text);
  const lines = text.split(/(?<=\n|\r(?!\n))/);
  const added =
    note === null ? [] : ['status: parked', `parked_note: ${JSON.stringify(note)}`].map((line) => line + ending);
  if (fields.length === 0)
    return added.length > 0 ? [mark, `---${ending}`, ...added, `---${ending}`, text].join('') : card;

  const old = fields.filter(({ key }) => PARKING_KEYS.some((each) => isSameKey(key, each)));
  const isOld = (index: number): boolean =>
    old.some(({ line, lines: own }) => index >= line - 1 && index < line - 1 + own.length);
  const opening = lines.findIndex((line) => line.trim());
  // Front matter that parking made goes with it.
  if (old.length === fields.length && added.length === 0) return mark + lines.slice(opening + old.length + 2).join('');
  return (
    mark + lines.flatMap((line, index) => (isOld(index) ? [] : index === opening ? [line, ...added] : line)).join('')
  );
}
