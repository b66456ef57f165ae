// Parts one piece of a food along a line. What the blade sheds, and what it squeezes out, goes from
// the flesh to the spill beneath, so their sum never changes.
#include "surface.wgsl"
#include "strip.wgsl"

// The line is in texels, as signed factors. Its normal is within ±1, and its offset within ±256.
struct Job {
  surface: u32,
  beneath: u32,   // a surface that no other job of this op writes
  piece: u32,
  parted: u32,    // the number that the part in front of the line takes
  normalX: i32,
  normalY: i32,
  offset: i32,
  shed: u32,      // the share of the kerf's flesh that is lost; factor, 0..1
  squeezed: u32,  // the share that is lost beside the kerf; factor, 0..1
  steepness: u32, // 1 ÷ how many texels the squeeze reaches; factor, 0..1
  mirrorX: u32,   // 1 where the food's axis runs against the spill's
  mirrorY: u32,
}

@group(0) @binding(1) var<storage, read> jobs: array<Job>;

// Half a texel each side, so that no two texels of different pieces share an edge.
const KERF = FACTOR_ONE / 2u;

@compute @workgroup_size(64, 2)
fn main(@builtin(global_invocation_id) id: vec3u) {
  let job = jobs[id.z];
  let tile = tileOf(job.surface);
  let beneath = tileOf(job.beneath) + vec2u(id.x ^ (job.mirrorX * LAST_TEXEL), 0u);
  for (var step = 0u; step < STRIP_ROWS; step++) {
    let y = rowOf(id, step);
    let texel = tile + vec2u(id.x, y);
    if (load(texel, PIECE) % MOST_PIECES == job.piece) {
      let ahead = i32(id.x) * job.normalX + i32(y) * job.normalY - job.offset;
      let clear = excess(u32(abs(ahead)), KERF);
      store(texel, PIECE, select(job.piece, job.parted, ahead > 0));
      store(texel, MASK, min(load(texel, MASK), clear * (AMOUNT_ONE / FACTOR_ONE / GRID_SIZE)));

      let nearness = excess(FACTOR_ONE, scale(clear, job.steepness));
      let share = max(times(job.squeezed, nearness), select(0u, job.shed, clear == 0u));
      let under = beneath + vec2u(0u, y ^ (job.mirrorY * LAST_TEXEL));
      let flesh = load(texel, FLESH);
      let spill = load(under, SPILL);
      // Whole readings, which is what a cloth takes.
      let lost = fromReading(toReading(min(scale(flesh, share), AMOUNT_MAX - spill)));
      store(texel, FLESH, flesh - lost);
      store(under, SPILL, spill + lost);
    }
  }
}
