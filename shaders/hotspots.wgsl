// Marks a source's pattern with its fuel's own unevenness, and with the wind.
#include "surface.wgsl"
#include "noise.wgsl"
#include "strip.wgsl"

// The depths are factors, 0..1. With all at zero the pattern is left as it is.
struct Job {
  surface: u32,
  seed: u32,
  blotches: u32,    // noise cells across the grid, 0..64
  blotchDepth: u32,
  middleDepth: u32, // hot in the middle and cool toward the edge
  topDepth: u32,    // hot above 0.7 of the height and cool below
  riseDepth: u32,   // steadily hotter from bottom to top
  leeDepth: u32,    // hot on the right and cool on the left, where the wind comes from
}

@group(0) @binding(1) var<storage, read> jobs: array<Job>;

// The step from cool to hot starts at 0.6 of the height and takes a fifth of it.
const TOP_FROM = FACTOR_ONE * 3u / 5u; // @slider 0..1 factor
const TOP_STEEPNESS = 5u; // @slider 1..16 per height

// 0 in the middle of the grid and 1 at either edge.
fn offCentre(share: u32) -> u32 {
  return excess(2u * share, FACTOR_ONE) + excess(FACTOR_ONE, 2u * share);
}

@compute @workgroup_size(64, 2)
fn main(@builtin(global_invocation_id) id: vec3u) {
  let job = jobs[id.z];
  let tile = tileOf(job.surface);
  let u = centreOf(id.x);
  let acrossSquared = times(offCentre(u), offCentre(u));
  let lee = swing(u, job.leeDepth);
  var blotches = noiseCell(job.seed, u * job.blotches, centreOf(rowOf(id, 0u)) * job.blotches);
  var y = rowOf(id, 0u);
  let end = rowOf(id, STRIP_ROWS);
  // A turn to each cell of the noise. A software adapter runs both sides of a branch, so a `climb`
  // in every row would hash in every row.
  loop {
    let cellTop = (blotches.row + 1u) * FACTOR_ONE;
    loop {
      let v = centreOf(y);
      let radiusSquared = acrossSquared + times(offCentre(v), offCentre(v));
      let blotch = swing(noiseIn(blotches, v * job.blotches), job.blotchDepth);
      let middle = swing(excess(FACTOR_ONE, radiusSquared), job.middleDepth);
      let top = swing(ease(min(excess(v, TOP_FROM) * TOP_STEEPNESS, FACTOR_ONE)), job.topDepth);
      let rise = swing(v, job.riseDepth);

      let texel = tile + vec2u(id.x, y);
      let spotted = scale(scale(load(texel, HEAT), blotch), middle);
      let heat = scale(scale(scale(spotted, top), rise), lee);
      store(texel, HEAT, min(heat, AMOUNT_MAX));
      continuing {
        y++;
        break if y == end || centreOf(y) * job.blotches >= cellTop;
      }
    }
    continuing {
      blotches = climb(blotches, cellTop);
      break if y == end;
    }
  }
}
