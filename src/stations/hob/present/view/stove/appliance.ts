import { Group, type Material, Mesh } from 'three/webgpu';

import { FULL_OUTPUT, type SourceProfile, type Tell } from '../../../../../sim/sources/source.ts';
import { Dial } from '../../../../../render/controls/dial.ts';
import { type PickTarget, pickTarget } from '../../../../../render/picking.ts';
import { LAYER } from '../../../../../render/shading/layers.ts';
import { innerHeat } from '../../../../../render/shading/prop-material.ts';
import { InductionPlate } from '../../../../../render/sources/induction-plate.ts';
import { readSource, type SourceView } from '../../../../../render/sources/source-view.ts';
import type { HobFrame } from '../vessels/vessels.ts';
import { coilBody, gasBody, inductionBody, SUPPORT_HEIGHT } from './body.ts';
import { Coil, COIL_HEIGHT } from './coil.ts';
import { FlameRing } from './flame-ring.ts';
import { BURNER, DIAL_CENTRE, DIAL_SLOPE } from '../layout.ts';
import { CAMP_BURNER_SHARE, campBody, portableBody } from './stoves.ts';
import type { VesselShape } from '../vessels/vessel-shapes.ts';

type Build = 'gas' | 'portable' | 'camp' | 'coil' | 'induction';

interface Model {
  readonly body: Mesh;
  readonly source: SourceView;
  /** How far above the hob's top a vessel stands. */
  readonly seat: number;
}

const BUILD_FOR: Readonly<Record<Tell, Build>> = {
  flame: 'gas',
  coals: 'gas',
  coil: 'coil',
  element: 'coil',
  plate: 'induction',
};
const DIAL_SIZE = 1.4;

/** Wider than any vessel's base, so that it shows all round it. */
const INDUCTION_RADIUS = 1.26;

const MODELS: Readonly<Record<Build, (material: Material, burners: number) => Model>> = {
  gas: (material, burners) => ({
    body: new Mesh(gasBody(burners), material),
    source: new FlameRing(),
    seat: SUPPORT_HEIGHT,
  }),
  portable: (material) => ({
    body: new Mesh(portableBody(), material),
    source: new FlameRing(),
    seat: SUPPORT_HEIGHT,
  }),
  camp: (material) => ({
    body: new Mesh(campBody(), material),
    source: new FlameRing(CAMP_BURNER_SHARE),
    seat: SUPPORT_HEIGHT,
  }),
  coil: (material, burners) => ({
    body: new Mesh(coilBody(burners), material),
    source: new Coil(),
    seat: COIL_HEIGHT,
  }),
  induction: (material, burners) => {
    const source = new InductionPlate(material, INDUCTION_RADIUS);
    source.root.rotation.x = -Math.PI / 2;
    source.root.position.y = 0.005;
    return { body: new Mesh(inductionBody(burners), material), source, seat: 0.05 };
  },
};

/** A flame that is hot only in its middle is a narrow one. */
function buildFor(source: SourceProfile | null, indoors: boolean): Build {
  const build = BUILD_FOR[source?.tell ?? 'flame'];
  if (build !== 'gas' || indoors) return build;
  return source?.hotSpot ? 'camp' : 'portable';
}

/** The hob itself, in the body that the day's source calls for. */
export class Appliance {
  readonly root = new Group();
  private readonly dial: Dial;
  private readonly built = new Map<string, Model>();
  private model: Model | null = null;

  constructor(private readonly material: Material) {
    this.dial = new Dial(material, [0, FULL_OUTPUT], DIAL_SIZE);
    this.dial.face.position.copy(DIAL_CENTRE).sub(BURNER);
    this.dial.face.rotation.x = -DIAL_SLOPE;
    this.root.position.copy(BURNER);
  }

  /** Indoors its case holds so many `burners`, or with none it stands in another's. */
  dress(source: SourceProfile | null, indoors: boolean, burners: number): Model {
    const build = buildFor(source, indoors);
    const key = `${build} ${burners}`;
    const model = this.built.get(key) ?? MODELS[build](this.material, burners);
    this.built.set(key, model);
    // Drawn after what stands on it, which spares the pixels under the vessel.
    model.body.renderOrder = LAYER.cloth;
    this.model = model;
    this.root.clear().add(model.body, model.source.root, this.dial.face);
    return model;
  }

  update(shape: VesselShape, frame: HobFrame): void {
    const { state: hob, clock: seconds } = frame;
    const { body, source } = this.model!;
    if (source instanceof FlameRing) source.wrap(hob.lifted ? null : shape);
    source.update(
      readSource(hob.output, hob.source?.refusing ?? false, frame.kitchen.env, seconds),
    );
    this.dial.update(hob.dial, frame.hovered === 'hobDial', frame.seconds);
    innerHeat.set(body, hob.dial > 0 ? 1 : 0);
  }

  target(): PickTarget {
    return pickTarget('hobDial', DIAL_CENTRE, [1, 0.6, 1]);
  }
}
