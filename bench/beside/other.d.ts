// The other checkout, as far as the comparison uses it.
declare module 'toastsim-beside/mirror' {
  export const CpuBackend: typeof import('../../src/engine/fields/cpu/cpu-backend.ts').CpuBackend;
}

declare module 'toastsim-beside/src/index.ts' {
  export const verifyReplay: typeof import('../../src/index.ts').verifyReplay;
  export const playDay: typeof import('../../src/index.ts').playDay;
}
