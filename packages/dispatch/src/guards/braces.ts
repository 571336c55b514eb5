const MOST_CHOICES = 256;
const GROUP = /(?<!\\)\{([^{},]*,[^{}]*)\}/;

/** The texts that `a{b,c}` stands for, in the shell's order, or `undefined` if there are too many to list. */
export function expandBraces(text: string): string[] | undefined {
  const choices = [text];
  for (let index = 0; index < choices.length; ) {
    const choice = choices[index] ?? '';
    const group = GROUP.exec(choice);
    if (!group) {
      index += 1;
      continue;
    }
    const options = (group[1] ?? '').split(',');
    if (choices.length + options.length > MOST_CHOICES) return undefined;
    const [before, after] = [choice.slice(0, group.index), choice.slice(group.index + group[0].length)];
    choices.splice(index, 1, ...options.map((option) => before + option + after));
  }
  return choices;
}
