// Raises one field in a ragged patch, and only on the food if asked: a spoonful of butter, or a flare.
#include "disc.wgsl"
#include "noise.wgsl"
#include "strip.wgsl"

struct Job {
  surface: u32,
  field: u32,
  masked: u32,    // 1 to leave texels outside the mask alone
  x: u32,         // the middle of the patch in grid widths; factors, 0..1
  y: u32,
  steepness: u32, // 1 ÷ its radius in grid widths; factor, up to 64
  seed: u32,
  amount: u32,    // added in the middle; amount, up to 2
  ceiling: u32,   // it raises nothing past this; amount, within the field's range
}

@group(0) @binding(1) var<storage, read> jobs: array<Job>;

const BLOTCHES = 9u; // @slider 1..32 across the grid
const RAGGEDNESS = FACTOR_ONE * 3u / 10u; // @slider 0..0.6 factor
// The patch is at full strength on all but the outer half of its disc.
const EDGE_STEEPNESS = 2u;

@compute @workgroup_size(64, 2)
fn main(@builtin(global_invocation_id) id: vec3u) {
  let job = jobs[id.z];
  let tile = tileOf(job.surface);
  let across = offMiddle(id.x, job.x, job.steepness);
  // Most strips miss the disc, as their row that is nearest its middle shows.
  let nearest = clamp(wholePart(job.y * GRID_SIZE), rowOf(id, 0u), rowOf(id, STRIP_ROWS - 1u));
  if (dome(across, offMiddle(nearest, job.y, job.steepness)) == 0u) {
    return;
  }
  var blotches = noiseCell(job.seed, centreOf(id.x) * BLOTCHES, centreOf(rowOf(id, 0u)) * BLOTCHES);
  for (var step = 0u; step < STRIP_ROWS; step++) {
    let y = rowOf(id, step);
    let texel = tile + vec2u(id.x, y);
    blotches = climb(blotches, centreOf(y) * BLOTCHES);
    if (job.masked != 1u || load(texel, MASK) > 0u) {
      let inside = dome(across, offMiddle(y, job.y, job.steepness));
      let ragged = swing(noiseIn(blotches, centreOf(y) * BLOTCHES), RAGGEDNESS);
      let added = scale(job.amount, times(ease(min(inside * EDGE_STEEPNESS, FACTOR_ONE)), ragged));
      let before = load(texel, job.field);
      store(texel, job.field, before + min(added, excess(job.ceiling, before)));
    }
  }
}
