#!/usr/bin/env node
import module from 'node:module';

// Node 22 and later can cache compiled code, but only for modules that are loaded after this call.
module.enableCompileCache?.();
const { main } = await import('../dist/main.js');
await main(process.argv.slice(2));
