// Loaded into atris with `--require`, to show it another machine than the real one.
const { existsSync, readFileSync } = require('node:fs');

const { PRETEND_PLATFORM, PRETEND_CLOCK, PRETEND_BUG } = process.env;

if (PRETEND_PLATFORM) Object.defineProperty(process, 'platform', { value: PRETEND_PLATFORM });

// The file holds the milliseconds by which the wall clock is off. Timers and `performance.now` go on as they were.
if (PRETEND_CLOCK) {
  const realNow = Date.now;
  const now = () => realNow() + (existsSync(PRETEND_CLOCK) ? Number(readFileSync(PRETEND_CLOCK, 'utf8')) : 0);
  Date.now = now;
  globalThis.Date = new Proxy(Date, {
    construct: (real, args, target) => Reflect.construct(real, args.length > 0 ? args : [now()], target),
  });
}

// The file names the process that is to throw. Engines inherit these variables, and are left alone.
if (PRETEND_BUG) {
  setInterval(() => {
    if (existsSync(PRETEND_BUG) && readFileSync(PRETEND_BUG, 'utf8') === String(process.pid)) throw new Error('A bug.');
  }, 50).unref();
}
