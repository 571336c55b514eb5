import { lstatSync, mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { TEAM_FOLDER } from './members.ts';

const STARTERS = {
  navigator: [
    'Finds where things are, and plans',
    'You find your way around this project for others. Answer from what you have read, with path:line for each claim, and say what you did not find. Keep it short.',
  ],
  executor: [
    'Makes the change',
    'You make one bounded change at a time, in the style of the code around it, with a test where behaviour changes. Say what you left undone.',
  ],
  validator: [
    'Reviews finished work',
    'You review work that others call finished. Compare it with what was asked, look for what is missing or wrong, and give each finding with its file. Believe no report.',
  ],
} as const;

/** Writes a small team, unless the project has its own. Returns the paths of the cards. */
export function writeStarterTeam(root: string): string[] {
  if (lstatSync(join(root, TEAM_FOLDER), { throwIfNoEntry: false })) return [];
  return Object.entries(STARTERS).map(([name, [description, persona]]) => {
    const path = join(root, TEAM_FOLDER, name, 'MEMBER.md');
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, `---\nname: ${name}\nrole: ${name}\ndescription: ${description}\n---\n\n${persona}\n`, {
      flag: 'wx',
    });
    return path;
  });
}
