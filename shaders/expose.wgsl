// Builds a food's heat map: each texel takes the source's heat from where it lies, and less near
// the outline. Nothing outside the mask is heated, which keeps every later kernel inside it.
#include "surface.wgsl"
#include "placement.wgsl"
#include "strip.wgsl"

struct Job {
  surface: u32,
  source: u32,       // a surface that no job of this op writes
  placement: Placement,
  rimHeat: u32,      // share of the heat left on the outline itself; factor, 0..1
  rimSteepness: u32, // 1 ÷ the width of the rim in grid widths; factor, up to 256
}

@group(0) @binding(1) var<storage, read> jobs: array<Job>;

@compute @workgroup_size(64, 2)
fn main(@builtin(global_invocation_id) id: vec3u) {
  let job = jobs[id.z];
  let tile = tileOf(job.surface);
  let source = tileOf(job.source);
  for (var step = 0u; step < STRIP_ROWS; step++) {
    let y = rowOf(id, step);
    let texel = tile + vec2u(id.x, y);
    let depth = toFactor(load(texel, MASK));
    let sourceX = placedX(job.placement, id.x, y);
    let sourceY = placedY(job.placement, id.x, y);
    let offered = sampleBilinear(source, HEAT, sourceX, sourceY);
    let inland = ease(min(scale(job.rimSteepness, depth), FACTOR_ONE));
    let heat = times(offered, blend(job.rimHeat, FACTOR_ONE, inland));
    store(texel, HEAT, select(0u, toAmount(heat), depth > 0u));
  }
}
