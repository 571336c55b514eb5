import type { Diagnosis, EngineListing, ModelMenu } from '@atris/sdk';
import { BILLING, duration } from './figures.ts';
import { indent, inert, type Paint, table } from './text.ts';

export function renderEngines(engines: readonly EngineListing[], paint: Paint, staleDefault?: string): string {
  const rows = engines.map((engine) => [
    engine.id + (engine.default ? ' (default)' : ''),
    engine.error ? 'broken' : engine.installed ? 'installed' : 'not installed',
    engine.source,
    [engine.package, engine.version].filter(Boolean).join(' '),
  ]);
  const problems = [...new Set(engines.flatMap(({ error, skipped }) => error ?? skipped))].map((problem) =>
    paint('yellow', problem),
  );
  const hint = engines.some((engine) => engine.default)
    ? 'The default takes the jobs that no roster sets; `atris engine reset` forgets it.'
    : '`atris engine roster` shows who does each job; `atris engine <name>` sets a default.';
  return [
    table([['ENGINE', 'STATE', 'FROM', 'PACKAGE'], ...rows], paint),
    ...problems,
    staleDefault ? paint('yellow', staleDefault) : paint('dim', hint),
  ].join('\n');
}

export function renderDiagnoses(diagnoses: readonly Diagnosis[], paint: Paint): string {
  const width = Math.max(...diagnoses.map(({ id }) => id.length)) + 2;
  return diagnoses
    .map((diagnosis) => {
      const { id, ready, installed, problems, notes } = diagnosis;
      const mark = ready
        ? paint('green', 'ready  ')
        : installed || diagnosis.error
          ? paint('red', 'problem')
          : paint('dim', 'missing');
      const lines = inert([...(installed ? factsOf(diagnosis) : []), ...problems, ...notes].join('\n'));
      return `${mark}  ${id.padEnd(width)}${indent(lines, ' '.repeat(9 + width)).trimStart()}`;
    })
    .join('\n');
}

function factsOf({ id, path, programVersion, loggedIn, billing, withheld, smoke, pins }: Diagnosis): string[] {
  const account = `${loggedIn ? 'logged in' : 'login unknown'}, ${BILLING[billing]}`;
  return [
    [path, programVersion && `version ${programVersion}`, loggedIn !== false && account].filter(Boolean).join(', '),
    withheld.length > 0 &&
      `${withheld.join(' and ')} is withheld; to bill it, set "engines.${id}.billing" to "api-key" in the machine settings.`,
    smoke?.status === 'ok' && `It answered the smoke test in ${duration(smoke.elapsedMs ?? 0)}.`,
    ...pins.map(({ model, verified, expired }) =>
      expired
        ? `The pin ${model} has expired (verified ${verified}); \`atris engine doctor ${id} --smoke\` verifies it again.`
        : `The pin ${model} was verified ${verified}.`,
    ),
  ].filter((line) => typeof line === 'string');
}

export function renderModelMenus(menus: readonly ModelMenu[], paint: Paint): string {
  if (menus.length === 0) return 'No engine is installed; `atris engine doctor` gives the fix for each.';
  return menus
    .map(({ engine, live, models, error }) => {
      const origin = live ? 'its live menu' : models.length > 0 ? 'as its adapter declares them' : 'lists no models';
      return [
        `${paint('bold', engine)} ${paint('dim', origin)}`,
        ...models.map((model) => `  ${inert(model)}`),
        ...(error ? [paint('yellow', `  ${error}`)] : []),
      ].join('\n');
    })
    .join('\n');
}
