// Builds a food's heat map: each texel takes the source's heat from where it lies, and less near
// the outline. Nothing outside the mask is heated, which keeps every later kernel inside it.
#include "surface.wgsl"

// Where the food's texel (0, 0) lies on the source, and how far a column or a row moves it.
// In texels, as signed factors: the origin within ±1,024 and the steps within ±4.
struct Placement {
  x: i32,
  y: i32,
  xPerColumn: i32,
  yPerColumn: i32,
  xPerRow: i32,
  yPerRow: i32,
}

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
  let texel = texelAt(job.surface, id.x, id.y);
  let depth = toFactor(load(texel, MASK));
  let at = job.placement;
  let sourceX = at.x + i32(id.x) * at.xPerColumn + i32(id.y) * at.xPerRow;
  let sourceY = at.y + i32(id.x) * at.yPerColumn + i32(id.y) * at.yPerRow;
  let offered = sampleBilinear(job.source, HEAT, sourceX, sourceY);
  let inland = ease(min(scale(job.rimSteepness, depth), FACTOR_ONE));
  let heat = times(offered, blend(job.rimHeat, FACTOR_ONE, inland));
  store(texel, HEAT, select(0u, toAmount(heat), depth > 0u));
}
