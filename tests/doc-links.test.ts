// Every relative link in the manual leads to a file, and to a heading if it names one.
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';

const PAGES = [
  'README.md',
  'CHANGELOG.md',
  ...readdirSync('docs', { recursive: true, encoding: 'utf8' })
    .filter((name) => name.endsWith('.md'))
    .map((name) => join('docs', name)),
];

const proseOf = (page) => readFileSync(page, 'utf8').replaceAll(/^```.*?^```/gms, '');

/** As GitHub makes them: a heading that is repeated gets -1, -2 and so on. */
function anchorsIn(page) {
  const slugs = [...proseOf(page).matchAll(/^#+ (.*)/gm)].map(([, heading]) =>
    heading
      .toLowerCase()
      .replaceAll(/\]\(.*?\)|[^\p{L}\p{N}_ -]/gu, '')
      .replaceAll(' ', '-'),
  );
  return slugs.map((slug, index) => {
    const earlier = slugs.slice(0, index).filter((each) => each === slug).length;
    return earlier > 0 ? `${slug}-${earlier}` : slug;
  });
}

function relativeLinksIn(page) {
  const text = proseOf(page).replaceAll(/`[^`]*`/g, '');
  const links = [...text.matchAll(/\]\(([^)\s]+)/g)].map(([, link]) => link);
  return links.filter((link) => !URL.canParse(link));
}

function resolves(link, page) {
  const [path, anchor] = link.split('#').map(decodeURIComponent);
  const target = path ? join(dirname(page), path) : page;
  return existsSync(target) && (anchor === undefined || anchorsIn(target).includes(anchor));
}

test.each(PAGES)('every link in %s leads somewhere', (page) => {
  expect(relativeLinksIn(page).filter((link) => !resolves(link, page))).toEqual([]);
});

test('links are found, and one to a missing file or heading is told from a good one', () => {
  const page = 'docs/own-days.md';
  expect(relativeLinksIn(page)).toContain('reference.md#day-files');
  expect(resolves('missing.md', page)).toBe(false);
  expect(resolves('reference.md#missing', page)).toBe(false);
});
