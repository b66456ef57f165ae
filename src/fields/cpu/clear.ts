// Twin of shaders/clear.wgsl.
import { SURFACE_WORDS } from '../layout.ts';
import { type Bindings, texelAt } from './include/surface.ts';

export interface ClearJob {
  readonly surface: number;
}

export function clear({ fields }: Bindings, job: ClearJob): void {
  const first = texelAt(job.surface, 0, 0);
  fields.fill(0, first, first + SURFACE_WORDS);
}
