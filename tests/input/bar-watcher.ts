import { barFor, placeOf } from '../../src/game/bar.ts';
import { controlsFor } from '../../src/game/controls.ts';
import { stationCalled } from '../../src/content/catalogue.ts';
import { refusalsOf } from '../../src/sim/kitchen.ts';

/** A desktop, a phone, that phone with the largest text, and 300 % zoom with it. */
export const ROOMS = [
  { columns: 14, rows: 4 },
  { columns: 5, rows: 3 },
  { columns: 4, rows: 3 },
  { columns: 5, rows: 2 },
];
const CELL = /^(.{1,9})( .{1,9})?$/;

/** The controls at each station that can be turned to, as things stand. */
export function controlsEverywhere({ kitchen, setup }) {
  return setup.stations
    .filter(({ rules }) => stationCalled(rules.id).look)
    .map(({ rules }) => controlsFor({ kitchen: { ...kitchen, focus: rules.id }, setup }));
}

export const barIn = (controls, room) => barFor(controls, controls.buttons, controls.needs, room);

/** Gives a function to call through a cook, which says what is wrong with the bar at any station. */
export function barWatcher() {
  const seen = new Map();
  const changed = (name, value) => {
    const text = JSON.stringify(value);
    if (!seen.has(name)) seen.set(name, text);
    return seen.get(name) === text ? [] : [`${name} went from ${seen.get(name)} to ${text}`];
  };

  function moves(controls, room, index) {
    const { pages, fold, ...grid } = barIn(controls, room);
    const places = pages.map((page) => page.map((each) => each && placeOf(each)));
    const cellOf = (each) => places[0].indexOf(placeOf(each));
    const { focus, buttons, dial, gauge } = controls;
    const shown = new Set(places.flat().filter(Boolean));
    return [
      ...changed(`the grid in room ${index}`, grid),
      ...changed(`the ${focus} in room ${index}`, [places, fold, Boolean(dial), Boolean(gauge)]),
      ...changed(`the kitchen's own in room ${index}`, buttons.shared.map(cellOf)),
      ...(shown.size === buttons.own.length + buttons.shared.length ? [] : ['a button is lost']),
    ];
  }

  function lies({ buttons }, cook) {
    return [...buttons.own, ...buttons.shared].flatMap(
      ({ id, label, brief = label, command, whyNot }) => [
        ...(CELL.test(brief) ? [] : [`“${brief}” is too long for a cell`]),
        ...(whyNot ? [] : refusalsOf(command, cook).map((why) => `${id} is lit, but: ${why}`)),
      ],
    );
  }

  return (cook) =>
    cook.kitchen.served
      ? []
      : [
          ...controlsEverywhere(cook).flatMap((each) =>
            ROOMS.flatMap((room, index) => moves(each, room, index)),
          ),
          ...lies(controlsFor(cook), cook),
        ];
}
