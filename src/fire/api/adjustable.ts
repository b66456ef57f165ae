import { check } from '../../engine/library/check.ts';
import type { FireSettings } from '../settings.ts';
import { SETTINGS } from './schemas.ts';

/** A network's settings as properties, which are checked as they are written. */
export class Adjustable {
  readonly #settings: FireSettings;
  readonly #onChange: () => void;

  constructor(settings: FireSettings, onChange: () => void) {
    this.#settings = settings;
    this.#onChange = onChange;
  }

  /** What every node cools toward, K. */
  get ambient(): number {
    return this.#settings.ambient;
  }

  set ambient(value: number) {
    this.#write('ambient', value);
  }

  /** The heat in one unit of fuel, J. */
  get joulesPerFuel(): number {
    return this.#settings.joulesPerFuel;
  }

  set joulesPerFuel(value: number) {
    this.#write('joulesPerFuel', value);
  }

  /** Units of fuel a second, for each fire that has no rate of its own. */
  get burnRate(): number {
    return this.#settings.burnRate;
  }

  set burnRate(value: number) {
    this.#write('burnRate', value);
  }

  /** The water level that puts a fire out, and keeps a node from catching. */
  get dousingWater(): number {
    return this.#settings.dousingWater;
  }

  set dousingWater(value: number) {
    this.#write('dousingWater', value);
  }

  /** The water that dries off each node in a second. */
  get dryingRate(): number {
    return this.#settings.dryingRate;
  }

  set dryingRate(value: number) {
    this.#write('dryingRate', value);
  }

  /** What each hop multiplies heat by, along with the edge's permeability. */
  get hopFactor(): number {
    return this.#settings.hopFactor;
  }

  set hopFactor(value: number) {
    this.#write('hopFactor', value);
  }

  /** Heat weaker than this does not arrive, W. */
  get cutOff(): number {
    return this.#settings.cutOff;
  }

  set cutOff(value: number) {
    this.#write('cutOff', value);
  }

  #write(key: keyof FireSettings, value: number): void {
    this.#settings[key] = check(SETTINGS[key], value, key);
    this.#onChange();
  }
}
