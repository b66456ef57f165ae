// What a frame asks of the graphics card, counted where the page calls WebGL2.

export interface SceneCost {
  readonly drawCalls: number;
  readonly triangles: number;
}

/** Every frame stays under both. */
export const SCENE_LIMITS: SceneCost = { drawCalls: 150, triangles: 200_000 };

declare global {
  interface Window {
    /** The most of each that any frame has taken. */
    heaviestFrame: SceneCost;
  }
}

export function isWithinLimits({ drawCalls, triangles }: SceneCost): boolean {
  return drawCalls < SCENE_LIMITS.drawCalls && triangles < SCENE_LIMITS.triangles;
}

/** Runs in the page before the game does, so it can refer to nothing outside itself. */
export function countDraws(): void {
  type Draw = (this: WebGL2RenderingContext, ...values: number[]) => void;
  /** Which arguments of each call are its vertices and its instances. */
  const calls: Record<string, [vertices: number, instances?: number]> = {
    drawArrays: [2],
    drawElements: [1],
    drawArraysInstanced: [2, 3],
    drawElementsInstanced: [1, 4],
  };
  const context = WebGL2RenderingContext.prototype as unknown as Record<string, Draw>;
  let [drawCalls, triangles] = [0, 0];
  window.heaviestFrame = { drawCalls, triangles };

  // A frame is drawn without a break, so it is over by the next microtask.
  const endFrame = (): void => {
    window.heaviestFrame = {
      drawCalls: Math.max(window.heaviestFrame.drawCalls, drawCalls),
      triangles: Math.max(window.heaviestFrame.triangles, triangles),
    };
    [drawCalls, triangles] = [0, 0];
  };

  for (const [name, [vertices, instances]] of Object.entries(calls)) {
    const draw = context[name]!;
    context[name] = function (...values) {
      if (drawCalls === 0) queueMicrotask(endFrame);
      drawCalls++;
      triangles += Math.ceil(values[vertices]! / 3) * (instances ? values[instances]! : 1);
      draw.apply(this, values);
    };
  }
}
