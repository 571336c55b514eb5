// Compiling the bundle would take a third of a short command's time, and Node 20 has no cache for that.
const { mkdirSync, readdirSync, readFileSync, renameSync, rmSync, writeFileSync } = require('node:fs');
const Module = require('node:module');
const { homedir } = require('node:os');
const { dirname, join } = require('node:path');
const { Script } = require('node:vm');

const HASH_LENGTH = 16;

/** Loads the bundle as `require` would, reusing the code that an earlier run compiled. */
exports.loadCompiled = (file, purpose) => {
  const source = readFileSync(file, 'latin1');
  const home = (process.env.ATRIS_HOME || '~/.atris').replace(/^~(?=\/|$)/, homedir);
  const folder = process.env.NODE_COMPILE_CACHE ? join(process.env.NODE_COMPILE_CACHE, 'atris') : join(home, 'cache');
  const prefix = `${purpose}-${process.version}-${process.arch}-`;
  // V8 compares only the source's length, so the name carries the hash with which the bundle ends.
  const name = prefix + source.trimEnd().slice(-HASH_LENGTH);
  const cachedData = unlessItFails(() => readFileSync(join(folder, name)));

  const script = new Script(source, { filename: file, cachedData });
  if (!cachedData || script.cachedDataRejected) {
    // A command that is refused has run too little of its code to be worth keeping.
    process.once('exit', (code) => code === 0 && unlessItFails(() => save(script, folder, prefix, name)));
  }
  const bundle = new Module(file);
  // oclif requires this same file for its commands.
  require.cache[file] = bundle;
  // On Node 20, `import()` throws in cached code, so the bundle borrows this file's.
  script.runInThisContext()(bundle, Module.createRequire(file), file, dirname(file), (specifier) => import(specifier));
  bundle.loaded = true;
  return bundle.exports;
};

function save(script, folder, prefix, name) {
  mkdirSync(folder, { recursive: true, mode: 0o700 });
  for (const stale of readdirSync(folder).filter((other) => other.startsWith(prefix))) {
    rmSync(join(folder, stale), { force: true });
  }
  const draft = join(folder, `${name}.${process.pid}`);
  writeFileSync(draft, script.createCachedData(), { mode: 0o600, flush: true });
  renameSync(draft, join(folder, name));
}

/** The cache only saves time. Without it, as in a read-only home, atris works the same. */
function unlessItFails(work) {
  try {
    return work();
  } catch {
    return undefined;
  }
}
