// The commands of release 0.1.0. Each still means what it did, and so needs no migration.
import * as v from 'valibot';

import { whole } from '../../sim/commands.ts';

const Id = v.pipe(v.string(), v.maxLength(40));
const Flag = v.boolean();
const Position = whole(-8192, 8192);
const Piece = whole(0, 5);
const PLACE = { x: whole(0, 64), y: whole(0, 64) };
const DIAL = { level: whole(0, 10) };
const PIECE_OR_ALL = { piece: v.nullable(Piece) };

const BARE = [
  ['serve', 'toaster.turn', 'toaster.flip', 'toaster.putBack', 'oven.turn', 'oven.top'],
  ['knife.dip', 'hob.turn', 'hob.glass', 'hob.butter', 'hob.salt', 'hob.flip', 'hob.baste'],
  ['hob.poke', 'grill.light', 'grill.pour', 'grill.fan', 'grill.towel'],
  ['outdoors.swapBottle', 'outdoors.bow', 'outdoors.light', 'outdoors.shoo'],
].flat();

const KEYS: Readonly<Record<string, v.ObjectEntries>> = {
  look: { station: v.picklist(['oven', 'toaster', 'knife', 'hob', 'grill', 'torch']) },
  'toaster.load': { bread: Id },
  'toaster.dial': { level: whole(1, 10) },
  'toaster.lever': { down: Flag },
  'oven.dial': DIAL,
  'oven.door': { open: Flag },
  'oven.tray': { inside: Flag },
  'knife.move': { x: Position, y: Position },
  'knife.press': { down: Flag },
  'knife.angle': { steps: whole(0, 100) },
  'knife.drawer': { open: Flag },
  'knife.take': { piece: Id },
  'hob.dial': DIAL,
  'hob.lift': { up: Flag },
  'hob.swap': { vessel: Id },
  'hob.lid': { on: Flag },
  'hob.helpings': { count: whole(1, 4) },
  'hob.food': { inside: Flag },
  'hob.move': PLACE,
  'grill.rake': { ...PLACE, down: Flag },
  'grill.dial': DIAL,
  'grill.lid': { on: Flag },
  'grill.choose': PIECE_OR_ALL,
  'grill.move': { piece: Piece, ...PLACE },
  'grill.side': { ...PIECE_OR_ALL, side: v.picklist(['left', 'right']) },
  'grill.flip': PIECE_OR_ALL,
  'grill.take': PIECE_OR_ALL,
  'grill.spray': { at: v.picklist(['coals', 'fat', 'towel']) },
  'torch.aim': { ...PLACE, down: Flag },
  'outdoors.windbreak': { up: Flag },
};

export const CommandV1Schema = v.variant(
  'type',
  [...BARE, ...Object.keys(KEYS)].map((type) =>
    v.strictObject({ type: v.literal(type), ...KEYS[type] }),
  ),
);
