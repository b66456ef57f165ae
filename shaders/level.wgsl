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
// Loads are most of the cost. So an invocation takes its strip's worth as two columns of half the
// height, each of which is the other's neighbour: four loads a texel, where one column makes six.
const PAIRS_ACROSS = GRID_SIZE / 2u;
const PAIR_ROWS = STRIP_ROWS / 2u;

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
  let flow = wholePart(min(head * job.rate, (READING_MAX - taking) * (FACTOR_ONE / NEIGHBOURS)));
  return select(0u - flow, flow, gains);
}

// A column, as far as it has been climbed. At the grid's edge a texel is its own neighbour, and nothing flows.
struct Column {
  x: u32,
  own: Pool,
  fromBelow: u32,
}

fn columnAt(job: Job, tiles: Tiles, x: u32, y: u32) -> Column {
  let own = poolAt(tiles, x, y);
  return Column(x, own, gainFrom(job, own, poolAt(tiles, x, excess(y, 1u))));
}

// Writes the column's texel in this row, and moves up to the next.
fn levelled(job: Job, tiles: Tiles, scratch: vec2u, column: Column, y: u32, fromSides: u32) -> Column {
  let above = poolAt(tiles, column.x, min(y + 1u, LAST_TEXEL));
  let fromAbove = gainFrom(job, column.own, above);
  let texel = scratch + vec2u(column.x, y);
  store(texel, MASK, select(0u, AMOUNT_ONE, column.own.food));
  store(texel, SPREAD, fromReading(column.own.height + column.fromBelow + fromAbove + fromSides));
  return Column(column.x, above, 0u - fromAbove);
}

@compute @workgroup_size(64, 2)
fn main(@builtin(global_invocation_id) id: vec3u) {
  let job = jobs[id.z];
  let scratch = tileOf(job.surface);
  let tiles = Tiles(tileOf(job.slice), tileOf(job.plate));
  let x = 2u * (id.x % PAIRS_ACROSS);
  let first = rowOf(id, id.x / PAIRS_ACROSS * PAIR_ROWS);
  var left = columnAt(job, tiles, x, first);
  var right = columnAt(job, tiles, x + 1u, first);
  for (var step = 0u; step < PAIR_ROWS; step++) {
    let y = first + step;
    let fromLeft = gainFrom(job, left.own, poolAt(tiles, excess(x, 1u), y));
    let leftward = gainFrom(job, left.own, right.own);
    let fromRight = gainFrom(job, right.own, poolAt(tiles, min(x + 2u, LAST_TEXEL), y));
    left = levelled(job, tiles, scratch, left, y, fromLeft + leftward);
    right = levelled(job, tiles, scratch, right, y, fromRight - leftward);
  }
}
