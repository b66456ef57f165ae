import { signal } from '@preact/signals';

import type * as Service from './index.ts';

/** A morning's part of the interface, which is downloaded before the first one begins. */
export const service = signal<typeof Service | null>(null);

export async function loadService(): Promise<void> {
  service.value = await import('./index.ts');
}
