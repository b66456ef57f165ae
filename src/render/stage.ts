import { type Ray, Scene } from 'three/webgpu';

import type { Point } from '../engine/math/geometry.ts';
import { Peeks } from './camera/peeks.ts';
import { CameraRig } from './camera/rig.ts';
import { loadDialTypeface } from './controls/dial.ts';
import { showFrills } from './detail/frills.ts';
import { DetailPolicy } from './detail/policy.ts';
import { drawnSize } from './detail/resolution.ts';
import { Drawer, preloadDrawer } from '../stations/knife/present/drawer/drawer.ts';
import { followWind } from './effects/wind.ts';
import { followVerdict } from './effects/wisps.ts';
import { FieldAtlas } from './fields/field-atlas.ts';
import { locateHotspot, pickAt, type PickTarget, rayThrough } from './picking.ts';
import type { PlaceView } from './place-view.ts';
import { createRenderer, warmPipelines } from './renderer.ts';
import { Room } from './room/room.ts';
import { createMaterials } from './shading/materials.ts';
import { followGasSupply } from './sources/gas-supply.ts';
import type { Stage, StageOptions } from './stage-types.ts';
import { Stations } from './stations.ts';

export async function createStage(options: StageOptions): Promise<Stage> {
  const [renderer] = await Promise.all([createRenderer(options), loadDialTypeface()]);
  const atlas = new FieldAtlas(options.display);
  const materials = createMaterials(options.quality);
  const room = new Room(materials);
  const drawer = new Drawer(materials);
  const stations = new Stations(materials, atlas, drawer);
  const rig = new CameraRig();
  const peeks = new Peeks(renderer);
  const scene = new Scene();
  let place: PlaceView = room;
  let outdoors: PlaceView | undefined;
  const goOutside = async (): Promise<PlaceView> =>
    (outdoors ??= new (await import('../stations/outdoors/present/view/outdoors.ts')).Outdoors(
      materials,
    ));
  const targets = (): PickTarget[] => [...stations.targets(), ...place.targets()];
  const sightLine = (point: Point): Ray => rayThrough(point, rig.camera, rig.size);
  const policy = new DetailPolicy();
  let screenRatio = 1;
  const applyDetail = (): void => {
    const { width, height } = drawnSize(rig.size, screenRatio, options.quality, policy.detail);
    renderer.setSize(width, height, false);
    showFrills(rig.camera, policy.detail.frills);
  };
  // Warming shows everything at once, which is no picture to draw.
  let preparations = 0;
  let lastPreparation = Promise.resolve();

  return {
    prepare(setup) {
      const dress = async (): Promise<void> => {
        // Every download comes first, so that one that fails leaves the last day's scene whole.
        const [site] = await Promise.all([setup.place.site && goOutside(), stations.build(setup)]);
        await drawer.prepare(setup);
        place = site ?? room;
        place.dress(setup, stations.dress(setup));
        scene.clear().add(place.root, stations.root);
        await warmPipelines(renderer, scene, rig.camera);
      };
      preparations++;
      lastPreparation = lastPreparation.then(dress, dress).finally(() => preparations--);
      return lastPreparation;
    },

    resize(cssWidth, cssHeight, pixelRatio) {
      rig.resize({ width: Math.max(cssWidth, 1), height: Math.max(cssHeight, 1) });
      screenRatio = pixelRatio;
      applyDetail();
    },

    keepPace(frameSeconds) {
      if (preparations > 0) return;
      const before = policy.detail;
      policy.observe(frameSeconds);
      if (policy.detail !== before) applyDetail();
    },

    draw(frame) {
      if (preparations > 0) return;
      atlas.refresh(renderer);
      followWind(frame);
      followVerdict(frame);
      followGasSupply(frame);
      place.update(frame, stations.update(frame), rig);
      renderer.render(scene, rig.camera);
      peeks.draw(scene, stations.peeks, rig.size, frame);
    },

    pick(point) {
      return pickAt(targets(), sightLine(point));
    },

    locate(hotspot) {
      return locateHotspot(targets(), hotspot, rig.camera, rig.size);
    },

    pointOnSlice(point) {
      return stations.pointOnSlice(sightLine(point));
    },

    pointInPan(point) {
      return stations.pointInPan(sightLine(point));
    },

    rummage(point) {
      drawer.rummage(point && sightLine(point));
    },

    clatter() {
      return drawer.clatter;
    },

    isStirring() {
      return drawer.isAwake;
    },

    preloadFor({ knife }) {
      // A download that fails now is reported by the day that needs it.
      if (knife?.tool === null) preloadDrawer().catch(() => {});
    },
  };
}
