export type Area = 'auth' | 'billing' | 'security' | 'migration' | 'architecture';

/** How people speak of one area, from the strongest evidence to the weakest. Each list is in the form of `phrases`. */
export interface Vocabulary {
  area: Area;
  /** Terms of the trade, vendors and protocols, which have no other meaning. */
  certain: string;
  /** Words that belong to the area unless the prompt shows another subject. */
  likely: string;
  /** Two everyday ideas that describe the area when they meet, as in a symptom told without its name. */
  pairs: readonly (readonly [string, string])[];
  /** Words that merely lean towards the area. It takes two different ones, and more in a long prompt. */
  hints: string;
  /** The signs of another subject, which cancel all but `certain`. */
  unless: string;
  /** Narrower than the rest, since a path has no context to tell one `session.ts` or `token.ts` from another. */
  paths: string;
}

export const PERSON =
  '(user|customer|client|account|member|org|organi[sz]ation|compan(y|ie)|team|workspace|person|people|ppl|patient|buyer|employee|student|seller|vendor|merchant|subscriber|driver|shop|clinic|school)s?';

/** Subjects that borrow the words of every area. */
export const ELSEWHERE = `
  sprites?, enem(y|ies), npcs?, boss fight, pong, rpg, gameplay, (my|the|our) game, shaders?, animations?, particles?,
  physics, simulat(ion|or)s?, recipes?, birds?, easter egg, css, tailwind, fonts?, padding, colou?rs?, icons?, emojis?,
  typos?, spelling, pytorch, tensors?, neural, gradients?, matplotlib, plot(s|ting)?, tokeni[sz]*, lexer, poem, haiku`;
