import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { PNG } from 'pngjs';

import { GRID_SIZE } from '../../src/engine/fields/layout.ts';
import { describeComparison, isImage } from '../../src/engine/fields/parity/compare.ts';

function writeImage(path, greyAt) {
  const image = new PNG({ width: GRID_SIZE, height: GRID_SIZE });
  for (let texel = 0; texel < GRID_SIZE * GRID_SIZE; texel++) {
    const row = GRID_SIZE - 1 - Math.floor(texel / GRID_SIZE);
    const grey = greyAt(texel);
    image.data.set([grey, grey, grey, 255], (row * GRID_SIZE + (texel % GRID_SIZE)) * 4);
  }
  writeFileSync(path, PNG.sync.write(image));
}

/** Throws, naming the kernel, field and first texel, after writing both images and their difference. */
export function expectParity(comparison, folder = 'test-results/parity') {
  const { kernel, first, words } = comparison;
  if (words === 0) throw new Error(`${kernel}: nothing was compared`);
  if (!first) return;
  mkdirSync(folder, { recursive: true });
  const stem = join(folder, `${kernel}-${first.field.replaceAll(' ', '-')}`);
  if (isImage(first)) {
    const brightest = Math.max(1, ...first.gpu, ...first.cpu);
    for (const side of ['gpu', 'cpu'])
      writeImage(`${stem}-${side}.png`, (texel) => (255 * first[side][texel]) / brightest);
    writeImage(`${stem}-difference.png`, (texel) =>
      first.gpu[texel] === first.cpu[texel] ? 0 : 255,
    );
  } else {
    writeFileSync(`${stem}.json`, JSON.stringify({ gpu: first.gpu, cpu: first.cpu }));
  }
  throw new Error(`${describeComparison(comparison)}. See ${stem}*`);
}
