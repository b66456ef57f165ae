// What one item does to the face that it lies on, wherever it covers that face: it keeps the heat
// off, wets it, and melts its spread into it.
#include "melting.wgsl"
#include "placement.wgsl"
#include "strip.wgsl"

struct Job {
  surface: u32,
  source: u32,   // the face that lies on it: a surface that no job of this op writes
  placement: Placement,
  heatKept: u32, // factor, 0..1
  wetting: u32,  // dryness lost; amount
  melting: u32,  // the most that melts in this step; reading
  capacity: u32, // the most that crumb holds; reading
}

@group(0) @binding(1) var<storage, read> jobs: array<Job>;

// The texel of the source that is nearest to a place on it, or -1 off its grid.
fn nearest(position: i32) -> i32 {
  let texel = signedWholePart(position + i32(FACTOR_ONE / 2u));
  return select(-1, texel, texel <= i32(LAST_TEXEL));
}

fn isCovered(job: Job, x: u32, y: u32) -> bool {
  let sourceX = nearest(placedX(job.placement, x, y));
  let sourceY = nearest(placedY(job.placement, x, y));
  let depth = load(texelAt(job.source, u32(max(sourceX, 0)), u32(max(sourceY, 0))), MASK);
  return (min(sourceX, sourceY) >= 0) & (depth > 0u);
}

@compute @workgroup_size(64, 2)
fn main(@builtin(global_invocation_id) id: vec3u) {
  let job = jobs[id.z];
  let tile = tileOf(job.surface);
  for (var step = 0u; step < STRIP_ROWS; step++) {
    let y = rowOf(id, step);
    let texel = tile + vec2u(id.x, y);
    if (isCovered(job, id.x, y)) {
      store(texel, HEAT, scale(load(texel, HEAT), job.heatKept));
      store(texel, DRYNESS, excess(load(texel, DRYNESS), job.wetting));
      meltAt(texel, job.melting, job.capacity);
    }
  }
}
