import type { JSX } from 'preact';

/** Strokes on a 24 × 24 grid. */
const PATHS = {
  today: 'M6 4h12v16l-2-1.5-2 1.5-2-1.5-2 1.5-2-1.5-2 1.5zM9 9h6M9 13h4M12 2v3',
  calendar: 'M4 6h16v14H4zM4 10h16M8 3v5M16 3v5M8 14h2M14 14h2M8 17h2',
  service: 'M3 19h18M5 16a7 7 0 0 1 14 0zM12 9V6M10 6h4',
  free: 'M3 13h13v2a4 4 0 0 1-4 4H7a4 4 0 0 1-4-4zM16 14l6-2M7 10c-2-2 2-3 0-6M12 10c-2-2 2-3 0-6',
  shop: 'M3 12V4h8l10 10-8 8zM7.5 8.5h.01',
  settings: 'M12 5a7 7 0 1 0 .01 0M12 12l3-4M12 1.5v1M3 5l1 1M21 5l-1 1M1.5 14h1M22.5 14h-1',
  pause: 'M9 6v12M15 6v12',
  lock: 'M6 11h12v9H6zM9 11V8a3 3 0 0 1 6 0v3',
  jar: 'M8 3h8v3c2 1 3 2 3 4v9a2 2 0 0 1-2 2H7a2 2 0 0 1-2-2v-9c0-2 1-3 3-4zM8 6h8M9 17h6M10 14h4',
} as const;

export function Icon({ name }: { name: keyof typeof PATHS }): JSX.Element {
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={PATHS[name]} />
    </svg>
  );
}
