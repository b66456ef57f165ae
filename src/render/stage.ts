import { type Ray, Scene } from 'three/webgpu';

import type { Point } from '../engine/math/geometry.ts';
import { slotHotspot } from '../recipe/controls.ts';
import type { KitchenState } from '../sim/state.ts';
import type { Size } from './camera/framing.ts';
import { Peeks } from './camera/peeks.ts';
import { CameraRig } from './camera/rig.ts';
import { thingsSeen } from './camera/sights.ts';
import { loadDialTypeface } from './controls/dial.ts';
import { showFrills } from './detail/frills.ts';
import { DetailPolicy } from './detail/policy.ts';
import { drawnSize } from './detail/resolution.ts';
import { FieldAtlas } from './fields/field-atlas.ts';
import { Kits } from './items/kits.ts';
import { pointOnFloor } from './items/lie.ts';
import { KitchenView } from './kitchen-view.ts';
import { locateHotspot, pickAt, type PickTarget, rayThrough } from './picking.ts';
import { createRenderer, warmPipelines } from './renderer.ts';
import { createMaterials } from './shading/materials.ts';
import type { Stage, StageOptions } from './stage-types.ts';
import type { Stand } from './stations.ts';
import { Views } from './views.ts';

export async function createStage(options: StageOptions): Promise<Stage> {
  const [renderer] = await Promise.all([
    options.renderer ?? createRenderer(options),
    loadDialTypeface(),
  ]);
  const atlas = new FieldAtlas(options.display);
  const shared = { atlas, materials: createMaterials(options.quality) };
  const [views, kits, kitchen] = [new Views(shared), new Kits(shared), new KitchenView(shared)];
  const rig = new CameraRig();
  const peeks = new Peeks(renderer);
  const scene = new Scene().add(kitchen.root);
  const stands = (): Stand[] => [...kitchen.stations.stands.values()];
  const sightLine = (point: Point): Ray => rayThrough(point, rig.camera, rig.size);
  const policy = new DetailPolicy();
  let screenSize = rig.size;
  let screenRatio = 1;
  let fixedSize: Size | null = null;
  const applyDetail = (): void => {
    const { width, height } =
      fixedSize ?? drawnSize(screenSize, screenRatio, options.quality, policy.detail);
    rig.resize(fixedSize ?? screenSize);
    renderer.setSize(width, height, false);
    showFrills(rig.camera, fixedSize !== null || policy.detail.frills);
  };
  // Warming shows everything at once, which is no picture to draw.
  let preparations = 0;
  let lastPreparation = Promise.resolve();
  const inTurn = (job: () => Promise<void>): Promise<void> => {
    preparations++;
    lastPreparation = lastPreparation.then(job, job).finally(() => preparations--);
    return lastPreparation;
  };
  const { spares } = kitchen.items;
  const lacking = ({ items }: KitchenState): string[] =>
    items.map(({ food }) => food).filter((food) => !spares.has(food));
  let isWorked = false;

  return {
    quality: options.quality,
    scene,

    prepare(setup) {
      return inTurn(async () => {
        // Every download comes first, so that one that fails leaves the last day's scene whole.
        const today = await views.load(setup);
        isWorked = [...today.stations.values()].some((view) => view.worksFood);
        kitchen.dress(setup, today, await kits.load(setup, isWorked));
        await warmPipelines(renderer, scene, rig.camera);
      });
    },

    lacksModels(state) {
      return lacking(state).length > 0;
    },

    buildModels({ kitchen: state, setup }) {
      return inTurn(async () => {
        spares.add(await kits.build(lacking(state), setup, isWorked));
        await warmPipelines(renderer, scene, rig.camera, spares.root);
      });
    },

    resize(cssWidth, cssHeight, pixelRatio) {
      screenSize = { width: Math.max(cssWidth, 1), height: Math.max(cssHeight, 1) };
      screenRatio = pixelRatio;
      applyDetail();
    },

    fixSquare(pixels) {
      fixedSize = pixels === null ? null : { width: pixels, height: pixels };
      applyDetail();
    },

    keepPace(frameSeconds) {
      if (preparations > 0) return;
      const before = policy.detail;
      policy.observe(frameSeconds);
      if (policy.detail !== before) applyDetail();
    },

    draw(frame) {
      if (preparations > 0 || lacking(frame.kitchen).length > 0) return;
      atlas.refresh(renderer);
      kitchen.update(frame, rig);
      kitchen.showTo(rig.camera);
      renderer.render(scene, rig.camera);
      peeks.draw(scene, kitchen.peeks, rig.size, frame);
    },

    pick(point) {
      return pickAt(kitchen.targets().things, sightLine(point));
    },

    pickSlot(point, slots) {
      const { things, tops } = kitchen.targets();
      const among = (targets: readonly PickTarget[]): string | undefined => {
        const offered = targets.filter(({ hotspot }) => slots.map(slotHotspot).includes(hotspot));
        const picked = pickAt(offered, sightLine(point));
        return slots.find((id) => slotHotspot(id) === picked);
      };
      return among(tops) ?? among(things) ?? null;
    },

    locate(hotspot) {
      const { things, tops } = kitchen.targets();
      return locateHotspot([...things, ...tops], hotspot, rig.camera, rig.size);
    },

    things() {
      return thingsSeen(kitchen.sights(), rig.camera, rig.size);
    },

    pointOnFloor(slot, point) {
      const floor = kitchen.where?.views.get(slot);
      return floor ? pointOnFloor(sightLine(point), floor) : null;
    },

    pointOn(point) {
      const stand = kitchen.stations.stands.get(kitchen.where?.scene.kitchen.focus ?? '');
      return stand?.view.pointOn?.(stand.ownRay(sightLine(point))) ?? null;
    },

    rummage(point) {
      for (const stand of stands()) stand.view.rummage?.(point && stand.ownRay(sightLine(point)));
    },

    holdStill(isHeld) {
      rig.hold(isHeld);
    },

    clatter() {
      return Math.max(0, ...stands().map(({ view }) => view.clatter ?? 0));
    },

    isStirring() {
      return rig.isHeld || stands().some(({ view }) => view.isStirring);
    },

    preloadFor(setup) {
      // A download that fails now is reported by the day that needs it.
      views.preload(setup).catch(() => {});
    },
  };
}
