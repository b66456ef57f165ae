import { type ToasterGear, TUNING } from '../../tuning.ts';
import {
  BRASS,
  CHROME,
  type Finish,
  glazed,
  satin,
  STEEL,
} from '../../../../render/modelling/finishes.ts';

/** What tells one toaster from another. */
export interface ToasterModel {
  readonly name: string;
  readonly shell: Finish;
  readonly plinth: Finish;
  readonly fittings: Finish;
  /** Whether its elements are coils in quartz tubes, and not bare wires. */
  readonly hasTubes: boolean;
}

const ENAMELLED: ToasterModel = {
  name: 'enamelled',
  shell: glazed([206, 56, 42]),
  plinth: CHROME,
  fittings: CHROME,
  hasTubes: false,
};
const QUARTZ: ToasterModel = {
  name: 'quartz',
  shell: glazed([34, 58, 96]),
  plinth: BRASS,
  fittings: BRASS,
  hasTubes: true,
};
const PLASTIC: ToasterModel = {
  name: 'plastic',
  shell: { ...satin([166, 170, 98]), roughness: 0.35 },
  plinth: satin([96, 68, 48]),
  fittings: STEEL,
  hasTubes: false,
};

export function modelOf({ glassSides, source }: ToasterGear): ToasterModel {
  if (!glassSides) return PLASTIC;
  return source === TUNING.toasters.quartz_toaster.source ? QUARTZ : ENAMELLED;
}
