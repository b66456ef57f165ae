// Lets a runny spread find its level, on the slice and off its edge onto the plate. Both texels of
// an edge work out the same flow from the old state, so no mass is made or lost. The new state
// goes to a scratch surface, from which `settle` takes it.
#include "surface.wgsl"
#include "strip.wgsl"

struct Job {
  surface: u32, // the scratch
  slice: u32,
  plate: u32,
  rate: u32,    // the share of a difference that crosses an edge; factor, 0..0.2
  film: u32,    // what clings and will not run; reading
}

@group(0) @binding(1) var<storage, read> jobs: array<Job>;

const NEIGHBOURS = 4u;

struct Tiles {
  slice: vec2u,
  plate: vec2u,
}

// The spread on one texel, which is the slice's where there is food and the plate's elsewhere.
struct Pool {
  food: bool,
  height: u32, // reading
}

fn poolAt(tiles: Tiles, x: u32, y: u32) -> Pool {
  let food = load(tiles.slice + vec2u(x, y), MASK) > 0u;
  return Pool(food, toReading(load(select(tiles.plate, tiles.slice, food) + vec2u(x, y), SPREAD)));
}

// What a texel gains from a neighbour. It wraps when it is a loss, and the sum unwraps it.
fn gainFrom(job: Job, own: Pool, other: Pool) -> u32 {
  // The plate is a slice's thickness down: nothing climbs from it, and no pool holds the edge back.
  let level = own.food == other.food;
  let gains = select(other.food, other.height > own.height, level);
  let giving = select(own.height, other.height, gains);
  let taking = select(other.height, own.height, gains);
  let head = excess(giving, select(job.film, max(taking, job.film), level));
  let flow = min(times(head, job.rate), (READING_MAX - taking) / NEIGHBOURS);
  return select(0u - flow, flow, gains);
}

@compute @workgroup_size(64, 2)
fn main(@builtin(global_invocation_id) id: vec3u) {
  let job = jobs[id.z];
  let scratch = tileOf(job.surface);
  let tiles = Tiles(tileOf(job.slice), tileOf(job.plate));
  // At the grid's edge a texel is its own neighbour, and nothing flows.
  var own = poolAt(tiles, id.x, rowOf(id, 0u));
  var fromBelow = gainFrom(job, own, poolAt(tiles, id.x, excess(rowOf(id, 0u), 1u)));
  for (var step = 0u; step < STRIP_ROWS; step++) {
    let y = rowOf(id, step);
    let above = poolAt(tiles, id.x, min(y + 1u, LAST_TEXEL));
    let fromAbove = gainFrom(job, own, above);
    let fromLeft = gainFrom(job, own, poolAt(tiles, excess(id.x, 1u), y));
    let fromRight = gainFrom(job, own, poolAt(tiles, min(id.x + 1u, LAST_TEXEL), y));

    let texel = scratch + vec2u(id.x, y);
    store(texel, MASK, select(0u, AMOUNT_ONE, own.food));
    store(texel, SPREAD, fromReading(own.height + fromBelow + fromAbove + fromLeft + fromRight));
    own = above;
    fromBelow = 0u - fromAbove;
  }
}
