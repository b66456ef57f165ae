// Draws each slice from the display texture that the kernels have just written. look.ts has the tables.
override TILES_ACROSS: u32;
override GRID_SIZE: f32;
override PALETTE_BROWNING: f32;
override PALETTE_DEPTH: f32;
override PORE_PALENESS: f32;
override PORE_SHADE: f32;

@group(0) @binding(0) var display: texture_2d<f32>;
@group(0) @binding(1) var palette: texture_2d<f32>;
@group(0) @binding(2) var crumb: texture_2d<f32>;
@group(0) @binding(3) var smoothly: sampler;

// In radians, either way.
const MOST_TILT = 0.06;
// The golden ratio's multiples never line up, so no two neighbours lean alike.
const GOLDEN = 0.618034;
// How far the slice's side shows beyond its face, in grid widths.
const THICKNESS = vec2f(0.018, -0.026);
const SIDE_SHADE = 0.62;

struct Corner {
  @builtin(position) position: vec4f,
  @location(0) onGrid: vec2f,
  @location(1) @interpolate(flat, either) slice: u32,
}

// `cell` is its middle and half its size, in clip space.
@vertex
fn place(@builtin(vertex_index) corner: u32, @builtin(instance_index) slice: u32, @location(0) cell: vec4f) -> Corner {
  let onGrid = vec2f(vec2u(corner & 1u, corner >> 1u));
  let tilt = MOST_TILT * (2.0 * fract(0.3 + f32(slice) * GOLDEN) - 1.0);
  let offset = mat2x2f(cos(tilt), sin(tilt), -sin(tilt), cos(tilt)) * (2.0 * onGrid - 1.0);
  return Corner(vec4f(cell.xy + offset * cell.zw, 0.0, 1.0), onGrid, slice);
}

// Browning, and depth inside the outline.
fn fieldsAt(slice: u32, onGrid: vec2f) -> vec2f {
  let tile = vec2f(vec2u(slice % TILES_ACROSS, slice / TILES_ACROSS));
  let texel = tile * GRID_SIZE + clamp(onGrid * GRID_SIZE, vec2f(0.5), vec2f(GRID_SIZE - 0.5));
  return textureSampleLevel(display, smoothly, texel / vec2f(textureDimensions(display)), 0.0).rg;
}

fn colourOf(fields: vec2f) -> vec4f {
  return textureSampleLevel(palette, smoothly, fields / vec2f(PALETTE_BROWNING, PALETTE_DEPTH), 0.0);
}

@fragment
fn paint(corner: Corner) -> @location(0) vec4f {
  let flipped = select(corner.onGrid, 1.0 - corner.onGrid, (vec2u(corner.slice) & vec2u(1u, 2u)) > vec2u());
  let pore = textureSampleLevel(crumb, smoothly, flipped, 0.0).r;
  let fields = fieldsAt(corner.slice, corner.onGrid);
  let face = colourOf(fields * vec2f(1.0 - PORE_PALENESS * pore, 1.0));
  let behind = fieldsAt(corner.slice, corner.onGrid - THICKNESS);
  let side = colourOf(vec2f(behind.x, min(behind.y, PALETTE_DEPTH / 3.0)));
  let faceColour = face.rgb * (1.0 - PORE_SHADE * pore);
  return mix(vec4f(side.rgb * SIDE_SHADE, 1.0) * side.a, vec4f(faceColour, 1.0), face.a);
}
