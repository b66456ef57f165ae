// Where everything lies in the mirror's memory, in bytes. Compiled kernels have these built in.
import { DISPLAY_CHANNELS, FIELD_COUNT, TEXELS } from '../layout.ts';

export const WORD_BYTES = 4;
export const PAGE_BYTES = 1 << 16;

/** The jobs, or the results, of one dispatch on either backend. A longer op takes several. */
export const ARENA_BYTES = 1 << 19;
/** WebGPU's default limit. */
export const WORKGROUP_BYTES = 1 << 14;
/** For what is held at a barrier: a row to each word, with room for every invocation's. */
export const WAITING_ROWS = 240;
export const WAITING_ROW_BYTES = 1 << 10;

const CACHE_LINE_BYTES = 64;

/**
 * A surface is its fields, one after another, and then its tile of the display. A gap follows each
 * field, or the words of one texel would all compete for the same few lines of a processor's cache.
 */
export const FIELD_BYTES = TEXELS * WORD_BYTES + CACHE_LINE_BYTES;
export const DISPLAY_TEXEL_BYTES = DISPLAY_CHANNELS * Uint16Array.BYTES_PER_ELEMENT;
export const DISPLAY_OFFSET = FIELD_COUNT * FIELD_BYTES;
export const SURFACE_BYTES = DISPLAY_OFFSET + TEXELS * DISPLAY_TEXEL_BYTES;

export const JOBS = 0;
export const RESULTS = JOBS + ARENA_BYTES;
export const WORKGROUP = RESULTS + ARENA_BYTES;
export const WAITING = WORKGROUP + WORKGROUP_BYTES;
/** A load from outside the textures reads this surface, which nothing writes. */
export const EMPTY_SURFACE = WAITING + WAITING_ROWS * WAITING_ROW_BYTES;
/** A store outside them lands on this one, which nothing reads. */
export const WASTE_SURFACE = EMPTY_SURFACE + SURFACE_BYTES;
export const SURFACES = WASTE_SURFACE + SURFACE_BYTES;
