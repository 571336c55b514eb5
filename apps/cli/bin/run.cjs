#!/usr/bin/env node
const { join } = require('node:path');
const { loadCompiled } = require('./code-cache.cjs');

// V8 caches only the functions that have run, so each of the common verbs keeps a cache of its own.
const COMMON_VERBS = /^(?:ask|build|do|engine|fan|fleet|ground|mcp|memory|mission|repl|run|runs|task)$/;

const argv = process.argv.slice(2);
const [verb = 'repl'] = argv;
const purpose = COMMON_VERBS.test(verb) && !argv.includes('--help') ? verb : 'other';
loadCompiled(join(__dirname, '../dist/main.cjs'), purpose).main(argv);
