import type { Effort } from '@atris/core';
import { effortSchema } from '@atris/core/schemas';
import { didYouMean } from '@atris/core/suggest';
import { type Candidate, jobName } from '@atris/selector';
import { readDate } from './dates.ts';
import { readDuration, writeDuration } from './durations.ts';
import { type Tools, Unreadable } from './tools.ts';

const LONGEST_LINE = 1000;
const LONGEST_TOOL_NAME = 3;
const LONGEST_MODEL_NAME = 4;
/** Words that people put before a worker, or over a group of them, and that the order already says. */
export const ROLE = /^(?:lead|primary|backups?|fallbacks?)$/i;
const ROLE_LABEL = /^(?:lead|primary|backup|fallback):\s*/i;
// `max` is an effort too, so it is a field only when a value follows.
const FIELD_NAME = String.raw`(?:model|effort|prep|until|backup)(?=[\s:=]|$)|max(?=\s*[:=]|\s*[\d.])`;
const FIELD = new RegExp(String.raw`^(${FIELD_NAME})[\s:=]*(.*)$`, 'i');
const FIELD_BOUNDARY = new RegExp(String.raw`\s*[,;]\s*|(?<![:=\s])\s+(?=${FIELD_NAME})`, 'i');
// In brackets, or after a dash or a comment sign.
const ASIDE = /\s*\(([^()]*)\)|\s+(?:[-–—]+|#|\/\/)\s+(.*)$/g;
const MODEL_ID = /^(?=.*[\d/])[^\s:]+(?::\S+)?$/;

export interface WorkerLine {
  /** The worker, and after it any `backup`. */
  workers: Candidate[];
  /** About a line that is read all the same. */
  warnings: string[];
}

export interface LineContext {
  tools: Tools;
  now: number;
  /** Whether any roster sets a job of this name. Without it, a prep's name is taken on trust. */
  setsJob?(name: string): boolean;
}

export function startsWithField(text: string): boolean {
  return /^(?:model|effort|max|prep|until)\s*[:=]|^max\s*\d|^until\s.*\d|^(?:effort|prep) \S+$|^model \D*\d\S*(?: \S+)?$/i.test(
    text,
  );
}

/** Whether all of the text reads as a worker, as a sentence about one does not. */
export function isWorkerLine(text: string, context: LineContext): boolean {
  try {
    return namesTool(text.replace(ROLE_LABEL, ''), context.tools) && Boolean(readWorkerLine(text, context));
  } catch {
    return false;
  }
}

/** Whether the text begins with a tool or a model, whatever follows. */
export function namesTool(text: string, tools: Tools): boolean {
  const [head = ''] = text.slice(0, LONGEST_LINE).split(/[,;:(]/, 1);
  return Boolean(splitTool(head.trim().split(/\s+/), tools));
}

/** Reads "codex, model: gpt-6, max: 20 min" and its shorter and looser forms. Throws `Unreadable`. */
export function readWorkerLine(text: string, context: LineContext): WorkerLine {
  if (text.length > LONGEST_LINE) throw new Unreadable(`this line is over ${LONGEST_LINE} characters; shorten it.`);
  const [head = '', ...segments] = segmentsOf(text, context.tools);
  const worker = readHead(head, context.tools);
  const line: WorkerLine = { workers: [worker], warnings: [] };
  const set = <Key extends keyof Candidate>(field: string, key: Key, value: Candidate[Key]): void => {
    if (worker[key] !== undefined && worker[key] !== value)
      throw new Unreadable(`this line gives ${field} twice; keep one.`);
    worker[key] = value;
  };

  for (const segment of segments) {
    const [, name = '', value = ''] = FIELD.exec(segment) ?? ['', impliedField(segment, context.tools), segment];
    const field = name.toLowerCase();
    if (!value) throw new Unreadable(`"${field}" has no value; give one, or remove it.`);
    if (field === 'model') {
      const { model, effort } = readModel(value, context.tools);
      set(field, 'model', model);
      if (effort) set('effort', 'effort', effort);
    }
    if (field === 'effort') set(field, 'effort', readEffort(value));
    if (field === 'max') set(field, 'maxSeconds', readDuration(value));
    if (field === 'prep') set(field, 'prep', jobName(value));
    if (field === 'backup') line.workers.push(readHead(value, context.tools));
    if (field === 'until') {
      const { until, warning } = readDate(value, context.now);
      set(field, 'until', until);
      if (warning) line.warnings.push(warning);
    }
  }
  // The cap is for the job. The end date is for the lead alone.
  for (const backup of line.workers.slice(1)) if (worker.maxSeconds) backup.maxSeconds = worker.maxSeconds;
  return line;
}

export function writeWorkerLine({ engine, model, effort, maxSeconds, prep, until }: Candidate): string {
  const fields = [
    // Unquoted, these would be read as Markdown.
    model && `model: ${/[*_~<&\\]/.test(model) ? `\`${model}\`` : model}`,
    effort && `effort: ${effort}`,
    maxSeconds && `max: ${writeDuration(maxSeconds)}`,
    prep && `prep: ${prep}`,
    until && `until ${until}`,
  ];
  return [engine, ...fields].filter(Boolean).join(', ');
}

function segmentsOf(text: string, tools: Tools): string[] {
  const withoutNotes = text
    .replace(ROLE_LABEL, '')
    .replace(/\b(low|medium|x?high|max) effort\b/i, 'effort: $1')
    .replace(ASIDE, (_, bracketed, trailing) => {
      const aside: string = (bracketed ?? trailing).trim();
      return holdsFields(aside, tools) ? `, ${aside},` : '';
    });
  // The comma inside a date starts no field.
  const joined = withoutNotes.replace(/(\buntil\b[^,;]*),(?=\s*\d{4}\b)/gi, '$1').replace(/[\s.,;]+$/, '');
  return joined.split(FIELD_BOUNDARY).filter(Boolean);
}

/** A misspelt field counts, so that it is reported and not passed over as a note. */
function holdsFields(aside: string, tools: Tools): boolean {
  const [first = ''] = aside.split(FIELD_BOUNDARY);
  const label = /^(\w{4,})\s*[:=]/.exec(first)?.[1];
  const isSlip = label && !/^notes?$/i.test(label) && didYouMean(label, ['model', 'effort', 'prep', 'until']);
  return Boolean(
    startsWithField(first) || isSlip || effortOf(first) || tools.ofModel(first) || /^\S+[/-]\S*\d/.test(first),
  );
}

/** A model's name may have spaces, as "opus 5.5" has, but it is no sentence. An effort may follow it. */
function readModel(value: string, tools: Tools): { model: string; effort?: Effort } {
  const words = value.replace(/^["'“‘]|["'”’]$/g, '').split(' ');
  const [effort, rest] = [effortOf(words.at(-1) ?? ''), words.slice(0, -1).join(' ')];
  if (effort && isModel(rest, tools)) return { model: rest, effort };
  if (words.length <= LONGEST_MODEL_NAME && !(words.length > 1 && MODEL_ID.test(words[0] ?? '')))
    return { model: words.join(' ') };
  throw new Unreadable(`"${value}" is more than a model; put a note in brackets.`);
}

/** The tool, with the model and effort of the short form. */
function readHead(head: string, tools: Tools): Candidate {
  const words = head.replace(/:(?=\s|$)/, '').split(/\s+/);
  const effort = words.length > 1 ? effortOf(words.at(-1) ?? '') : undefined;
  const found = splitTool(effort ? words.slice(0, -1) : words, tools);
  if (!found) {
    const hint = didYouMean(words[0] ?? '', tools.names()).replace(' Did', ' did') || ' `atris engine` lists them.';
    throw new Unreadable(`"${words[0]}" is not a tool atris knows;${hint}`);
  }
  const { engine, model } = found;
  if (model && !isModel(model, tools))
    throw new Unreadable(`"${model}" is neither a model nor a field; write "model: <id>", or put a note in brackets.`);
  return { engine, ...(model && { model }), ...(effort && { effort }) };
}

function splitTool(words: readonly string[], tools: Tools): { engine: string; model: string } | undefined {
  const whole = words.join(' ');
  for (let length = Math.min(words.length, LONGEST_TOOL_NAME); length > 0; length -= 1) {
    const engine = tools.named(words.slice(0, length).join(' '));
    const model = words.slice(length).join(' ');
    // In "grok 4.7" the tool's name is the start of the model's.
    if (engine && !(/^\d/.test(model) && tools.ofModel(whole))) return { engine, model };
  }
  const engine = tools.ofModel(whole);
  return engine ? { engine, model: whole } : undefined;
}

function impliedField(segment: string, tools: Tools): string {
  if (effortOf(segment)) return 'effort';
  if (/^\d[\d.]* ?[hms][a-z]*$/i.test(segment)) return 'max';
  if (isModel(segment, tools) && !/^\d/.test(segment)) return 'model';
  const name = /^[^:=]*/.exec(segment)?.[0].trim();
  throw new Unreadable(`"${name}" is not a field; use model, effort, max, prep or until.`);
}

function isModel(text: string, tools: Tools): boolean {
  return (MODEL_ID.test(text) && /^\p{L}/u.test(text)) || Boolean(tools.ofModel(text));
}

function effortOf(text: string): Effort | undefined {
  return effortSchema.safeParse(text.toLowerCase().replace(/^(?:x|extra)[ -]high$/, 'xhigh')).data;
}

function readEffort(text: string): Effort {
  const effort = effortOf(text);
  if (effort) return effort;
  throw new Unreadable(`"${text}" is not an effort; use ${effortSchema.options.join(', ')}.`);
}
