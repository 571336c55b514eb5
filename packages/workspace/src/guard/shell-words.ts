export interface SimpleCommand {
  words: string[];
  /** Its output goes to a pipe, a file or a substitution, so something else judges it. */
  isCaptured: boolean;
}

const TOKEN = /#[^\n]*|&&|\|\||\d?>>?&[\d-]|[\d&]?>>?|[;&|\n()<]|(?:[^\s;&|()<>'"\\]|\\.|'[^']*'|"(?:[^"\\]|\\.)*")+/g;
const INNERMOST_SUBSTITUTION = /[$<]\(([^()]*)\)|`([^`]*)`/g;
const DEEPEST_NESTING = 8;

/** Splits shell text into commands, well enough to see which files they name. Nothing is expanded. */
export function commandsOf(script: string): SimpleCommand[] {
  const substitutions: string[] = [];
  let text = script.replaceAll('\\\n', ' ');
  for (let depth = 0; depth < DEEPEST_NESTING; depth += 1) {
    text = text.replace(INNERMOST_SUBSTITUTION, (_, dollar?: string, ticks?: string) => {
      return `$@${substitutions.push(dollar ?? ticks ?? '') - 1}@`;
    });
  }
  return split(text, substitutions, false);
}

function split(text: string, substitutions: readonly string[], isCaptured: boolean): SimpleCommand[] {
  const commands: SimpleCommand[] = [];
  let current: SimpleCommand = { words: [], isCaptured };
  let redirection = '';
  for (const token of [...(text.match(TOKEN) ?? []), ';']) {
    if (/^#|^<$|^\d?>>?&/.test(token)) continue;
    if (/^[\d&]?>>?$/.test(token)) redirection = token;
    else if (/^(?:&&|\|\||[;&|\n()])$/.test(token)) {
      if (current.words.length > 0) commands.push({ ...current, isCaptured: current.isCaptured || token === '|' });
      current = { words: [], isCaptured };
    } else if (redirection) {
      current.isCaptured ||= !redirection.startsWith('2') && token !== '/dev/null';
      redirection = '';
    } else {
      for (const [, number] of token.matchAll(/\$@(\d+)@/g)) {
        // Only earlier ones can be nested in it, which also ends the recursion.
        const index = Number(number);
        commands.push(...split(substitutions[index] ?? '', substitutions.slice(0, index), true));
      }
      current.words.push(token.replace(/'([^']*)'|"((?:[^"\\]|\\.)*)"|\\(.)/g, '$1$2$3'));
    }
  }
  return commands;
}
