// Lets juice run over a board: outward, and toward the cook. Wood that clings more holds more back,
// so it runs in tongues. Both texels of an edge work out the same flow, so no mass is made or lost.
#include "surface.wgsl"
#include "strip.wgsl"

struct Job {
  surface: u32,
  back: u32,      // 0 to step from SPILL to RUNNING, and 1 to step back
  film: u32,      // what stays put where CLING is 1; reading
  spreading: u32, // the share of the rest that crosses each edge; factor, 0..⅛
  slope: u32,     // the share more that crosses the edge nearest the cook; factor, 0..½
}

@group(0) @binding(1) var<storage, read> jobs: array<Job>;

const NEIGHBOURS = 4u;

// Both are readings.
struct Pool {
  depth: u32,
  free: u32,
}

fn poolAt(job: Job, x: u32, y: u32) -> Pool {
  let texel = texelAt(job.surface, x, y);
  let depth = toReading(load(texel, select(SPILL, RUNNING, job.back == 1u)));
  return Pool(depth, excess(depth, scale(job.film, toFactor(load(texel, CLING)))));
}

fn flow(giver: Pool, taker: Pool, share: u32) -> u32 {
  return min(times(giver.free, share), (READING_MAX - taker.depth) / NEIGHBOURS);
}

// It wraps when it is a loss, and the sum unwraps it.
fn gain(own: Pool, other: Pool, inward: u32, outward: u32) -> u32 {
  return flow(other, own, inward) - flow(own, other, outward);
}

@compute @workgroup_size(64, 2)
fn main(@builtin(global_invocation_id) id: vec3u) {
  let job = jobs[id.z];
  let level = job.spreading;
  let downhill = level + job.slope;
  // At the grid's edge a texel is its own neighbour, and nothing flows.
  let first = rowOf(id, 0u);
  var own = poolAt(job, id.x, first);
  var fromBelow = gain(own, poolAt(job, id.x, excess(first, 1u)), level, select(downhill, level, first == 0u));
  for (var step = 0u; step < STRIP_ROWS; step++) {
    let y = rowOf(id, step);
    let above = poolAt(job, id.x, min(y + 1u, LAST_TEXEL));
    let fromAbove = gain(own, above, select(downhill, level, y == LAST_TEXEL), level);
    let fromLeft = gain(own, poolAt(job, excess(id.x, 1u), y), level, level);
    let fromRight = gain(own, poolAt(job, min(id.x + 1u, LAST_TEXEL), y), level, level);
    let depth = own.depth + fromBelow + fromAbove + fromLeft + fromRight;
    store(texelAt(job.surface, id.x, y), select(RUNNING, SPILL, job.back == 1u), fromReading(depth));
    own = above;
    fromBelow = 0u - fromAbove;
  }
}
