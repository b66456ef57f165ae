// Access to the fields: one tile for each surface, one layer for each field.
#include "layout"
#include "fixed.wgsl"

@group(0) @binding(0) var fields: texture_storage_2d_array<r32uint, read_write>;

const LAST_TEXEL = GRID_SIZE - 1u;

// The bottom left texel of a surface.
fn tileOf(surface: u32) -> vec2u {
  return vec2u(surface % TILES_ACROSS, surface / TILES_ACROSS) * GRID_SIZE;
}

fn texelAt(surface: u32, x: u32, y: u32) -> vec2u {
  return tileOf(surface) + vec2u(x, y);
}

fn load(texel: vec2u, field: u32) -> u32 {
  return textureLoad(fields, texel, field).r;
}

fn store(texel: vec2u, field: u32, amount: u32) {
  textureStore(fields, texel, field, vec4u(amount));
}

// The middle of a texel as a share of the grid's width.
fn centreOf(coordinate: u32) -> u32 {
  return (2u * coordinate + 1u) * (FACTOR_ONE / (2u * GRID_SIZE));
}

// A field between texels, as a factor. The position is in texels, as signed factors, and is held
// to the tile.
fn sampleBilinear(tile: vec2u, field: u32, x: i32, y: i32) -> u32 {
  let heldX = u32(clamp(x, 0, i32(LAST_TEXEL * FACTOR_ONE)));
  let heldY = u32(clamp(y, 0, i32(LAST_TEXEL * FACTOR_ONE)));
  let left = wholePart(heldX);
  let bottom = wholePart(heldY);
  let right = min(left + 1u, LAST_TEXEL);
  let top = min(bottom + 1u, LAST_TEXEL);
  let bottomLeft = toFactor(load(tile + vec2u(left, bottom), field));
  let bottomRight = toFactor(load(tile + vec2u(right, bottom), field));
  let topLeft = toFactor(load(tile + vec2u(left, top), field));
  let topRight = toFactor(load(tile + vec2u(right, top), field));
  let below = blend(bottomLeft, bottomRight, fractionPart(heldX));
  let above = blend(topLeft, topRight, fractionPart(heldX));
  return blend(below, above, fractionPart(heldY));
}
