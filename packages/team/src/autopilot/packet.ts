import { excerpt, joinParts, section } from '@atris/pipeline';

const MOST_WORDS = 200;
const FIELDS = ['Mission', 'Owner', 'Engine', 'Files', 'Checks', 'Risks'] as const;

export interface PacketFacts {
  /** The id of the mission, or of a task that belongs to none. */
  mission: string;
  work: string;
  owner: string;
  builder: string;
  check: string | undefined;
}

export function packetPrompt({ mission, work, owner, builder, check }: PacketFacts, fault?: string): string {
  const form = [
    `Mission: ${mission}`,
    `Owner: ${owner}`,
    `Engine and model: ${builder}`,
    'Files: the exact paths to read and to change',
    `Checks: ${check ?? 'the commands that would show it is done'}`,
    'Risks: what could go wrong',
  ];
  return joinParts([
    `You are the scout for ${mission}. Read the project, change nothing, and do not do the work. Another model builds it from your packet.`,
    section('The work', work),
    section('Packet', `Reply with these six lines only, in at most ${MOST_WORDS} words:`, form.join('\n')),
    fault && `Your last packet was rejected: ${fault}`,
  ]);
}

/** The packet without what the scout said on its way to it, or why it is rejected. */
export function readPacket(answer: string, mission: string): { text: string } | { fault: string } {
  const starts = FIELDS.map((field) => answer.search(lineOf(field)));
  const missing = FIELDS.filter((_, index) => starts[index] === -1);
  if (missing.length > 0) return { fault: `it has no line for ${missing.join(', ')}.` };
  const text = answer
    .slice(Math.min(...starts))
    .replace(/\n`{3,}\s*$/, '')
    .trim();
  for (const [, named = ''] of text.matchAll(lineOf('Mission'))) {
    const id = /\b[a-z]{1,3}-\d+\b/i.exec(named)?.[0];
    if (id?.toUpperCase() !== mission) return { fault: `it is about "${excerpt(named, 60)}", and not ${mission}.` };
  }
  const words = text.split(/\s+/).length;
  return words > MOST_WORDS ? { fault: `it has ${words} words, and the most is ${MOST_WORDS}.` } : { text };
}

/** Models dress a label as a bullet, a heading or bold text. */
function lineOf(field: string): RegExp {
  return new RegExp(`^[-*#>\\d. \\t]{0,12}${field}(?:(?: and | ?/ ?)model)?\\**:\\**(.*)$`, 'gim');
}
