import { signal } from '@preact/signals';

/** What the user has chosen in the Fields tab. */
export const FIELD_CHOICES = {
  /** Its handle. With none, the first food is shown. */
  surface: signal<number | null>(null),
  /** The one that is being asked why, counted row by row from the bottom. */
  texel: signal<number | null>(null),
  /** Whether the colours span the values that there are. */
  fitted: signal(true),
};
