import type { Command } from '../../sim/commands.ts';
import { DIAL_MAX, DIAL_MIN, type ToasterSetup, type ToasterState } from './rules/state.ts';
import type { Action, Controls } from '../../game/controls.ts';

function breadActions({ slice, leverDown }: ToasterState, setup: ToasterSetup): Action[] {
  if ((slice?.place === 'slot' && leverDown) || slice?.topped) return [];
  return Object.entries(setup.breads).map(([bread, { name }], index) => ({
    id: `bread:${bread}`,
    label: slice ? `New ${name.toLowerCase()}` : name,
    key: String(index + 1),
    hotspots: [`bread:${bread}`],
    command: { type: 'toaster.load', bread },
    prominence: slice ? 'spare' : 'plain',
  }));
}

function leverAction({ slice }: ToasterState, down: boolean): Action {
  const loaded = slice !== null && slice.place !== 'plate' && slice.place !== 'flying';
  const upLabel = loaded ? 'Pop it' : 'Lever up';
  return {
    id: 'lever',
    label: down ? upLabel : 'Lever down',
    key: ' ',
    hotspots: loaded ? ['lever', 'toaster', 'slice'] : ['lever'],
    command: { type: 'toaster.lever', down: !down },
    prominence: loaded || down ? 'main' : 'hidden',
  };
}

const PLATE_ACTIONS: readonly Action[] = [
  {
    id: 'turn',
    label: 'Turn',
    key: 't',
    hotspots: ['slice'],
    command: { type: 'toaster.turn' },
    prominence: 'plain',
  },
  {
    id: 'flip',
    label: 'Flip',
    key: 'f',
    hotspots: [],
    command: { type: 'toaster.flip' },
    prominence: 'plain',
  },
  {
    id: 'putBack',
    label: 'Put back',
    key: 'b',
    hotspots: ['toaster'],
    command: { type: 'toaster.putBack' },
    prominence: 'plain',
  },
];

export function toasterControls(
  toaster: ToasterState,
  setup: ToasterSetup,
  queued: readonly Command[],
): Controls {
  const level =
    queued.findLast((command) => command.type === 'toaster.dial')?.level ?? toaster.dial;
  const down =
    queued.findLast((command) => command.type === 'toaster.lever')?.down ?? toaster.leverDown;
  const handy =
    toaster.slice?.place === 'plate' && !toaster.slice.topped && !toaster.slice.spreadOn;
  return {
    actions: [
      ...breadActions(toaster, setup),
      leverAction(toaster, down),
      ...(handy ? PLATE_ACTIONS : []),
    ],
    spares: 'New slice',
    dial: { level, min: DIAL_MIN, max: DIAL_MAX, type: 'toaster.dial', hotspot: 'dial' },
  };
}
