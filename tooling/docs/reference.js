// Writes docs/commands.md. Every word about a command or a flag is its own help text.
const INTRODUCTION = `# Commands

<!-- Generated from the commands' help texts by \`npm run docs\`. -->

\`atris <command> --help\` says the same in a terminal, with examples. \`meta\` is another name for \`atris\`. Flags that several commands have are explained once, under [shared flags](#shared-flags). [Scripting](scripting.md) covers \`--json\`, stdin and exit codes.`;

/** Each has its title, the first words of its commands, and the pages that explain them. */
const SECTIONS = [
  ['Asking and building', 'ask build land ground', 'building queue grounding'],
  ['Turns', 'repl do undo replay', 'repl turns pipeline'],
  ['Several engines at once', 'fan run which collect promote warm', 'fan sessions'],
  ['Engines and the roster', 'engine chat', 'engines roster fast'],
  ['Tasks', 'task fleet worker', 'tasks queue temporal'],
  ['Members and missions', 'team member mission autopilot', 'team missions'],
  ['Custom files and memory', 'command agent rules remember memory', 'custom memory'],
  ['Runs', 'runs', 'runs'],
];
const LAST_SECTION = ['Setting up', '', 'settings permissions agents'];

/** An argument that this many commands describe alike, such as "The task id.", says no more than its name. */
const PLAIN_ARGUMENT_USES = 3;

export function renderReference(all, titleOf) {
  const commands = all.filter(({ id, hidden, aliases }) => !hidden && !aliases.includes(id));
  const flagUsers = usersOf(commands, flagsOf);
  const argumentUsers = usersOf(commands, argumentsOf);
  const isShared = (flag) => flagUsers.get(flag.key).names.length > 1;
  const isPlain = (argument) => argumentUsers.get(argument.key).names.length >= PLAIN_ARGUMENT_USES;

  const entryOf = (command) => {
    const flags = flagsOf(command);
    const shared = flags.filter(isShared).map(({ name }) => `--${name}`);
    const parts = [
      ...argumentsOf(command).filter((each) => !isPlain(each)),
      ...flags.filter((each) => !isShared(each)),
    ];
    return [
      `- **${code(usageOf(command))}**: ${summaryOf(command)}`,
      ...parts.map(({ label, text }) => `  - ${label}: ${text}`),
      ...(shared.length > 0 ? [`  - Shared: ${shared.sort().map(code).join(', ')}`] : []),
    ].join('\n');
  };

  const sections = [...SECTIONS, LAST_SECTION].map((section) => {
    const [title, words, pages] = section;
    const place = (command) => words.split(' ').indexOf(topicOf(command));
    const own = commands.filter((command) => sectionOf(command) === section);
    const ordered = own.sort((a, b) => place(a) - place(b) || a.name.localeCompare(b.name, 'en'));
    const links = pages.split(' ').map((page) => `[${titleOf(`${page}.md`)}](${page}.md)`);
    return `## ${title}\n\nSee: ${links.join(', ')}.\n\n${ordered.map(entryOf).join('\n')}`;
  });

  const rows = [...flagUsers.values()]
    .filter(isShared)
    .sort((a, b) => a.name.localeCompare(b.name, 'en'))
    .map(({ label, text, names }) => [label, text, names.join(', ')]);
  const table = [['Flag', 'Meaning', 'Commands'], ['-', '-', '-'], ...rows].map(
    (cells) => `| ${cells.map((cell) => cell.replaceAll('|', '\\|')).join(' | ')} |`,
  );
  return `${[INTRODUCTION, ...sections, '## Shared flags', table.join('\n')].join('\n\n')}\n`;
}

const code = (text) => `\`${text}\``;
const topicOf = ({ name }) => name.split(' ')[0];
const sectionOf = (command) =>
  SECTIONS.find(([, words]) => words.split(' ').includes(topicOf(command))) ?? LAST_SECTION;
/** oclif's own plugins have long help, of which only the first line is about atris. */
const isOurs = ({ pluginName }) => pluginName.startsWith('@atris/');

/** Each distinct flag or argument, with the names of the commands that have it. */
function usersOf(commands, partsOf) {
  const users = new Map();
  for (const command of commands) {
    for (const part of partsOf(command)) {
      if (!users.has(part.key)) users.set(part.key, { ...part, names: [] });
      users.get(part.key).names.push(command.name);
    }
  }
  return users;
}

function usageOf({ name, args, flags, strict }) {
  const words = Object.values(args).map(({ name, required }, index, { length }) => {
    const word = `${name.toUpperCase()}${strict === false && index === length - 1 ? '…' : ''}`;
    return required ? word : `[${word}]`;
  });
  const needed = Object.values(flags).filter(({ required }) => required);
  return ['atris', name, ...words, ...needed.map(spellingOf)].join(' ');
}

function summaryOf(command) {
  const { summary, description, aliases, hiddenAliases } = command;
  const sentences = isOurs(command) ? [summary, description] : [summary ?? description];
  const others = [...aliases, ...hiddenAliases].map((alias) => code(alias.replaceAll(':', ' ')));
  return prose([...sentences, others.length > 0 && `Also ${others.join(', ')}.`].filter(Boolean).join(' '));
}

function argumentsOf(command) {
  return Object.values(isOurs(command) ? command.args : {}).map(({ name, description }) =>
    partOf(name, code(name.toUpperCase()), description),
  );
}

function flagsOf(command) {
  const shown = Object.values(isOurs(command) ? command.flags : {}).filter(
    ({ name, hidden }) => !hidden && name !== 'json',
  );
  return shown.map((flag) => {
    const label = [flag.char && `-${flag.char}`, spellingOf(flag)].filter(Boolean).map(code).join(', ');
    const notes = [flag.multiple && 'Repeatable.', flag.default !== undefined && `The default is ${flag.default}.`];
    return partOf(flag.name, label, [flag.summary ?? flag.description, ...notes].filter(Boolean).join(' '));
  });
}

function partOf(name, label, text) {
  return { name, label, text: prose(text), key: `${label} ${text}` };
}

function spellingOf({ name, type, allowNo, helpValue, options }) {
  if (type === 'boolean') return `--${allowNo ? '[no-]' : ''}${name}`;
  return `--${name} ${helpValue ?? options?.join('|') ?? 'VALUE'}`;
}

/** Help is plain text, in which a flag has no backticks and `<` or `*` mean nothing. */
function prose(text) {
  return text
    .replaceAll('<%= config.bin %>', 'atris')
    .replace(/`[^`]*`|--(?:land|lane|mode) \w+|(?<![\w-])--[a-z][\w-]*|[<*$~]/g, (piece) => {
      if (piece.startsWith('`')) return piece;
      return piece.startsWith('--') ? code(piece) : `\\${piece}`;
    });
}
