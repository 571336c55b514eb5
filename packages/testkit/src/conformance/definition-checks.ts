import { CONTRACT_VERSION, type Engine, isEngineId } from '@atris/core';
import { effortSchema } from '@atris/core/schemas';
import type { Checks } from './types.ts';

const SHELLS = ['allowlist', 'sandbox', 'none', 'unrestricted'];
const OUTPUTS = ['json-lines', 'text'];

const isText = (value: unknown): boolean => typeof value === 'string' && value !== '';
const areFunctions = (...values: unknown[]): boolean => values.every((value) => typeof value === 'function');
const isDay = (day: string): boolean => /^\d{4}-\d\d-\d\d$/.test(day) && !Number.isNaN(Date.parse(day));

export const definitionChecks: Checks<Engine> = {
  *contract({ contract }) {
    if (contract !== CONTRACT_VERSION) yield `Its contract is ${contract}, not ${CONTRACT_VERSION}. Use defineEngine.`;
  },

  *definition({ id, title, abilities, efforts = [], models = [], login, cli, acp, inProcess }) {
    if (!isText(id) || !isEngineId(id)) yield '`id` must be lower-case letters, digits, - and _.';
    if (!isText(title)) yield '`title` is missing.';
    if (typeof abilities?.enforcesReadOnly !== 'boolean') yield '`abilities.enforcesReadOnly` must be true or false.';
    if (!SHELLS.includes(abilities?.shell)) yield `\`abilities.shell\` must be one of ${SHELLS.join(', ')}.`;
    for (const effort of efforts) if (!effortSchema.safeParse(effort).success) yield `"${effort}" is not an effort.`;
    for (const { id: model, verified } of models) {
      if (!isText(model)) yield 'A model has no `id`.';
      if (verified !== undefined && !isDay(verified)) yield `\`verified\` of ${model} must be a day, as YYYY-MM-DD.`;
    }
    if (login && !(Array.isArray(login.keyVariables) && areFunctions(login.check) && isText(login.fix)))
      yield '`login` needs `keyVariables`, `check` and `fix`.';
    if (!cli && !acp && !inProcess) yield 'It needs a lane: `cli`, `acp` or `inProcess`.';
    if (cli && !(isText(cli.binary) && OUTPUTS.includes(cli.output) && areFunctions(cli.invoke, cli.createReader)))
      yield `\`cli\` needs \`binary\`, \`invoke\`, \`createReader\` and an \`output\` of ${OUTPUTS.join(' or ')}.`;
    if (acp && !(isText(acp.binary) && areFunctions(acp.invoke))) yield '`acp` needs `binary` and `invoke`.';
    if (inProcess && !areFunctions(inProcess.missing, inProcess.run)) yield '`inProcess` needs `missing` and `run`.';
  },
};
