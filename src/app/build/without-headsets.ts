import type { Plugin } from 'vite';

const MANAGER = '/three/src/renderers/common/XRManager.js';

/** All that three's renderer asks of its manager while no headset is in use. */
const IDLE_MANAGER = `export default class {
  enabled = false;
  isPresenting = false;
  getEnvironmentBlendMode() {}
  dispose() {}
}`;

/** Leaves out three's support for WebXR, which every renderer makes whether or not it is wanted. */
export function withoutHeadsets(): Plugin {
  return {
    name: 'toastsim:without-headsets',
    enforce: 'pre',
    load: (id) => (id.endsWith(MANAGER) ? IDLE_MANAGER : null),
  };
}
