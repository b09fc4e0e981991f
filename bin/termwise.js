#!/usr/bin/env node
require('./check-machine.js');
// Node 22 and later can keep compiled code, which shortens every start after the first.
require('node:module').enableCompileCache?.();
require('../dist/clients/cli/main.js');
