import './styles/devices.css';
import type { JSX } from 'preact';

import { controlName } from './devices.ts';

/** The key or the pad's button for a role, on the device in use. */
export function KeyCap({ of: role = '' }: { of?: string }): JSX.Element | null {
  const name = controlName(role);
  return name ? <kbd aria-hidden="true">{name}</kbd> : null;
}
