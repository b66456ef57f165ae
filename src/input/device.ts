import type { Device } from '../game/keys.ts';

/** Key caps going would move a button from under the finger, so its click is waited for. */
const CLICK_WAIT_MS = 150;

/** Keeps `device` at whichever of the mouse, a finger and the keys was used last. */
export function noticeDevices(device: { value: Device }): void {
  function notice(used: Device): void {
    // A button left with the pad's ring would take Space and Enter from the kitchen.
    const ringed = device.value === 'pad' && document.activeElement;
    if (ringed instanceof HTMLElement && !ringed.closest('dialog')) ringed.blur();
    device.value = used;
  }

  window.addEventListener('keydown', () => notice('keys'), { capture: true });
  window.addEventListener('pointerup', ({ pointerType }) => {
    if (pointerType === 'touch') setTimeout(() => notice('touch'), CLICK_WAIT_MS);
  });
  window.addEventListener('pointermove', ({ pointerType, movementX, movementY }) => {
    if (pointerType === 'mouse' && (movementX !== 0 || movementY !== 0)) notice('mouse');
  });
}
