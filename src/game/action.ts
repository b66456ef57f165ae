import type { Command } from '../sim/commands.ts';
import type { Action } from './controls.ts';

export function action(
  id: string,
  label: string,
  key: string,
  hotspots: readonly string[],
  command: Command,
  prominence: Action['prominence'] = 'plain',
): Action {
  return { id, label, key, hotspots, command, prominence };
}
