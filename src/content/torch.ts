import type { TorchSetup } from '../kitchen/torch/state.ts';

export const TORCH: Omit<TorchSetup, 'source'> = {
  food: { name: 'Crème brûlée', startDryness: 0, drying: 3.2, sugar: 1.4 },
  flameRadius: 0.24,
  dishWatts: 60,
};
