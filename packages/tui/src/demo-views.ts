import type { DemoEvent, DemoResult } from '@atris/sdk';
import { type BuildViewOptions, renderTaskResult } from './build-views.ts';
import { inert } from './text.ts';

export function renderDemoEvent(event: DemoEvent, options: BuildViewOptions): string {
  if (event.type === 'result') return renderTaskResult(event.result, options);
  if (event.type === 'sample') return inert(`A sample repository, whose \`${event.verify}\` fails:\n  ${event.dir}`);
  if (event.act === 'false-claim') {
    return `\n${options.paint('bold', '1. A scripted worker (no model, no cost) gets it wrong and says that all tests pass.')}`;
  }
  const who = event.scripted
    ? 'The scripted worker tries again, with a true fix.'
    : `${event.engine}, a real engine, gets the same task.`;
  return `\n${options.paint('bold', `2. ${who}`)}`;
}

/** `command` is how this user starts atris. */
export function renderDemoEnd({ ok, engines }: DemoResult, command: string): string {
  const moral = ok
    ? 'Only the check that atris ran decided what landed.'
    : 'The demo did not go as planned; the summaries above say why.';
  const found = engines.filter(({ installed }) => installed).map(({ id }) => id);
  const next = found[0]
    ? [
        `Engines found: ${found.join(', ')}.`,
        'Next, in a repository of your own:',
        `  ${command} build "fix the failing test" --engine ${found[0]}`,
      ]
    : ['Engines found: none.', 'Next, to see how to install one:', `  ${command} engine doctor`];
  return inert(['', moral, '', ...next].join('\n'));
}
