const LONGEST = 120;
const LIST_ITEM = /^(?:[-*+•]|\d+[.)])\s|\s\d[.)]\s/;
const SECOND_CLAUSE = /[,;\n\r]|[.?!]\s+\S|\s(?:&&?|\+)\s/;
const CONJUNCTION = /(?:^|[\s(])(?:and|or|but|nor|then|also|plus|as well as|after that|each|both)(?![\w-])/i;

/** Whether the prompt is one short clause, which needs no planner. */
export function isSingleGoal(prompt: string): boolean {
  const goal = prompt.trim();
  if (goal === '' || goal.length > LONGEST) return false;
  return ![LIST_ITEM, SECOND_CLAUSE, CONJUNCTION].some((pattern) => pattern.test(goal));
}
