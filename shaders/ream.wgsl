// A reamer in a cut fruit. Its cone presses out some juice, its eight ridges tear out more where
// they pass, and where they find none they scrape pith. Both go in whole readings, so what has left
// is exactly the change in a field's statistics.
#include "disc.wgsl"
#include "strip.wgsl"

struct Job {
  surface: u32,
  x: u32,          // the cone's tip in grid widths; factors, 0..1
  y: u32,
  steepness: u32,  // 1 ÷ its radius in grid widths; factor, up to 64
  cosine: i32,     // the way that one ridge runs; signed factors within ±1
  sine: i32,
  pressed: u32,    // the share of the juice above `unpressed` that the cone takes; factor, 0..1
  unpressed: u32,  // reading
  torn: u32,       // the share of the juice above `untorn` that a ridge takes; factor, 0..1
  untorn: u32,     // reading
  scraped: u32,    // the share of the pith that a ridge takes for each unit that the juice is
  cushion: u32,    // short of `cushion`; factors, 0..1
}

@group(0) @binding(1) var<storage, read> jobs: array<Job>;

// The cone bears fully on all but the outer half of its disc.
const EDGE_STEEPNESS = 2u;
// A ridge reaches 1 ÷ this of the grid to each side.
const RIDGE_STEEPNESS = 16u;
const SQRT_HALF = 23170u;

// 1 on a ridge and 0 between two, at so far along and across one of them.
fn ridgeAt(along: u32, across: u32) -> u32 {
  let near = min(along, across);
  let diagonal = times(max(along, across) - near, SQRT_HALF);
  return excess(FACTOR_ONE, min(near, diagonal) * RIDGE_STEEPNESS);
}

// The distance along a direction. The offsets are under 1, so the sum cannot overflow.
fn distanceAlong(right: i32, up: i32, cosine: i32, sine: i32) -> u32 {
  return wholePart(u32(abs(right * cosine + up * sine)));
}

@compute @workgroup_size(64, 2)
fn main(@builtin(global_invocation_id) id: vec3u) {
  let job = jobs[id.z];
  let tile = tileOf(job.surface);
  let across = offMiddle(id.x, job.x, job.steepness);
  let right = i32(centreOf(id.x)) - i32(job.x);
  for (var step = 0u; step < STRIP_ROWS; step++) {
    let y = rowOf(id, step);
    let texel = tile + vec2u(id.x, y);
    let cone = min(dome(across, offMiddle(y, job.y, job.steepness)) * EDGE_STEEPNESS, FACTOR_ONE);
    if (cone > 0u && load(texel, MASK) > 0u) {
      let up = i32(centreOf(y)) - i32(job.y);
      let along = distanceAlong(right, up, job.cosine, job.sine);
      let ridge = times(cone, ridgeAt(along, distanceAlong(up, -right, job.cosine, job.sine)));
      let before = load(texel, JUICE);
      let juice = toReading(before);
      let squeezed = times(excess(juice, job.unpressed), times(job.pressed, cone));
      let torn = times(excess(juice - squeezed, job.untorn), times(job.torn, ridge));
      store(texel, JUICE, before - fromReading(squeezed + torn));

      let pith = load(texel, PITH);
      let bare = excess(job.cushion, toFactor(before));
      let scraped = times(toReading(excess(AMOUNT_ONE, pith)), times(times(job.scraped, ridge), bare));
      store(texel, PITH, pith + fromReading(scraped));
    }
  }
}
