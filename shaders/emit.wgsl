// Writes a heat source's pattern into the heat field of the source's own surface.
#include "surface.wgsl"
#include "noise.wgsl"
#include "strip.wgsl"

// All but `seed` and the counts are factors. Shares and depths are 0..1.
struct Job {
  surface: u32,
  seed: u32,
  strength: u32,
  bands: u32,       // hot rows across the grid, 0..64
  bandDepth: u32,
  blotches: u32,    // noise cells across the grid, 0..64
  blotchDepth: u32,
  lip: u32,         // the height at which the source ends
  pastLip: u32,     // the share of heat that is left well above it
}

@group(0) @binding(1) var<storage, read> jobs: array<Job>;

// Heat fades over an eighth of the grid above the lip.
const LIP_STEEPNESS = 8u; // @slider 1..32 per height

// 1 opposite a wire and 0 midway between two.
fn bandWave(phase: u32) -> u32 {
  let within = fractionPart(phase);
  return ease(2u * min(within, FACTOR_ONE - within));
}

@compute @workgroup_size(64, 2)
fn main(@builtin(global_invocation_id) id: vec3u) {
  let job = jobs[id.z];
  let tile = tileOf(job.surface);
  var blotches = noiseCell(job.seed, centreOf(id.x) * job.blotches, centreOf(rowOf(id, 0u)) * job.blotches);
  for (var step = 0u; step < STRIP_ROWS; step++) {
    let y = rowOf(id, step);
    let v = centreOf(y);
    let band = swing(bandWave(v * job.bands), job.bandDepth);
    blotches = climb(blotches, v * job.blotches);
    let blotch = swing(noiseIn(blotches, v * job.blotches), job.blotchDepth);
    let outside = ease(min(excess(v, job.lip) * LIP_STEEPNESS, FACTOR_ONE));
    let reach = blend(FACTOR_ONE, job.pastLip, outside);
    let heat = scale(scale(scale(job.strength, band), blotch), reach);
    store(tile + vec2u(id.x, y), HEAT, toAmount(min(heat, FACTOR_MAX)));
  }
}
