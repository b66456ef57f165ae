import { celsius, ROOM_TEMPERATURE } from '../heat/core.ts';
import type { Place } from '../sim/sources/environment.ts';

const UNTROUBLED = {
  visitor: null,
  bottleSeconds: 0,
  blowsOutFrom: 0,
  litByFriction: false,
  tilt: 0,
};

type PlaceId = 'kitchen' | 'draughty' | 'backyard' | 'camp' | 'beach' | 'market';

export const PLACES: Readonly<Record<PlaceId, Place>> = {
  kitchen: {
    name: 'The kitchen',
    indoors: true,
    wind: 0,
    altitudeMetres: 0,
    ambientKelvin: ROOM_TEMPERATURE,
  },
  draughty: {
    name: 'The kitchen, door open',
    indoors: true,
    draughty: true,
    wind: 0.32,
    gustiness: 0.7,
    altitudeMetres: 0,
    ambientKelvin: ROOM_TEMPERATURE,
  },
  backyard: {
    name: 'The backyard',
    indoors: false,
    wind: 0.4,
    altitudeMetres: 0,
    ambientKelvin: celsius(22),
    site: { ...UNTROUBLED, scene: 'backyard', visitor: 'neighbour', bottleSeconds: 14 },
  },
  camp: {
    name: 'The mountain camp',
    indoors: false,
    wind: 0.6,
    altitudeMetres: 2400,
    ambientKelvin: celsius(10),
    site: { ...UNTROUBLED, scene: 'camp', blowsOutFrom: 0.62, litByFriction: true },
  },
  beach: {
    name: 'The beach',
    indoors: false,
    wind: 0.4,
    gustiness: 0.08,
    altitudeMetres: 0,
    ambientKelvin: celsius(24),
    site: { ...UNTROUBLED, scene: 'beach', visitor: 'gull', tilt: 0.6 },
  },
  market: {
    name: 'The market stall',
    indoors: false,
    wind: 0.5,
    altitudeMetres: 0,
    ambientKelvin: celsius(9),
    site: { ...UNTROUBLED, scene: 'market' },
  },
};

/** What the free kitchen offers out of doors. */
export const WINDS = [
  { name: 'Still', wind: 0 },
  { name: 'A breath', wind: 0.2 },
  { name: 'A breeze', wind: 0.4 },
  { name: 'Brisk', wind: 0.5 },
  { name: 'Gusty', wind: 0.6 },
  { name: 'A gale', wind: 0.85 },
] as const;
