import { phrases, wordsOf } from './text.ts';

export interface Intent {
  /** `simple` is a lookup, a question or chat. `task` is any request for work. */
  kind: 'simple' | 'task';
  /** The prompt clearly asks for files to change, so a turn with no diff is not done. */
  wantsChange: boolean;
}

/** What one clause does. A statement is neither a request nor a question: a bug report, or background. */
type Act = 'edit' | 'work' | 'ask' | 'chat' | 'statement';

const opening = (list: string) => phrases(`^(${list.trim().split(/,\s+/).join('|')})`);

const LEAD_IN = opening(`
  please, pls, plz, kindly, just, now, also, and, then, but, so, ok, okay, hey, hi, hello, yo, hm+, um+, oh, well,
  actually, first, next, finally, maybe, quickly, btw, wait, sorry, quick (question|q|one), question, \\d+,
  out of curiosity, thanks, thank you, great, cool, nice, perfect, alright, (can|could|would|will) (you|u|ya|someone),
  (can|could|shall) we, (would|do) you mind, mind(?= \\w+ing), any chance (you|we) (can|could), are you able to,
  (i|we) (need|want|would like) (you )?to, (id|wed) (like|love) (you )?to, (we|you) (should|must|have to|need to),
  (need|want) to, lets, let us, go ahead and, help me( to)?, try (to|and), time to, (how|what) about(?= \\w+ing),
  why (dont|not) (you|we), it would be (nice|great|good) (to|if you could), your (job|task) is to, todo`);

const EDIT = opening(`
  add(ing)?, fix(ing)?, implement(ing)?, creat(e|ing), (re)?writ(e|ing), updat(e|ing), chang(e|ing), remov(e|ing),
  delet(e|ing), renam(e|ing), refactor(ing)?, mov(e|ing), replac(e|ing), mak(e|ing)(?! sure| sense), convert(ing)?,
  extract(ing)?, split(ting)?, switch(ing)?(?! to \\w+ branch| branch), swap(ping)?, bump(ing)?, (up|down)grade,
  migrate, port, patch, edit, modify, insert, append, drop, inline, wrap, (re)?format, correct, adjust, tweak, set, wire,
  hook up, integrate, introduce, enable, disable, turn, clean ?up, tidy, simplify, optimi[sz]e, improve, speed up,
  (re)?generate, scaffold, document, translate, revert, undo, support, handle, allow, prevent, restrict, enforce, require,
  increase, decrease, reduce, raise, lower, limit, redesign, restructure, reorgani[sz]e, rework, re ?architect, harden,
  encrypt, hash, saniti[sz]e, escape, dedupe, consolidate, decouple, extend, expose, hide, strip, sort, cache, put, use,
  get rid of, rip out, (un)?comment, build (a|an|me|out), configure, cent(er|re), align, pin, store, break, resolve`);

const WORK = opening(`
  (re)?run, execute, test, (re)?build, review, audit, investigate, debug, diagnose, profile, benchmark, check, verify,
  make sure, ensure, look (into|at|over), take a look, (figure|find|work) out, track down, dig into, reproduce, deploy,
  commit, push, pull, merge, rebase, install, start, restart, stop, kill, open, lint, analy[sz]e, plan, design, propose,
  draft, continue, proceed, go (on|ahead), keep going, carry on, do (it|that|this|the|a|so), try, retry, finish, apply,
  ship, release, publish, rotate, roll, backfill, scan, yes, yep, yeah, sure, git`);

const ASK = opening(`
  wh?ats?, wheres?, when(?= (is|are|do|does|did|was|were|should|will|would|can)), which, whos?, whose, why, hows?, wdym,
  is, isnt, are, arent, was, were, does, doesnt(?= (it|this|that|the)), did, do (i|we|you|they|these|those),
  (has|have) (i|we|you|it|the|this|anyone), (can|could|should|would|will|am) (i|it|this|that|the|a|an|we|\\w+s), explain,
  describe, summari[sz]e, tell me, show( me)?, list, remind me, walk me, talk me, teach me, define, clarify, compare,
  understand, know, eli5, tl ?dr, any (idea|reason|thoughts), thoughts, (im |i am )?(curious|wondering), i wonder,
  i dont (understand|get|know), difference between, meaning of, find (where|the (file|function|definition)), point me,
  give me ~ (overview|summary|rundown|tour|example|explanation|list), (in|on|for|from) (which|what)`);

const CHAT = opening(`
  thx, ty, cheers, good (morning|afternoon|evening|night|job|work), bye, lol, haha, awesome, got it, never ?mind, nvm,
  (that )?makes sense, looks (good|great), lgtm, (that|it) (worked|works|helps|helped|did it), thats (all|it|great|helpful),
  no worries, i see, appreciate*, (work|job|one|there|a lot|so much|again)$, for (the|your) (help|explanation), youre`);

const NO_CHANGE = phrases(`
  (dont|do not|without|no need to) (chang|edit|modify|touch|fix|writ|mak)* (anything|any \\w+|code|the code|files|it yet|changes),
  no (code )?(changes|edits), read only mode, just (explain|tell me|asking|curious)`);

const TROUBLE = phrases(`
  fail(s|ed|ing)?, crash*, broken?, (not|isnt|doesnt|wont|stopped) work*, hang(s|ing), flaky, leak(s|ing), timing out,
  so slow, wrong`);
const DIAGNOSIS = opening('why, any idea, whats (wrong|causing), what is (wrong|causing)');

/** Reads the opening words of each clause, where English puts both a command and a question word. */
export function intentOf(prose: string): Intent {
  const acts = new Set(clausesOf(prose).map(actOf));
  if (acts.has('edit')) return { kind: 'task', wantsChange: !NO_CHANGE.find(wordsOf(prose)) };
  const isSimple = !acts.has('work') && (acts.has('ask') || (acts.has('chat') && !acts.has('statement')));
  return { kind: isSimple ? 'simple' : 'task', wantsChange: false };
}

function clausesOf(prose: string): string[] {
  return prose.split(/(?<=[.?!;:,])\s|\n|\s[-–—]+\s/).filter((clause) => /\p{L}/u.test(clause));
}

function actOf(clause: string): Act {
  const words = withoutLeadIn(wordsOf(clause).replace(/ ?\.$/, ''));
  if (words === '' || CHAT.find(words)) return 'chat';
  const asks = ASK.find(words) !== undefined;
  if (!asks && EDIT.find(words)) return 'edit';
  const followUps = words
    .split(/ (?:and|then) /, 6)
    .slice(1)
    .map(withoutLeadIn);
  // In "how do I add a route and update the docs" the second verb is still part of the question.
  if (!/\b(?:how (?:do|to|can|would|should)|should|can i)\b/.test(words) && followUps.some(EDIT.find)) return 'edit';
  if (DIAGNOSIS.find(words) && TROUBLE.find(words)) return 'work';
  if (asks) return 'ask';
  if (WORK.find(words)) return 'work';
  if (!clause.trimEnd().endsWith('?')) return 'statement';
  return /\b(?:can|could|would|will) (?:you|u)\b/i.test(clause) ? 'work' : 'ask';
}

function withoutLeadIn(words: string): string {
  let rest = words;
  for (let count = 0; count < 6; count += 1) {
    const leadIn = LEAD_IN.find(rest);
    if (leadIn === undefined) break;
    rest = rest.slice(leadIn.length + 1);
  }
  return rest;
}
