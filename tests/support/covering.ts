// What lies over what, from the page's own rectangles and the picture's projected bounds.

/** In pixels. Paper hangs a little crooked, which widens its box. */
const GRAZE = 4;

/** In the page. */
export function survey() {
  const all = (selector) =>
    [...document.querySelectorAll(selector)]
      .filter((part) => part.checkVisibility({ visibilityProperty: true }))
      .map((part) => {
        const { x, y, width, height } = part.getBoundingClientRect();
        const { place, action } = part.dataset;
        const name = `"${part.textContent.slice(0, 24)}"`;
        const under = document.elementFromPoint(x + width / 2, y + height / 2);
        return { name, x, y, width, height, place, action, takesPress: part.contains(under) };
      });
  const pointer = document.querySelector('.pointer');
  const pin = (axis) => parseFloat(pointer.style.getPropertyValue(axis));
  const ticket = document.querySelector('.ticket');
  const { overflowY } = getComputedStyle(ticket);
  // Offsets are along the paper, however crooked it hangs.
  const top = (part) => part.offsetTop - ticket.scrollTop;
  const isCut = (part) => top(part) < -1 || top(part) + part.offsetHeight > ticket.clientHeight + 1;
  const aside = ticket.querySelector('.pencilled');
  const isUnderAside = (part) => aside && part.offsetTop + part.offsetHeight > aside.offsetTop + 3;
  const unread = (selector) =>
    [...ticket.querySelectorAll(selector)]
      .filter((part) => part.offsetHeight > 0 && (isCut(part) || isUnderAside(part)))
      .map(({ textContent }) => textContent);
  return {
    ticket: {
      isCut: [...ticket.querySelectorAll('p')].some(isCut),
      scrolls:
        overflowY === 'auto' &&
        (ticket.scrollTop > 0 || getComputedStyle(ticket, '::after').content !== 'none'),
      unread: unread('.order p'),
      unreadHere: unread('.order[data-here="true"] p'),
    },
    screen: { x: 0, y: 0, width: innerWidth, height: innerHeight },
    clear: all('.clear-area')[0],
    captionBox: all('.captions')[0],
    captions: all('.captions p'),
    prompts: all('.pointer p'),
    pin: pointer && pointer.dataset.ring !== 'none' && { x: pin('--x'), y: pin('--y') },
    ring: pointer?.dataset.ring,
    panels: all('.ticket, .free-card, .menu > button, .peeks figure, .dock > *, .viewer'),
    buttons: all('.dock :is(button, input), .menu > button'),
    cells: all('.dock [data-place]'),
    things: window.toastsim.things().map((thing) => ({ ...thing, name: thing.hotspot })),
  };
}

function meet(first, second) {
  const shared = (axis, side) =>
    Math.min(first[axis] + first[side], second[axis] + second[side]) -
    Math.max(first[axis], second[axis]);
  return Math.min(shared('x', 'width'), shared('y', 'height')) > GRAZE;
}

function isWithin({ x, y, width = 0, height = 0 }, outer) {
  return (
    x >= outer.x - 1 &&
    y >= outer.y - 1 &&
    x + width <= outer.x + outer.width + 1 &&
    y + height <= outer.y + outer.height + 1
  );
}

export function faultsIn(seen) {
  const { screen, captionBox, captions, prompts, pin, ring, panels, buttons, cells, things } = seen;
  const inUse = things.filter((thing) => thing.inUse);
  const covers = [...prompts, ...captions, ...panels];
  const said = (parts, words) => parts.map(({ name }) => `${name} ${words}`);
  const outside = (parts, outer) => parts.filter((part) => !isWithin(part, outer));
  const covered = (cover, parts) =>
    parts.filter((part) => meet(cover, part)).map(({ name }) => `${cover.name} covers ${name}`);
  const isPinned =
    pin &&
    isWithin(pin, screen) &&
    (ring === 'button'
      ? cells.some(({ x, y, width }) => isWithin(pin, { x: x + width / 2, y, width: 0, height: 0 }))
      : !panels.some((panel) => isWithin(pin, panel)));
  return [
    ...covers.flatMap((cover, index) => covered(cover, [...covers.slice(index + 1), ...inUse])),
    ...said(outside([...covers, ...buttons, ...inUse], screen), 'is off the screen'),
    ...said(outside(captions, captionBox), 'is clipped'),
    ...said(
      buttons.filter(({ takesPress }) => !takesPress),
      'cannot be pressed',
    ),
    ...said(
      prompts.filter(({ takesPress }) => takesPress),
      'takes a press',
    ),
    ...said(isPinned ? [] : prompts, 'points at nothing in sight'),
    ...(seen.ticket.isCut && !seen.ticket.scrolls ? ['the ticket is cut off with no sign'] : []),
    ...(inUse.length === 0 ? ['nothing is in use'] : []),
  ];
}
