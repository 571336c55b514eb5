// A program that uses the library, in a process of its own so that its memory and CPU are not the benchmark's.
import { createAtris } from '@atris/sdk';
import { FEATURES } from './table.js';

const atris = createAtris();
process.on('message', async ({ name, input }) => {
  try {
    const start = performance.now();
    const result = await FEATURES[name].library(atris, input);
    process.send({ wall: performance.now() - start, output: JSON.stringify(result) });
  } catch (error) {
    process.send({ error: error.stack });
  }
});
process.on('disconnect', () => atris.close());
process.send('ready');
