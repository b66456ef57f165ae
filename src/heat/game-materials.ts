// The game's rules take one conductivity and one strength from each material. A food's faces are
// worked out from its `k`, and a dish cracks at `sigmaMax` because a hot part's compression is its
// neighbours' tension.
import { freezeDeeply, type Material } from './material.ts';
import { HEAT_MATERIALS } from './materials.ts';

const REFINEMENTS = ['kSolid', 'kLiquid', 'kGas', 'sigmaTension', 'sigmaCompression'] as const;

type Library = typeof HEAT_MATERIALS;
type GameMaterials = {
  readonly [Name in keyof Library]: Omit<Library[Name], (typeof REFINEMENTS)[number]>;
};

function unrefined(material: Material): Material {
  const copy = { ...material };
  for (const refinement of REFINEMENTS) delete copy[refinement];
  return copy;
}

const GAME_MATERIALS = freezeDeeply(
  Object.fromEntries(
    Object.entries(HEAT_MATERIALS).map(([name, material]) => [name, unrefined(material)]),
  ),
) as GameMaterials;

/** What a cook is made under. A bath of water keeps the conductivities of its ice and its steam. */
export const COOKING_MATERIALS = { ...GAME_MATERIALS, bath: HEAT_MATERIALS.water };
export type CookingMaterials = typeof COOKING_MATERIALS;
