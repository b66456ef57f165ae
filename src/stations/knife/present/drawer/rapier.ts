export type Rapier = typeof import('@dimforge/rapier3d-compat');

let loading: Promise<Rapier> | null = null;

async function start(): Promise<Rapier> {
  const rapier = await import('@dimforge/rapier3d-compat');
  await rapier.init();
  return rapier;
}

/** Downloads and starts the physics engine, once. */
export function preloadDrawer(): Promise<Rapier> {
  loading ??= start();
  return loading;
}
