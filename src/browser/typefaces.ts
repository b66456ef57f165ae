import { ifAnswered } from './optional.ts';

const TYPEFACE_WAIT_MS = 3000;

/** A canvas paints with what has arrived. If a typeface cannot be had in time, the fallback serves. */
export async function loadTypeface(font: string): Promise<void> {
  await ifAnswered(TYPEFACE_WAIT_MS, () => document.fonts.load(font));
}

export async function typefacesLoaded(): Promise<void> {
  await ifAnswered(TYPEFACE_WAIT_MS, () => document.fonts.ready);
}
