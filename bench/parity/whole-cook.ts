// A whole day by the careful cook, who plays each backend by what that backend shows.
import type { FieldBackend } from '../../src/engine/fields/backend.ts';
import { clearOp, type Op, writtenBy } from '../../src/engine/fields/ops.ts';
import { type BackendPair, compareOp } from '../../src/engine/fields/parity/compare.ts';
import { type Checkpoint, CLOSING_TICK } from '../../src/game/cook-run.ts';
import { dayNumbered } from '../../src/game/days.ts';
import { runUntil } from '../../src/game/pacing.ts';
import { carefulCook } from '../cooking.ts';
import type { CookCheck, Difference } from '../results/checks.ts';
import { firstSurfaces } from '../rig.ts';
import { differenceIn } from './kernels.ts';

const DAY = 1;

interface Cooked {
  readonly ticks: number;
  readonly hash: string;
  readonly checkpoints: readonly Checkpoint[];
  readonly ops: readonly { readonly op: Op; readonly tick: number }[];
}

async function cookOn(backend: FieldBackend, lastTick: number): Promise<Cooked> {
  const ops: Cooked['ops'][number][] = [];
  const cook = carefulCook(dayNumbered(DAY), backend, {
    onEffects: (effects, tick) => ops.push(...effects.ops.map((op) => ({ op, tick }))),
  });
  await runUntil(cook, lastTick);
  const hash = await cook.hash();
  return { ticks: cook.kitchen.tick, hash, checkpoints: (await cook.progress()).checkpoints, ops };
}

/** Runs the mirror's ops again on both, and compares each from the last checkpoint that they shared. */
async function firstDifference(
  pair: BackendPair,
  onGpu: Cooked,
  onMirror: Cooked,
): Promise<Difference | undefined> {
  const { checkpoints, ops } = onMirror;
  const split = checkpoints.findIndex(({ hash }, index) => hash !== onGpu.checkpoints[index]?.hash);
  const sharedTick = (split < 0 ? checkpoints.at(-1) : checkpoints[split - 1])?.tick ?? 0;
  const lastTick = checkpoints[split]?.tick ?? onMirror.ticks;
  const runOnBoth = (op: Op): void => [pair.gpu, pair.cpu].forEach((backend) => backend.run(op));
  runOnBoth(clearOp(firstSurfaces(pair.gpu.capacity)));
  for (const { op, tick } of ops.filter((each) => each.tick <= lastTick)) {
    if (tick < sharedTick) {
      runOnBoth(op);
      continue;
    }
    const difference = differenceIn(await compareOp(pair, op, writtenBy(op)));
    if (difference) return { ...difference, tick };
  }
  return undefined;
}

export async function checkWholeCook(
  cpu: FieldBackend,
  gpu?: FieldBackend,
): Promise<{ cook: CookCheck; difference?: Difference }> {
  const onMirror = await cookOn(cpu, CLOSING_TICK);
  const cook = { day: DAY, ticks: onMirror.ticks, mirrorHash: onMirror.hash };
  if (!gpu) return { cook };
  // A cook who is shown the wrong toast might wait for ever.
  const onGpu = await cookOn(gpu, onMirror.ticks);
  const isEqual = onGpu.hash === onMirror.hash;
  return {
    cook: { ...cook, gpuHash: onGpu.hash },
    difference: isEqual ? undefined : await firstDifference({ gpu, cpu }, onGpu, onMirror),
  };
}
