import { uniform } from 'three/tsl';
import type { Node, Object3D } from 'three/webgpu';

/** A uniform that differs between objects that share a material. It is 0 until it is set. */
export class ObjectValue {
  private readonly values = new WeakMap<Object3D, number>();

  readonly node: Node<'float'> = uniform(0).onObjectUpdate(({ object }) =>
    object ? (this.values.get(object) ?? 0) : 0,
  );

  set(object: Object3D, value: number): void {
    this.values.set(object, value);
  }
}
