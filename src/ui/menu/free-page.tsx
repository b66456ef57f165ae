import type { JSX } from 'preact';
export function FreePage(): JSX.Element {
  return <p />;
}
