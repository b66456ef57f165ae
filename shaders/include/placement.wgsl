// Where a food's texel (0, 0) lies on its source, and how far a column or a row moves it.
// In texels, as signed factors: the origin within ±1,024 and the steps within ±4.
struct Placement {
  x: i32,
  y: i32,
  xPerColumn: i32,
  yPerColumn: i32,
  xPerRow: i32,
  yPerRow: i32,
}

fn placedX(at: Placement, x: u32, y: u32) -> i32 {
  return at.x + i32(x) * at.xPerColumn + i32(y) * at.xPerRow;
}

fn placedY(at: Placement, x: u32, y: u32) -> i32 {
  return at.y + i32(x) * at.yPerColumn + i32(y) * at.yPerRow;
}
