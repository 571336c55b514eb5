import { expect, onTestFinished, test, vi } from 'vitest';
import { dollars } from '../src/figures.ts';
import { renderFleet } from '../src/fleet-views.ts';
import { LiveView } from '../src/live-view.ts';
import { runFigures } from '../src/run-views.ts';

test("a tool's paths are shown from the folder that the engine works in", () => {
  const write = vi.spyOn(process.stderr, 'write').mockReturnValue(true);
  onTestFinished(() => write.mockRestore());
  const view = new LiveView({});
  view.onEvent({ type: 'run-start', receipt: { engine: 'wren', cwd: '/trees/1' } });
  view.onEvent({ type: 'tool-start', id: '1', name: 'edit', detail: '/trees/1/src/a.ts, /etc/hosts' });
  expect(write.mock.calls.join('')).toContain('wren: edit src/a.ts, /etc/hosts');
});

test('a run that did not ask who pays rules out neither answer of the doctor', () => {
  const usage = { inputTokens: null, outputTokens: null, costUsd: null };
  const receipt = { engine: 'wren', model: {}, status: 'ok', elapsedMs: 0, usage, billing: 'stored' };
  expect(runFigures(receipt)).toMatch(/billed to its own login or API key$/);
});

test('a small cost does not read as none', () => {
  expect([0, 0.00002, 0.02, 2].map(dollars)).toEqual(['$0.0000', '$0.000020', '$0.0200', '$2.00']);
  const task = { id: 'A-1', title: '', stage: '', elapsedMs: null, costUsd: 0.002 };
  expect(renderFleet([task], (_, text) => text)).toContain('$0.0020');
});
