/** One harm to a list of lines. The numbers pick a line and a place in it, and wrap around. */
export interface Damage {
  kind: (typeof DAMAGE_KINDS)[number];
  line: number;
  place: number;
  value: unknown;
}

export const DAMAGE_KINDS = ['replace', 'remove', 'hollow', 'drop', 'repeat', 'move', 'cut'] as const;

interface Field {
  owner: Record<string, unknown>;
  key: string;
  /** Its own name and those of the fields around it. */
  path: string;
}

const FIGURE = /token|usage|cost|cache|stats|metrics/i;

export function damaged(original: readonly string[], damages: readonly Damage[]): string[] {
  const lines = [...original];
  for (const damage of damages) {
    if (lines.length === 0) break;
    const { kind, place } = damage;
    const [index, target] = [damage.line % lines.length, place % lines.length];
    const line = String(lines[index]);
    if (kind === 'drop') lines.splice(index, 1);
    else if (kind === 'repeat') lines.splice(target, 0, line);
    else if (kind === 'move') lines.splice(target, 0, ...lines.splice(index, 1));
    else lines[index] = kind === 'cut' ? line.slice(0, place % (line.length + 1)) : withFieldDamaged(line, damage);
  }
  return lines;
}

/** Each version of the lines in which one count of tokens or cost, or one group of them, is `value`. */
export function* withFigureAs(lines: readonly string[], value: unknown): Generator<{ lines: string[]; path: string }> {
  for (const [index, line] of lines.entries()) {
    const root = parse(line);
    for (const { owner, key, path } of fieldsOf(root)) {
      const original = owner[key];
      if (!FIGURE.test(path) || typeof original === 'string') continue;
      owner[key] = value;
      yield { lines: lines.with(index, JSON.stringify(root)), path };
      owner[key] = original;
    }
  }
}

export function chunksOf(text: string, sizes: readonly number[]): string[] {
  const chunks: string[] = [];
  for (let start = 0; start < text.length; ) {
    const end = start + (sizes[chunks.length % sizes.length] ?? text.length);
    chunks.push(text.slice(start, end));
    start = end;
  }
  return chunks;
}

export function parse(line: string): unknown {
  try {
    return JSON.parse(line);
  } catch {
    return undefined;
  }
}

function withFieldDamaged(line: string, { kind, place, value }: Damage): string {
  const root = parse(line);
  const fields = fieldsOf(root);
  const chosen = fields[place % fields.length];
  if (!chosen) return line;
  const { owner, key } = chosen;
  // The strings are the tags by which a reader knows the object, so they stay.
  const keys = kind === 'hollow' ? Object.keys(owner).filter((name) => typeof owner[name] !== 'string') : [key];
  for (const name of keys) owner[name] = kind === 'remove' ? undefined : value;
  return JSON.stringify(root);
}

function fieldsOf(value: unknown, above = ''): Field[] {
  if (typeof value !== 'object' || value === null) return [];
  const owner = value as Field['owner'];
  return Object.keys(owner).flatMap((key) => {
    const path = above ? `${above}.${key}` : key;
    return [{ owner, key, path }, ...fieldsOf(owner[key], path)];
  });
}
