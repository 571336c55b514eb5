/** The lines of the recipes that judge, and of those that only build what the goals need. */
export function recipesOf(makefile: string, goals: readonly string[]): { own: string[]; prerequisites: string[] } {
  const variables = new Map<string, string>([['MAKE', 'make']]);
  const rules = new Map<string, { needs: string[]; recipe: string[] }>();
  const expand = (text: string): string =>
    text.replace(/\$\$|\$[({](\w+)[)}]/g, (_, name?: string) => (name ? (variables.get(name) ?? '') : '$'));
  let recipe: string[] = [];
  for (const line of makefile.replaceAll('\\\n', ' ').split('\n')) {
    const [, name, value = ''] = /^(\w+)\s*[:?]?=\s*(.*)/.exec(line) ?? [];
    const [, targets, needs = '', inline] = /^([^\t#:=]+)::?([^;=]*)(?:;(.*))?$/.exec(line) ?? [];
    if (line.startsWith('\t')) recipe.push(line);
    else if (name) variables.set(name, expand(value));
    else if (targets) {
      recipe = inline ? [inline] : [];
      for (const target of targets.trim().split(/\s+/))
        rules.set(target, { needs: expand(needs).split(/\s+/), recipe });
    }
  }
  const asked = goals.length > 0 ? goals : [...rules.keys()].filter((name) => !name.startsWith('.')).slice(0, 1);
  const reached = new Set(asked);
  for (const name of reached) for (const need of rules.get(name)?.needs ?? []) reached.add(need);
  const linesOf = (names: readonly string[]): string[] =>
    names.flatMap((name) => rules.get(name)?.recipe ?? []).map((line) => expand(line.replace(/^[\s@+-]+/, '')));
  const isOwn = (name: string): boolean => asked.includes(name) || /test|check|verify/.test(name);
  return {
    own: linesOf([...reached].filter(isOwn)),
    prerequisites: linesOf([...reached].filter((name) => !isOwn(name))),
  };
}
