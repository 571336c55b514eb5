import type { Tier } from '@atris/core';
import { type Floor, floorOfText } from './floor.ts';
import { type Intent, intentOf } from './intent.ts';
import { namesIn } from './names.ts';
import { find } from './phrases.ts';
import { excerptOf, wordsOf } from './text.ts';

export interface Assessment extends Intent {
  /** From 0 to 100: how much of what a worker needs the prompt gives. */
  completeness: number;
  /** From 0 to 100: how much work it suggests. */
  complexity: number;
  /** What the prompt leaves out, in short phrases. */
  missing: string[];
  tier: Tier;
  /** Why that tier, as a short phrase for the user. */
  reason: string;
  floor: Floor | undefined;
  /** The paths, identifiers and quoted strings that the prompt names, at most 8. */
  contextQueries: string[];
}

export const MOST_QUERIES = 8;
const SHORT = 60;

const DESIGN_OR_DEBUGGING = `
  (re)?design(ing)?, refactor*, restructur*, trade ?offs?, optimi[sz]*, performance, concurren*, debug(ging)?, investigat*,
  diagnos*, root cause, (figure|find) out, bugs?, crash*, deadlock*, leak*, flaky, regression, intermittent*, hangs,
  fail(s|ing), broken`;
const MECHANICAL = `
  renam(e|ing), typos?, (re)?format(ting)?, spelling, misspel*, lint, prettier, whitespace, indent*, bump,
  (sort|unused) imports?`;
const BROAD = 'all, every, everywhere, entire, whole, across, throughout, codebase';
const VAGUE_FAULT = 'broken, (not|doesnt|isnt|wont) work*, bugs?, fail(s|ing), crash*';
const FAULT_DETAIL = 'when, whenever, if, after, error, exception, expected, should, instead, returns?, throws?';
const VAGUE_GOAL = 'better, nicer, cleaner, improve, somehow, stuff';

interface Signals {
  length: number;
  words: string;
  files: number;
  floor: Floor | undefined;
  /** The design or debugging word, if there is one. */
  demanding: string | undefined;
}

/** Reads a prompt without a model. Of a long prompt it reads only the head and the tail. */
export function assessPrompt(prompt: string): Assessment {
  const { text, prose } = excerptOf(prompt);
  const words = wordsOf(prose);
  const intent = intentOf(prose);
  const named = namesIn(prose);
  const contextQueries = [...new Set([...named.all, ...(prose === text ? [] : namesIn(text).all)])];
  // A pasted log mentions logins and secrets in passing, so it counts only when the request says little itself.
  const floor = floorOfText(prose.trim().length < SHORT ? text : prose);
  const signals = {
    length: Math.max(text.trim().length, prompt.length - text.length),
    words,
    files: named.files.length,
    floor,
    demanding: find(DESIGN_OR_DEBUGGING, words),
  };
  const missing = intent.kind === 'task' ? gapsIn(words, contextQueries.length > 0, prose !== text) : [];
  return {
    ...intent,
    completeness: 100 - 25 * missing.length,
    complexity: complexityOf(signals),
    missing,
    ...route(signals),
    floor,
    contextQueries: contextQueries.slice(0, MOST_QUERIES),
  };
}

function route({ length, words, files, floor, demanding }: Signals): { tier: Tier; reason: string } {
  if (floor) return { tier: 'precise', reason: `${floor.area} work (${floor.evidence})` };
  if (files >= 4) return { tier: files >= 8 ? 'precise' : 'balanced', reason: `names ${files} files` };
  if (demanding) return { tier: 'balanced', reason: `design or debugging (${demanding})` };
  const mechanical = find(MECHANICAL, words);
  if (mechanical) return { tier: 'fast', reason: `mechanical change (${mechanical})` };
  return length < SHORT ? { tier: 'fast', reason: 'short prompt' } : { tier: 'balanced', reason: 'ordinary request' };
}

function complexityOf({ length, words, files, floor, demanding }: Signals): number {
  const size = Math.min(30, length / 15) + Math.min(32, 4 * files);
  const depth = (floor ? 30 : 0) + (demanding ? 20 : 0) + (find(BROAD, words) ? 10 : 0);
  return Math.min(100, Math.round((find(MECHANICAL, words) ? 0 : 10) + size + depth));
}

function gapsIn(words: string, hasNames: boolean, hasPaste: boolean): string[] {
  const gaps: string[] = [];
  if (!hasNames) gaps.push('no file or symbol named');
  if (!hasPaste && find(VAGUE_FAULT, words) && !find(FAULT_DETAIL, words)) gaps.push('no error or steps to reproduce');
  if (find(VAGUE_GOAL, words) && !/\d/.test(words)) gaps.push('no measurable goal');
  if (!hasNames && !hasPaste && words.split(' ', 4).length < 4) gaps.push('too short to tell the intent');
  return gaps;
}
