const MOST_SHOWN = 10;

export function renderReport({ played, breaches, host, elapsedMs }) {
  const tally = (label, runs, nameOf) => {
    const names = runs.map(nameOf);
    const counts = [...new Set(names)]
      .sort()
      .map((name) => `${name} (${names.filter((each) => each === name).length})`);
    return `${label}: ${counts.join(', ') || 'none'}`;
  };
  const change = (name) => host.map((measure) => measure?.[name] ?? '?').join(' to ');
  return [
    `${played.length} runs in ${Math.round(elapsedMs / 1000)} s`,
    tally('Verbs', played, ({ verb }) => verb),
    tally('Lanes', played, ({ lane }) => lane),
    tally('Faults', played, ({ fault }) => fault),
    tally(
      'Kills that came in time',
      played.filter(({ wasKilled }) => wasKilled),
      ({ kill }) => kill,
    ),
    tally('Exits', played, ({ outcome }) => outcome.signal ?? `code ${outcome.exitCode}`),
    `Pieces of work followed: ${played.filter(({ wrote }) => wrote).length}`,
    `Warm host, from the end of its warm-up to the last run: ${change('memoryMb')} MB, ${change('agents')} idle agents, and apart from theirs ${change('descriptors')} descriptors and ${change('children')} children`,
    '',
    ...Object.entries(breaches).flatMap(([kind, found]) => [
      `${kind}: ${found.length}`,
      ...found.slice(0, MOST_SHOWN).map((text) => `  ${text}`),
    ]),
  ].join('\n');
}
