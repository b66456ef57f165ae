// The lab's work in a URL's fragment, packed as a cook's link is.
import { type LabWork, packLabCook, readLabWork } from '../../formats/lab-work.ts';
import { pack, unpack } from '../../formats/link/link.ts';
import type { Work } from './work.ts';

const MARKER = '#lab=';

export function isLabLink(hash: string): boolean {
  return hash.startsWith(MARKER);
}

/** `page` is the address of the lab that makes it. The link opens at its tick, and paused. */
export async function labLinkTo(work: Pick<Work, 'edits' | 'cook'>, page: string): Promise<string> {
  const { origin, pathname, searchParams } = new URL(page);
  const cook = { ...work.cook, isPaused: true, replay: undefined };
  const script = cook.isScripted && searchParams.get('cook');
  const address = `${origin}${pathname}?lab${script ? `&cook=${encodeURIComponent(script)}` : ''}`;
  // What could not be opened is refused here, where it can still be mended.
  const linked = readLabWork({ ...work.edits.value, cook: packLabCook(cook) }, 'link');
  return pack(linked, address, MARKER);
}

export async function openLabLink(link: string): Promise<LabWork> {
  return readLabWork(await unpack(link, MARKER), 'link');
}
