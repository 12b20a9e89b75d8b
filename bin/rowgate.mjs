#!/usr/bin/env node
import { setFlagsFromString } from 'node:v8';

// A few early rows outlive a collection, from which V8 would conclude that all rows belong in the slow old space.
setFlagsFromString('--no-allocation-site-pretenuring');
// A script's own Date reads the process's time zone, and no result may depend on the machine's.
process.env.TZ = 'UTC';
await import('../dist/cli.js');
