import { ROOM_TEMPERATURE } from '../heat/core.ts';
import type { Place } from '../kitchen/sources/environment.ts';

export const PLACES: Readonly<Record<'kitchen', Place>> = {
  kitchen: {
    name: 'The kitchen',
    indoors: true,
    wind: 0,
    altitudeMetres: 0,
    ambientKelvin: ROOM_TEMPERATURE,
  },
};
