// Twin of shaders/include/placement.wgsl.

export interface Placement {
  readonly x: number;
  readonly y: number;
  readonly xPerColumn: number;
  readonly yPerColumn: number;
  readonly xPerRow: number;
  readonly yPerRow: number;
}

export function placedX(at: Placement, x: number, y: number): number {
  return at.x + x * at.xPerColumn + y * at.xPerRow;
}

export function placedY(at: Placement, x: number, y: number): number {
  return at.y + x * at.yPerColumn + y * at.yPerRow;
}
