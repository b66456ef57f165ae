// Surfaces are taken and freed during a cook. A handle is the number of a tile in the atlas.
import { SURFACE_KINDS, type SurfaceKind } from '../engine/fields/layout.ts';
import { clearOp, displayJob, type Op } from '../engine/fields/ops.ts';
import type { KitchenState, TickContext } from './state.ts';

/** A backend with this many surfaces can cook any day. */
export const KITCHEN_SURFACES = 64;

/** A piece has two faces and can have a stain on each. That leaves the stations and coats 16 surfaces. */
export const MOST_ITEMS = 12;

export const KITCHEN_FULL = 'The kitchen is full. Put something in the bin.';

type Surfaces = Pick<KitchenState, 'surfaces'>;

export function surfacesOf({ surfaces }: Surfaces): number[] {
  return surfaces.flatMap((surface, handle) => (surface ? handle : []));
}

export function spareSurfaces(kitchen: Surfaces): number {
  return KITCHEN_SURFACES - surfacesOf(kitchen).length;
}

export function whyNoSurfaces(count: number, kitchen: Surfaces): string | null {
  return spareSurfaces(kitchen) < count ? KITCHEN_FULL : null;
}

/** The lowest free handle, empty. Whoever takes one at a player's wish asks `whyNoSurfaces` first. */
export function takeSurface(kind: SurfaceKind, { kitchen, tick, ops }: TickContext): number {
  const { surfaces } = kitchen;
  const handle = surfaces.includes(null) ? surfaces.indexOf(null) : surfaces.length;
  if (handle >= KITCHEN_SURFACES) throw new RangeError('every surface is taken');
  surfaces[handle] = { kind, takenTick: tick };
  ops.push(clearOp([handle]));
  return handle;
}

export function freeSurface(handle: number, { kitchen }: TickContext): void {
  kitchen.surfaces[handle] = null;
}

/** Packs for the picture what the kind of each of these surfaces shows. */
export function displayOp({ surfaces }: Surfaces, handles: Iterable<number>): Op {
  const jobs = Array.from(handles).flatMap((handle) => {
    const kind = surfaces[handle]?.kind;
    return kind ? displayJob(handle, ...SURFACE_KINDS[kind].shows) : [];
  });
  return { kernel: 'display', jobs };
}
