import { type CommandArgument, forEachChild, parse, type SyntaxNode, type WordPart } from 'unbash';
import { expandBraces } from './braces.ts';

export interface ShellLine {
  /** Each program with its arguments, as the shell would pass them. What only running it would tell is left as `$`. */
  commands: string[][];
  /** The here-documents and here-strings. */
  inputs: string[];
}

const LONGEST_LINE = 256 * 1024;
const MOST_NESTING = 128;
/** For each substitution or here-document that never closes, the parser reads on to the end. */
const MOST_OPENINGS = 1000;
/** No argument can hold it, so it can mark where the shell splits a word. */
const WORD_BREAK = '\0';

/** Every command in a line, substitutions included, or `undefined` if it is too long or nested too deep to tell. */
export function readShellLine(text: string): ShellLine | undefined {
  if (text.length > LONGEST_LINE || text.split(/\$\(|<</).length > MOST_OPENINGS) return undefined;
  const line: ShellLine = { commands: [], inputs: [] };
  let isValid = true;
  const visit = (node: SyntaxNode, depth: number): void => {
    if (depth > MOST_NESTING) throw new RangeError('Nested too deep.');
    if (node.type === 'Script' && node.errors?.length) isValid = false;
    if (node.type === 'Command' && node.name) line.commands.push(...readings([node.name, ...node.args]));
    if (node.type === 'HereDoc') line.inputs.push(node.body.text);
    if (node.type === 'HereString' && node.target) line.inputs.push(node.target.value);
    forEachChild(node, (child) => visit(child, depth + 1));
  };
  try {
    visit(parse(text), 0);
  } catch (error) {
    if (error instanceof RangeError) return undefined;
    throw error;
  }
  return isValid ? line : { ...line, commands: [...line.commands, ...apparentCommands(text)] };
}

/** What Bash rejects, zsh or fish may run. */
function apparentCommands(text: string): string[][] {
  const pieces = text.replace(/['"\\]/g, '').split(/[;&|(){}`\n]/);
  return pieces.filter((piece) => piece.trim()).map((piece) => piece.trim().split(/\s+/));
}

/** Where that differs, first as it is with no variable set, so that `git $FLAGS push` is also `git push`. */
function readings(command: readonly CommandArgument[]): string[][] {
  const [unset = [], unknown = []] = ['', '$'].map((filler) => command.flatMap((word) => wordsOf(word, filler)));
  return (unset.join() === unknown.join() ? [unknown] : [unset, unknown]).filter((words) => words.length > 0);
}

function wordsOf(word: CommandArgument, filler: string): string[] {
  if (word.type === 'Assignment') return [word.text];
  if (!word.parts) return [word.value];
  const text = textOf(word.parts, filler);
  const choices = word.parts.some(({ type }) => type === 'BraceExpansion') ? expandBraces(text) : [text];
  if (!choices) throw new RangeError('Too many words.');
  return choices.flatMap((choice) => choice.split(WORD_BREAK)).filter(Boolean);
}

function textOf(parts: readonly WordPart[], filler: string): string {
  return parts.map((part) => textOfPart(part, filler)).join('');
}

function textOfPart(part: WordPart, filler: string): string {
  switch (part.type) {
    case 'DoubleQuoted':
    case 'LocaleString':
      return textOf(part.parts, filler);
    case 'BraceExpansion':
      return part.text.replace(/['"]/g, '');
    case 'SimpleExpansion':
    case 'ParameterExpansion': {
      if (/^\$\{?IFS\}?$/.test(part.text)) return WORD_BREAK;
      if (filler) return part.text;
      return 'operation' in part && part.operation?.type === 'Default' ? part.operation.operand.value : '';
    }
    default:
      return 'value' in part ? part.value : filler;
  }
}
