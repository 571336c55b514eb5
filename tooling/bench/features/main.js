// Times each feature of table.js through each interface that offers it, at a usual size and at ten times that.
import { sample, summarise, withCpu } from '../measure.js';
import { ms, report, reportError } from '../report.js';
import { INTERFACES } from './interfaces.js';
import { FEATURES, WORLDS } from './table.js';
import { createWorld } from './world.js';

const SCALE = 10;
const GROWTH_LIMITS = { flat: 1.5, linear: 1.25 * SCALE };
// Among calls of a few milliseconds, one collection of garbage would pass for growth.
const NOISE_MS = 20;

for (const [kind, { usual, growing }] of Object.entries(WORLDS)) {
  const large = { ...usual, ...Object.fromEntries(growing.map((name) => [name, SCALE * usual[name]])) };
  report(`**${growing.map((name) => `${usual[name]} ${name}`).join(', ')}**`, `**that; and ${SCALE} times that**`);
  const worlds = [await createWorld(usual), await createWorld(large)];
  const features = Object.entries(FEATURES).filter(([, { world }]) => world === kind);
  for (const [through, { offers, start }] of Object.entries(INTERFACES)) {
    const seats = [];
    for (const world of worlds) seats.push(await seatIn(world, start));
    report(`Start, ${through}`, seats.map(({ startUp }) => `${ms(startUp.wall)}, CPU ${ms(startUp.cpu)}`).join('; '));
    for (const [name, feature] of features.filter(([, each]) => offers(each))) {
      const row = `${name}, ${through}`;
      await timeFeature(row, name, feature, seats).catch((error) => reportError(row, error));
    }
    for (const { door } of seats) await door.stop();
  }
  for (const world of worlds) world.dispose();
}

async function seatIn(world, start) {
  let door;
  const startUp = await withCpu(async () => {
    const begin = performance.now();
    door = await start(world);
    return performance.now() - begin;
  })();
  return { world, door, startUp };
}

async function timeFeature(row, name, feature, seats) {
  const cases = seats.map(({ world, door }) => async () => {
    const input = { ...world.sizes, ...(await feature.before?.(world)) };
    const { call, megabytes } = await door.ready(name, feature, input);
    const result = { ...(await withCpu(call)()), megabytes: megabytes() };
    await feature.check?.(world, input);
    return result;
  });
  const [usual, large] = Object.values(await sample(cases, 3)).map((samples) => ({
    ...summarise(samples),
    megabytes: Math.max(...samples.map(({ megabytes }) => megabytes)),
  }));
  const figure = ({ wall, cpu, megabytes }) => `${ms(wall)}, CPU ${ms(cpu)}, ${megabytes.toFixed(0)} MB`;
  const growth = feature.isLinear ? 'linear' : 'flat';
  report(row, `${figure(usual)}; ${figure(large)}: ${(large.wall / usual.wall).toFixed(1)} x`, {
    text: growth,
    met: large.wall <= GROWTH_LIMITS[growth] * usual.wall + NOISE_MS,
  });
}
