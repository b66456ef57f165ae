// A reduction's one workgroup moves over the grid as a patch, four texels wide. Four invocations
// then read along one row together, which suits a SIMD register and a cache alike.

const LANES = 64u;
const LANES_ACROSS = 4u;
