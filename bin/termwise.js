#!/usr/bin/env node
require('../dist/clients/cli/main.js');
