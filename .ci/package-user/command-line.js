// Runs in a project that has installed the package.
import assert from 'node:assert/strict';
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync, writeFileSync } from 'node:fs';

// With --no, npx runs what is installed here or nothing.
const NPX = ['--no', '--', 'toastsim'];
const toastsim = (...args) => execFileSync('npx', [...NPX, ...args], { encoding: 'utf8' });

writeFileSync('day.json', toastsim('days', '1'));
const played = toastsim('play', 'day.json', '--cook', 'careful', '--record', 'cook.json', '--json');
assert.equal(JSON.parse(played).grade, 'S');
assert.equal(toastsim('verify', 'cook.json', '--json'), played);

assert(JSON.parse(toastsim('pantry', '--json')).some(({ verbs }) => verbs.includes('toast')));

const schema = readFileSync(new URL(import.meta.resolve('toastsim/day.schema.json')), 'utf8');
assert.equal(toastsim('schema'), schema);

// In a group of its own, since npx does not pass a signal on to the server.
const server = spawn('npx', [...NPX, '--port', '0'], {
  detached: true,
  stdio: ['ignore', 'pipe', 'inherit'],
});
try {
  const [greeting] = await once(server.stdout, 'data');
  const [address] = /http:\S+/.exec(greeting);
  const page = await (await fetch(address)).text();
  const linked = [...page.matchAll(/(?:src|href)="([^"]+)"/g)].map(([, path]) => path);
  assert(linked.some((path) => path.endsWith('.js')));
  for (const path of [...linked, 'sw.js', 'day.schema.json']) {
    assert.equal((await fetch(new URL(path, address), { method: 'HEAD' })).status, 200, path);
  }
} finally {
  process.kill(-Number(server.pid));
}
