// What another site finds when it previews a link to the built game.
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';

import { builtFiles, firstDownloads } from '../../bench/node/download.ts';
import { linkPreview } from '../../src/app/build/link-preview.ts';
import { servedGame } from '../support/cli.ts';

const address = await servedGame();
const page = await (await fetch(address)).text();

function tagsOf(html) {
  const tags = html.matchAll(/<meta\s+(?:name|property)="([^"]+)"\s+content="([^"]*)"/g);
  return Object.fromEntries([...tags].map(([, name, content]) => [name, content]));
}

/** From the segment that starts a JPEG's frame. */
function sizeOf(jpeg) {
  let at = 2;
  while (![0xc0, 0xc2].includes(jpeg[at + 1])) at += 2 + jpeg.readUInt16BE(at + 2);
  return [jpeg.readUInt16BE(at + 7), jpeg.readUInt16BE(at + 5)];
}

test('the page has a title, a description and a picture of the size that it says', async () => {
  const tags = tagsOf(page);
  expect(tags).toMatchObject({
    'og:title': 'TOASTSIM',
    'og:description': expect.stringContaining('Be judged'),
    'og:image:width': '1200',
    'og:image:height': '630',
    'twitter:card': 'summary_large_image',
    'twitter:image': tags['og:image'],
  });
  const response = await fetch(new URL(tags['og:image'], address));
  const jpeg = Buffer.from(await response.arrayBuffer());
  expect(response.headers.get('content-type')).toBe('image/jpeg');
  expect(sizeOf(jpeg)).toEqual([1200, 630]);
  expect(jpeg.length).toBeLessThan(120_000);
});

test('no visitor fetches the picture, and the video library waits to be asked for', () => {
  const first = firstDownloads().map(({ file }) => file);
  const [clip] = builtFiles(['src/app/sharing/clip/clip.ts']);
  const hasLibrary = (file) => readFileSync(`dist/web/${file}`, 'utf8').includes('Mediabunny');
  expect(readFileSync('dist/web/sw.js', 'utf8')).not.toContain('preview.jpg');
  expect(first).not.toContain('preview.jpg');
  expect([clip, ...first].filter(hasLibrary)).toEqual([clip]);
});

test.each([
  [undefined, './preview.jpg'],
  ['https://example.com', 'https://example.com/preview.jpg'],
  ['https://example.com/games/toast', 'https://example.com/games/toast/preview.jpg'],
  ['https://example.com/toast/index.html?day=3', 'https://example.com/toast/preview.jpg'],
])('built for %s, the picture is at %s', (site, picture) => {
  const html = linkPreview(site).transformIndexHtml.handler(readFileSync('index.html', 'utf8'));
  expect(tagsOf(html)).toMatchObject({ 'og:image': picture, 'twitter:image': picture });
});

test.each(['example.com/toast', 'example.com:8080'])('%s is not a whole address', (site) => {
  expect(() => linkPreview(site)).toThrow(/TOASTSIM_SITE_URL must be a whole address/);
});
