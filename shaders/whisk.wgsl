// Half a stroke of a whisk. Under its head each texel takes the streak from a little way behind, so
// streaks are drawn out along the stroke, and a share of that is blended away. The first half writes
// `midflow`, and the second writes back.
#include "disc.wgsl"
#include "strip.wgsl"

struct Job {
  surface: u32,
  back: u32,      // 1 for the second half
  x: u32,         // the middle of the head in grid widths; factors, 0..1
  y: u32,
  steepness: u32, // 1 ÷ its radius in grid widths; factor, up to 64
  dragX: i32,     // how far it drags what is under its middle, in texels; signed factors, within ±16
  dragY: i32,
  blending: u32,  // the share of a streak that is lost there; factor, 0..1
}

@group(0) @binding(1) var<storage, read> jobs: array<Job>;

// The place, in texels, that a drag brings to this coordinate.
fn upstream(coordinate: u32, drag: i32, under: u32) -> i32 {
  let way = i32(scale(u32(abs(drag)), under));
  return i32(coordinate * FACTOR_ONE) - select(-way, way, drag > 0);
}

@compute @workgroup_size(64, 2)
fn main(@builtin(global_invocation_id) id: vec3u) {
  let job = jobs[id.z];
  let tile = tileOf(job.surface);
  let source = select(STREAK, MIDFLOW, job.back == 1u);
  let destination = select(MIDFLOW, STREAK, job.back == 1u);
  let across = offMiddle(id.x, job.x, job.steepness);
  // Most strips miss the head, as their row that is nearest its middle shows, and are only copied.
  let nearest = clamp(wholePart(job.y * GRID_SIZE), rowOf(id, 0u), rowOf(id, STRIP_ROWS - 1u));
  if (dome(across, offMiddle(nearest, job.y, job.steepness)) == 0u) {
    for (var step = 0u; step < STRIP_ROWS; step++) {
      let texel = tile + vec2u(id.x, rowOf(id, step));
      store(texel, destination, load(texel, source));
    }
    return;
  }
  for (var step = 0u; step < STRIP_ROWS; step++) {
    let row = rowOf(id, step);
    let texel = tile + vec2u(id.x, row);
    let under = dome(across, offMiddle(row, job.y, job.steepness));
    var streak = load(texel, source);
    if (under > 0u && load(texel, MASK) > 0u) {
      let x = upstream(id.x, job.dragX, under);
      let y = upstream(row, job.dragY, under);
      streak = scale(toAmount(sampleBilinear(tile, source, x, y)), FACTOR_ONE - times(job.blending, under));
    }
    store(texel, destination, streak);
  }
}
