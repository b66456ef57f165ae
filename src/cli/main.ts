#!/usr/bin/env node
import { exitAfter } from './exit.ts';

// Imported late, so that a broken installation is a crash like any other.
void exitAfter(async () => (await import('./program.ts')).run(process.argv.slice(2)));
