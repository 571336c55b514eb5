// The program of the threads that `ThreadPool` starts.
import { parentPort } from 'node:worker_threads';
import { parserOf } from '../parse/parsers.ts';
import { analyse, type Source } from './analyse.ts';

let previous = Promise.resolve();
parentPort?.on('message', (source: Source) => {
  // Answers are matched to questions by their order.
  previous = previous.then(async () => {
    if (source.grammar) {
      await parserOf(source.grammar);
      parentPort?.postMessage('parsing');
    }
    parentPort?.postMessage(await analyse(source));
  });
});
