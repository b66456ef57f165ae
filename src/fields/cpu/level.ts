// Twin of shaders/level.wgsl.
import {
  AMOUNT_ONE,
  excess,
  fromReading,
  READING_MAX,
  times,
  toReading,
} from '../../math/fixed.ts';
import { GRID_SIZE, MASK, SPREAD } from '../layout.ts';
import { type Bindings, LAST_TEXEL, load, store, texelAt } from './include/surface.ts';

export interface LevelJob {
  readonly surface: number;
  readonly slice: number;
  readonly plate: number;
  readonly rate: number;
  readonly film: number;
}

const NEIGHBOURS = 4;

function isFood(fields: Uint32Array, job: LevelJob, x: number, y: number): boolean {
  return load(fields, texelAt(job.slice, x, y), MASK) > 0;
}

function heightAt(fields: Uint32Array, job: LevelJob, x: number, y: number, food: boolean): number {
  return toReading(load(fields, texelAt(food ? job.slice : job.plate, x, y), SPREAD));
}

function flowAcross(
  job: LevelJob,
  height: number,
  food: boolean,
  toHeight: number,
  toFood: boolean,
): number {
  const resisting = food === toFood ? excess(toHeight, job.film) : 0;
  const head = toFood && !food ? 0 : excess(excess(height, job.film), resisting);
  return Math.min(times(head, job.rate), ((READING_MAX - toHeight) / NEIGHBOURS) | 0);
}

function gainFrom(
  fields: Uint32Array,
  job: LevelJob,
  x: number,
  y: number,
  height: number,
  food: boolean,
): number {
  const otherFood = isFood(fields, job, x, y);
  const other = heightAt(fields, job, x, y, otherFood);
  // Most of a grid is at rest, and a branch costs the mirror less than the arithmetic does.
  if (Math.max(height, other) <= job.film) return 0;
  return (
    flowAcross(job, other, otherFood, height, food) -
    flowAcross(job, height, food, other, otherFood)
  );
}

export function level({ fields }: Bindings, job: LevelJob): void {
  for (let y = 0; y < GRID_SIZE; y++) {
    for (let x = 0; x < GRID_SIZE; x++) {
      const food = isFood(fields, job, x, y);
      const height = heightAt(fields, job, x, y, food);
      let levelled = height;
      levelled += gainFrom(fields, job, excess(x, 1), y, height, food);
      levelled += gainFrom(fields, job, Math.min(x + 1, LAST_TEXEL), y, height, food);
      levelled += gainFrom(fields, job, x, excess(y, 1), height, food);
      levelled += gainFrom(fields, job, x, Math.min(y + 1, LAST_TEXEL), height, food);

      const texel = texelAt(job.surface, x, y);
      store(fields, texel, MASK, food ? AMOUNT_ONE : 0);
      store(fields, texel, SPREAD, fromReading(levelled));
    }
  }
}
