// Prompts say what to do. This says how, on the device in use.
import type { Action, Controls } from '../recipe/controls.ts';
import { PICK_UP } from '../content/keys.ts';
import { folded } from './bar-room.ts';
import { controlName, deviceInUse, dialRoles, keyName } from './devices.ts';
import { meantBy, type Prompt } from '../prompts/prompt.ts';

const ARROWS = ['arrowleft', 'arrowup', 'arrowdown', 'arrowright'];

function pressing(): string {
  return deviceInUse.value === 'touch' ? 'Tap' : 'Click';
}

function movesByDevice({ spares }: Controls): Readonly<Record<string, string>> {
  const both = (roles: readonly string[]): string => roles.map(controlName).join(' ');
  const turns = { dial: both(dialRoles()), angle: both(['q', 'e']) };
  const arrows = ARROWS.map(keyName).join('');
  switch (deviceInUse.value) {
    case 'keys':
      return {
        ...turns,
        carry: `Press ${keyName(PICK_UP)}`,
        rummage: `${keyName('1')} to ${keyName('9')}`,
        tool: `Hold ${keyName(' ')} + ${arrows}`,
        slide: `Hold ${keyName('shift')} + ${arrows}`,
      };
    case 'pad':
      return {
        ...turns,
        tool: 'Hold RT + left stick',
        slide: 'Right stick',
        carry: 'A on “Pick up”',
        rummage: `A on “${spares}”`,
      };
    default:
      return {
        dial: 'Drag',
        tool: 'Hold and drag',
        slide: 'Drag',
        carry: 'Drag',
        rummage: `Drag, then ${pressing().toLowerCase()}`,
      };
  }
}

function actionMeant(prompt: Prompt, controls: Controls): Action | undefined {
  const meant = meantBy(prompt, controls);
  return controls.actions.find(({ id }) => id === meant);
}

/** Whether it is done by a button alone, so that a ring on the thing that it names would mislead. */
export function isByButton(prompt: Prompt, controls: Controls): boolean {
  const action = actionMeant(prompt, controls);
  return (
    action !== undefined &&
    action.prominence !== 'hidden' &&
    !action.hotspots.includes(prompt.hotspot)
  );
}

export function hintFor(prompt: Prompt, controls: Controls): string | undefined {
  // One hint would not say which of the two things it is for.
  if (prompt.otherwise) return undefined;
  const how = howTo(prompt, controls);
  return how && prompt.when
    ? `Then ${how.replace(/^(Press|Click|Tap|Drag|Hold|Right)/, (verb) => verb.toLowerCase())}`
    : how;
}

/** A ticket's own button is its customer's face. Keys and pads step along the rail. */
function takingUp({ actions }: Controls): string {
  const next = actions.find(({ command, key }) => command.type === 'ticket' && key);
  if (next && deviceInUse.value === 'keys') return `Press ${keyName(next.key)}`;
  return next && deviceInUse.value === 'pad' ? `A on “${next.label}”` : `${pressing()} their face`;
}

function howTo(prompt: Prompt, controls: Controls): string | undefined {
  const action = actionMeant(prompt, controls);
  if (!action) return movesByDevice(controls)[meantBy(prompt, controls) ?? ''];
  if (action.command.type === 'ticket' && action.prominence === 'hidden') return takingUp(controls);
  const under = folded.value[action.id];
  const unfolder = under ? `“${under}”, then ` : '';
  const button =
    action.prominence === 'hidden' ? undefined : `${unfolder}“${action.brief ?? action.label}”`;
  const device = deviceInUse.value;
  if (device === 'keys' || device === 'pad') {
    const name = controlName(action.key);
    if (name) return `Press ${name}`;
    return button && `${device === 'pad' ? 'A' : 'Enter'} on ${button}`;
  }
  if (action.hotspots.includes(prompt.hotspot)) return `${pressing()} it`;
  return button && `${pressing()} ${button}`;
}
