import type { TorchSetup } from './rules/state.ts';

export const TORCH: Omit<TorchSetup, 'source'> = {
  food: { name: 'Crème brûlée', startDryness: 0, drying: 3.2, sugar: 1.4 },
  flameRadius: 0.24,
  dishWatts: 60,
};
