import { Group, type Material, Mesh } from 'three/webgpu';

import type { SourceProfile, Tell } from '../../../../sim/sources/source.ts';
import { satin } from '../../../../render/modelling/finishes.ts';
import { part } from '../../../../render/modelling/parts.ts';
import { tray } from '../../../../render/modelling/shapes.ts';
import { Coals } from '../../../../render/sources/coals.ts';
import { Fan } from '../../../../render/sources/fan.ts';
import { createBurner } from '../../../../render/sources/flames.ts';
import { createBars, createCoil } from '../../../../render/sources/glowing-metal.ts';
import { InductionPlate } from '../../../../render/sources/induction-plate.ts';
import type { Reading, SourceView } from '../../../../render/sources/source-view.ts';
import { CAVITY } from './dimensions.ts';

type Fitting = Tell | 'fan';

const WIDTH = 2 * CAVITY.reach - 0.2;
/** The middle of the band of back wall that shows over the food and under the roof. */
const SEEN_Y = 0.98;
/** Round sources come in pairs, which leaves the middle for a fan. */
const PAIR_X = [-0.82, 0.82] as const;

function mounted(view: SourceView, x: number, y: number, offWall: number): SourceView {
  view.root.position.set(x, y, CAVITY.back + offWall);
  return view;
}

function brazier(material: Material): SourceView {
  const coals = new Coals(WIDTH, 0.26);
  const trough = part(tray([WIDTH + 0.18, 0.3, 0.36], 0.06, 0.02), satin([54, 48, 46]));
  coals.root.add(new Mesh(trough.translate(0, -0.12, 0), material));
  return coals;
}

const FITTINGS: Readonly<Record<Fitting, (material: Material) => SourceView[]>> = {
  flame: (material) => [mounted(createBurner(material, WIDTH), 0, 0.76, 0.2)],
  element: () => [mounted(createBars(WIDTH + 0.2, 0.44), 0, SEEN_Y, 0.16)],
  coil: () => PAIR_X.map((x) => mounted(createCoil(0.34), x, SEEN_Y, 0.08)),
  plate: (material) =>
    PAIR_X.map((x) => mounted(new InductionPlate(material, 0.3), x, SEEN_Y, 0.02)),
  coals: (material) => [mounted(brazier(material), 0, 0.7, 0.17)],
  fan: (material) => [mounted(new Fan(material, 0.36), 0, SEEN_Y, 0)],
};

/** The day's heat source, fitted to the back of the cavity. */
export class Heater {
  readonly root = new Group();
  private readonly built = new Map<Fitting, SourceView[]>();
  private fitted: SourceView[] = [];

  constructor(private readonly material: Material) {}

  dress(source: SourceProfile | null): void {
    const fittings: Fitting[] = [source?.tell ?? 'element'];
    if (source?.fan) fittings.push('fan');
    this.fitted = fittings.flatMap((fitting) => {
      const views = this.built.get(fitting) ?? FITTINGS[fitting](this.material);
      this.built.set(fitting, views);
      return views;
    });
    this.root.clear().add(...this.fitted.map(({ root }) => root));
  }

  update(reading: Reading): void {
    for (const view of this.fitted) view.update(reading);
  }
}
