#!/usr/bin/env node
const { join } = require('node:path');
const { loadCompiled } = require('./code-cache.cjs');

const argv = process.argv.slice(2);
// V8 caches only the functions that have run, so each of the common verbs keeps a cache of its own.
const purpose = ['ask', 'build', 'do', 'engine', 'fan', 'run'].includes(argv[0])
  ? argv[0]
  : argv.length > 0
    ? 'other'
    : 'repl';
loadCompiled(join(__dirname, '../dist/main.cjs'), purpose).main(argv);
