// Makes a surface a fresh piece of food: a mask from its outline, its dryness, and nothing else.
#include "surface.wgsl"

struct Job {
  surface: u32,
  dryness: u32, // amount, 0..1
  // Signed depth inside the outline in grid widths, plus 1 to keep it positive. Factors, 0..2.
  depths: array<u32, OUTLINE_POINTS_ACROSS * OUTLINE_POINTS_ACROSS>,
}

@group(0) @binding(1) var<storage, read> jobs: array<Job>;

@compute @workgroup_size(64, 2)
fn main(@builtin(global_invocation_id) id: vec3u) {
  // A pointer, because a copy of the job would be a copy of all its depths.
  let job = &jobs[id.z];
  let latticeX = centreOf(id.x) * (OUTLINE_POINTS_ACROSS - 1u);
  let latticeY = centreOf(id.y) * (OUTLINE_POINTS_ACROSS - 1u);
  let lower = wholePart(latticeY) * OUTLINE_POINTS_ACROSS + wholePart(latticeX);
  let upper = lower + OUTLINE_POINTS_ACROSS;
  let below = blend(job.depths[lower], job.depths[lower + 1u], fractionPart(latticeX));
  let above = blend(job.depths[upper], job.depths[upper + 1u], fractionPart(latticeX));
  let depth = excess(blend(below, above, fractionPart(latticeY)), FACTOR_ONE);

  let texel = texelAt(job.surface, id.x, id.y);
  store(texel, MASK, toAmount(depth));
  store(texel, HEAT, 0u);
  store(texel, DRYNESS, select(0u, job.dryness, depth > 0u));
  store(texel, BROWNING, 0u);
  store(texel, SPREAD, 0u);
  store(texel, DAMAGE, 0u);
  store(texel, SOAKED, 0u);
}
