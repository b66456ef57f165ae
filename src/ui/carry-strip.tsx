import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';

import type { Point } from '../engine/math/geometry.ts';
import { type Grid, perPageOf } from '../game/bar.ts';
import type { Carrying } from '../game/carrying.ts';
import { Button } from './button.tsx';
import { deviceInUse } from './devices.ts';
import type { Intents } from './intents.ts';

const DIGITS = 9;

/** For a drag, whose pointer the canvas has captured, so that the strip hears nothing of it. */
function draggedOver(canvas: Element, { x, y }: Point, selector: string): Element | undefined {
  const { left, top } = canvas.getBoundingClientRect();
  return document.elementFromPoint(left + x, top + y)?.closest(selector) ?? undefined;
}

export function optionAt(canvas: HTMLElement, point: Point): number | null {
  const button = draggedOver(canvas, point, '[data-option]');
  return button ? Number(button.getAttribute('data-option')) : null;
}

/**
 * Takes the action bar's place while something is picked up. It reaches slots that are out of shot.
 * Given `columns`, every option has a cell of its own, and those that do not fit are on further pages.
 */
export function CarryStrip({
  carrying,
  grid: { rows, columns: fixed },
  intents,
}: {
  carrying: Carrying;
  grid: Pick<Grid, 'rows'> & Partial<Grid>;
  intents: Intents;
}): JSX.Element {
  const { load, options, cursor, pointer } = carrying;
  const { carrier } = intents;
  const strip = useRef<HTMLDivElement>(null);
  const columns = fixed ?? Math.ceil((options.length + 1) / rows);
  const perPage = perPageOf(options.length, { rows, columns });
  const pages = Math.ceil(options.length / perPage);
  const turns = useSignal(0);
  const page = pointer ? turns.value % pages : Math.floor((cursor ?? 0) / perPage);
  const layout = pages > 1 ? strip.current?.closest('.layout') : null;
  const isOnMore = Boolean(layout && pointer && draggedOver(layout, pointer, '[data-more]'));
  // A drag turns the page by touching the button.
  useLayoutEffect(() => {
    if (isOnMore) turns.value++;
  }, [isOnMore]);
  useLayoutEffect(() => {
    carrier.rowLength = fixed ?? 1;
  }, [fixed]);
  // The focus follows the cursor, so that a screen reader says each option.
  useLayoutEffect(() => {
    if (!pointer) strip.current!.querySelector<HTMLElement>('.main')?.focus();
  }, [load, cursor, pointer]);
  const question = load ? `${load.label}: where to?` : 'Pick up what?';
  return (
    <div
      class="cells carry"
      role="group"
      aria-label={question}
      ref={strip}
      data-fixed={fixed !== undefined}
      style={{ '--columns': columns }}
    >
      {options.flatMap((option, index) =>
        Math.floor(index / perPage) === page ? (
          <Button
            key={index}
            main={index === cursor}
            shortcut={!pointer && index < DIGITS ? String(index + 1) : ''}
            attributes={{
              'data-option': index,
              'data-refused': Boolean(option.refusal),
              'aria-description': option.refusal ?? option.warning,
              onFocus: () => carrier.point(index),
            }}
            onPress={() => carrier.choose(option)}
          >
            {option.label}
          </Button>
        ) : (
          []
        ),
      )}
      {pages > 1 && (
        <Button
          key="more"
          attributes={{ 'data-more': true, style: { gridArea: '-2 / -3' } }}
          onPress={() => carrier.point(((page + 1) % pages) * perPage)}
        >
          More
        </Button>
      )}
      {!pointer && (
        <Button
          key="leave"
          shortcut={deviceInUse.value === 'pad' ? '' : 'escape'}
          attributes={{ style: fixed ? { gridArea: '-2 / -2' } : {} }}
          onPress={() => carrier.cancel()}
        >
          Leave it {deviceInUse.value === 'pad' && <kbd aria-hidden="true">B</kbd>}
        </Button>
      )}
    </div>
  );
}
