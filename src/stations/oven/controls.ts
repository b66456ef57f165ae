import type { Command } from '../../sim/commands.ts';
import { OVEN_DIAL_MAX, type OvenState } from './rules/state.ts';
import type { Action, Controls } from '../../game/controls.ts';

function doorAction({ tray }: OvenState, open: boolean): Action {
  const inside = tray.place === 'oven';
  const neverRoasted = tray.place === 'bench' && tray.sinceTick === 0;
  return {
    id: 'door',
    label: open ? 'Shut door' : 'Open door',
    key: ' ',
    // The tray goes nowhere until the door is open, so a click on it opens the door.
    hotspots: open ? ['door', 'oven'] : ['door', 'oven', 'tray'],
    command: { type: 'oven.door', open: !open },
    prominence: inside || (neverRoasted && !open) ? 'main' : 'plain',
  };
}

function trayActions({ tray }: OvenState, open: boolean): Action[] {
  if (tray.place !== 'bench' && tray.place !== 'oven') return [];
  const inside = tray.place === 'oven';
  const neverRoasted = !inside && tray.sinceTick === 0;
  const slideProminence = neverRoasted ? 'main' : 'plain';
  return [
    {
      id: 'tray',
      label: inside ? 'Tray out' : 'Tray in',
      key: 'i',
      hotspots: ['tray'],
      command: { type: 'oven.tray', inside: !inside },
      prominence: open ? slideProminence : 'hidden',
    },
    {
      id: 'turnTray',
      label: 'Turn tray',
      key: 't',
      hotspots: [],
      command: { type: 'oven.turn' },
      prominence: open ? 'plain' : 'hidden',
    },
  ];
}

export function ovenControls(oven: OvenState, queued: readonly Command[]): Controls {
  const level = queued.findLast((command) => command.type === 'oven.dial')?.level ?? oven.dial;
  const open = queued.findLast((command) => command.type === 'oven.door')?.open ?? oven.doorOpen;
  return {
    actions: [doorAction(oven, open), ...trayActions(oven, open)],
    dial: { level, min: 0, max: OVEN_DIAL_MAX, type: 'oven.dial', hotspot: 'ovenDial' },
  };
}
