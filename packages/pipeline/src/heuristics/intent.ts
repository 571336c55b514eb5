import { find, opening } from './phrases.ts';
import { wordsOf } from './text.ts';

export interface Intent {
  /** `simple` is a lookup, a question or chat. `task` is any request for work. */
  kind: 'simple' | 'task';
  /** The prompt clearly asks for files to change, so a turn with no diff is not done. */
  wantsChange: boolean;
}

/** What one clause does. A statement is neither a request nor a question: a bug report, or background. */
type Act = 'edit' | 'work' | 'ask' | 'chat' | 'statement';

const CLAUSES_AT_EACH_END = 20;

const POLITE_REQUEST = `
  (can|could|would|will) (you|u|ya|someone), (can|could|shall) we, (would|do) you mind, mind(?= \\w+ing),
  any chance (you|we) (can|could), are you able to, is it possible (for you )?to(?= (add|make|change)),
  why (dont|not) (you|we), (how|what) about( we|(?= \\w+ing)), please, pls, plz`;

const LEAD_IN = `
  ${POLITE_REQUEST}, kindly, just, now, also, and, then, but, so, ok, okay, hey, hi, hello, yo, hm+, um+, oh, ah, well,
  no, nope, (yep|yes|yeah)(?= (that|it|thanks|i see)\\b), actually, first, next, finally, maybe, quickly, briefly,
  roughly, btw, wait, sorry, (quick|dumb|stupid) (question|q|one), question, \\d+, if (so|not),
  (read|look at|open) ~ and(?= (tell|explain|summari[sz]e|describe)), out of curiosity, thanks, thank you, great, cool,
  nice, perfect, alright, right, (i|we) (need|want|would like) (you )?to, (id|wed) (like|love) (you )?to,
  (we|you) (should|must|have to|need to), (need|want) to, lets, let us, go ahead and, help me( to)?, try (to|and),
  time to, it would be (nice|great|good) (to|if you could), your (job|task) is to, todo`;

const EDIT = `
  add(ing)?, fix(ing)?, implement(ing)?, creat(e|ing), (re)?writ(e|ing), updat(e|ing), chang(e|ing), remov(e|ing),
  delet(e|ing), renam(e|ing), refactor(ing)?, mov(e|ing), replac(e|ing), mak(e|ing)(?! sure| sense), convert(ing)?,
  extract(ing)?, split(ting)?, switch(ing)?(?! ~ branch), swap(ping)?, bump(ing)?, (up|down)grade, migrate, port,
  patch, edit, modify, insert, append, drop, inline, wrap, (re)?format, correct(?! me|$), adjust, tweak, set, wire,
  hook up, integrate, introduce, enable, disable, turn, clean ?up, tidy, simplify, optimi[sz]e, improve, speed up,
  (re)?generate, scaffold, document, translate, revert, undo, support, handle, allow, prevent, restrict, enforce,
  require, increase, decrease, reduce, raise, lower, limit, redesign, restructure, reorgani[sz]e, rework,
  re ?architect, harden, encrypt, hash, saniti[sz]e, escape, dedupe, consolidate, decouple, extend, expose, hide,
  strip, sort, cache, put, use, get rid of, rip out, (un)?comment, build (a|an|me|out), configure, cent(er|re), align,
  pin, store, break, resolve, (show|display) (a|an)(?! example)`;

const WORK = `
  (re)?run, execute, test, (re)?build, review, audit, investigate, debug, diagnose, profile, benchmark, check, verify,
  make sure, ensure, look (into|at|over), take a look, (figure|find|work) out, track down, dig into, reproduce, deploy,
  commit, push, pull, merge, rebase, install, start, restart, stop, kill, open, lint, analy[sz]e, plan, design,
  propose, draft, continue, proceed, go (on|ahead), keep going, carry on, do (it|that|this|the|a|so), try, retry,
  finish, apply, ship, release, publish, rotate, roll, backfill, scan, yes, yep, sure, help$`;

const ASK = `
  what(?! (i|we) (want|need)), whats, wat, wheres?, when(?= (is|are|do|does|did|was|were|should|will|would|can)\\b),
  which(?! (is|means|obviously|i|we|makes|causes|breaks)\\b), which is(?= ~ or| \\w+er\\b| the), whos?, whose, why,
  hows?, wdym, is, isnt, are, arent, was, does, doesnt(?= (it|this|that|the)\\b), did, do (i|we|you|they|these|those),
  (has|have) (i|we|you|it|this|anyone), (can|could|should|would|will|am) (i|it|this|that|the|we), explain, describe,
  summari[sz]e, tell me, show (me|us), list(?! ~ (should|on the|in a)), show (the )?(current|last|latest),
  default \\w+ (for|of|in), (\\w+ ){1,3}(vs|versus), remind me, walk me, talk me, teach me, define, clarify, compare,
  understand, know, eli5, tl ?dr, any (idea|reason|thoughts), thoughts, (im |i am |i was )?(curious|wondering),
  i wonder, i (dont|cant) (understand|get|know|remember), i forg[eo]t, differences? between, meaning of, pros and cons,
  point me, locate, find (where|the (file|function|definition)),
  (give me|i need|a|quick) (\\w+ ){0,3}(overview|summary|rundown|tour|explanation), give me ~ (example|list),
  (in|on|for|from|at) (which|what),
  (\\w+ )?(syntax|command|shortcut|regex|flag) (for|to)(?! ~ (stopped|is|isnt|doesnt|should|broke|fails)\\b)`;

const CHAT = `
  thx, ty, cheers, (good )?(morning|afternoon|evening|night), good (job|work|to know|catch|stuff), bye, see you, lol,
  haha, wow, awesome, amazing, brilliant, excellent, interesting, got it, gotcha, understood, noted, never ?mind, nvm,
  fair enough, (that )?makes sense, (looks|sounds) (good|great), lgtm,
  (that|it|this) (worked|works|helps|helped|did|fixed|explains|clears),
  (thats|that is|that was|this is) (all|it|great|helpful|perfect|exactly|clear|really|very), i didnt know, no worries,
  (thats|its) (fine|ok|okay), ill \\w+ (it|that|this), i see, all good, (i |much |really )?appreciate*,
  (work|job|one|there|a lot|(so |very )?much|again|man|mate)$, for (the|your|that|explaining), youre, you rock`;

/** The first word is a noun after all, as in "sort is stable" or "build fails". */
const NOUN_FIRST = '\\w+ (is|are|was|isnt|has|does|doesnt|fails?|keeps?|returns|seems|works|vs|or)';
const HOW_TO = 'how (do|to|can|would|should|does), should, (can|do) i, what (does|do|happens), why';

const WISH = `
  (i|we) (need|want) (an?|another)(?! (explanation|overview|summary|list|answer|review|opinion)), get ~ (passing|green|working|to (pass|work|compile|build))`;

const NO_CHANGE = `
  (dont|do not|without|no need to) (chang|edit|modify|touch|fix|writ|mak)* (anything(?! else)|any (files|code|changes|edits)|code|it yet|changes),
  no (code )?(changes|edits)`;

const DIAGNOSIS = 'why, any idea, whats (wrong|causing), what is (wrong|causing)';
const TROUBLE =
  'fail(s|ed|ing)?, crash*, broken?, (not|isnt|doesnt|wont|stopped) work*, hang(s|ing), flaky, leak(s|ing), timing out';

/** Reads the opening words of each clause, where English puts both a command and a question word. */
export function intentOf(prose: string): Intent {
  const acts = new Set(clausesOf(prose).map(actOf));
  if (acts.has('edit')) return { kind: 'task', wantsChange: !find(NO_CHANGE, wordsOf(prose)) };
  const isSimple = !acts.has('work') && (acts.has('ask') || (acts.has('chat') && !acts.has('statement')));
  return { kind: isSimple ? 'simple' : 'task', wantsChange: false };
}

function clausesOf(prose: string): string[] {
  const clauses = prose
    .split(/(?<=[.?!;:])\s|\n|\s[-–—]{1,2}\s/)
    .flatMap((sentence) => (isOneQuestion(sentence) ? sentence : sentence.split(', ')))
    .filter((clause) => /\p{L}/u.test(clause));
  clauses.splice(CLAUSES_AT_EACH_END, clauses.length - 2 * CLAUSES_AT_EACH_END);
  return clauses;
}

/** The commas of "what do add, remove and update return?" part a list, not clauses. */
function isOneQuestion(sentence: string): boolean {
  return /^(?:wh|how)\w*\s.*\?$/i.test(sentence) && !/\b(?:can|could) (?:you|u)\b/i.test(sentence);
}

function actOf(clause: string): Act {
  const whole = wordsOf(clause.replaceAll("e're", 'e are')).replace(/ ?\.$/, '');
  const words = withoutLeadIn(whole);
  if (opening('(right|correct|yes|no)$', whole) && clause.endsWith('?')) return 'ask';
  if (words === '' || opening(CHAT, words)) return 'chat';
  const asks = opening(ASK, words) !== undefined;
  const mayCommand = !asks && !opening(NOUN_FIRST, words);
  if (mayCommand && (opening(EDIT, words) || opening(WISH, whole))) return 'edit';
  // In "how do I add a route and update the docs" the second verb is still part of the question.
  const isHowTo = asks && find(HOW_TO, words) && !find('(can|could) (you|u), fix it', words);
  const followUps = isHowTo ? [] : words.split(/ (?:and|then) /, 6).slice(1);
  if (followUps.some((followUp) => opening(EDIT, withoutLeadIn(followUp)))) return 'edit';
  if (opening(DIAGNOSIS, words) && find(TROUBLE, words)) return 'work';
  if (asks) return 'ask';
  if (opening(POLITE_REQUEST, whole) || find('(can|could|would) (you|u)', whole)) return 'work';
  if (mayCommand && opening(WORK, words)) return 'work';
  return clause.trimEnd().endsWith('?') ? 'ask' : 'statement';
}

function withoutLeadIn(words: string): string {
  let rest = words;
  for (let count = 0; count < 6; count += 1) {
    const leadIn = opening(LEAD_IN, rest);
    if (leadIn === undefined) break;
    rest = rest.slice(leadIn.length + 1);
  }
  return rest;
}
