export const ovenDial = (level) => ({ type: 'oven.dial', level });
export const door = (open) => ({ type: 'oven.door', open });
export const tray = (inside) => [{ type: 'oven.tray', inside }, 0.7];
export const trayIn = (level) => [ovenDial(level), door(true), ...tray(true), door(false)];
export const trayOut = [door(true), ...tray(false)];
export const turnTray = [door(true), { type: 'oven.turn' }, 0.3, door(false)];
export const roastFor = (seconds, level = 8) => [...trayIn(level), seconds, ...trayOut];
