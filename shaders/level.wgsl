// Lets a runny spread find its level, on the slice and off its edge onto the plate. Both texels of
// an edge work out the same flow from the old state, so no mass is made or lost. The new state
// goes to a scratch surface, from which `settle` takes it.
#include "surface.wgsl"

struct Job {
  surface: u32, // the scratch
  slice: u32,
  plate: u32,
  rate: u32,    // the share of a difference that crosses an edge; factor, 0..0.2
  film: u32,    // what clings and will not run; reading
}

@group(0) @binding(1) var<storage, read> jobs: array<Job>;

const NEIGHBOURS = 4u;

fn isFood(job: Job, x: u32, y: u32) -> bool {
  return load(texelAt(job.slice, x, y), MASK) > 0u;
}

fn heightAt(job: Job, x: u32, y: u32, food: bool) -> u32 {
  return toReading(load(texelAt(select(job.plate, job.slice, food), x, y), SPREAD));
}

fn flowAcross(job: Job, height: u32, food: bool, toHeight: u32, toFood: bool) -> u32 {
  // The plate is a slice's thickness down: nothing climbs from it, and no pool holds the edge back.
  let resisting = select(0u, excess(toHeight, job.film), food == toFood);
  let head = select(excess(excess(height, job.film), resisting), 0u, toFood && !food);
  return min(times(head, job.rate), (READING_MAX - toHeight) / NEIGHBOURS);
}

// What a texel gains from a neighbour. It wraps when it is a loss, and the sum unwraps it.
fn gainFrom(job: Job, x: u32, y: u32, height: u32, food: bool) -> u32 {
  let otherFood = isFood(job, x, y);
  let other = heightAt(job, x, y, otherFood);
  return flowAcross(job, other, otherFood, height, food) - flowAcross(job, height, food, other, otherFood);
}

@compute @workgroup_size(64, 2)
fn main(@builtin(global_invocation_id) id: vec3u) {
  let job = jobs[id.z];
  let food = isFood(job, id.x, id.y);
  let height = heightAt(job, id.x, id.y, food);
  // At the grid's edge a texel is its own neighbour, and nothing flows.
  var levelled = height;
  levelled += gainFrom(job, excess(id.x, 1u), id.y, height, food);
  levelled += gainFrom(job, min(id.x + 1u, LAST_TEXEL), id.y, height, food);
  levelled += gainFrom(job, id.x, excess(id.y, 1u), height, food);
  levelled += gainFrom(job, id.x, min(id.y + 1u, LAST_TEXEL), height, food);

  let texel = texelAt(job.surface, id.x, id.y);
  store(texel, MASK, select(0u, AMOUNT_ONE, food));
  store(texel, SPREAD, fromReading(levelled));
}
