import type { JSX } from 'preact';

import { BONE, DARK_STEEL, GLOW, IRON, STEEL, WOOD } from '../../menu/ware-drawings.tsx';
import { BRASS, group, line, oval, placed, puff, RED, shape, tube, wash, WHITE } from '../pen.tsx';
import { BLUE, butter, type Drawings, ICE, MINT, slice, snowflake, steam } from './parts.tsx';

const ENGINE_GREEN = '#3f7d55';

const wheel = (x: number, radius: number, hub: string): JSX.Element =>
  group(shape(oval(x, 71 - radius, radius), IRON), shape(oval(x, 71 - radius, radius / 2), hub));

export const TROUBLES: Drawings = {
  draught: () =>
    group(
      shape('M14 71V4h42v67z', WOOD),
      shape('M18 71V8h34v63z', ICE),
      shape('M18 8L38 3v68H18z', MINT),
      shape('M22 14l12-3v23H22z', WHITE),
      shape(oval(33, 44, 2), BRASS),
      line('M44 26h42a8 8 0 1 0-8-9M46 38h58a7 7 0 1 0-7-8M44 50h36a7 7 0 1 1-7 8', 2.4, BLUE),
      shape('M94 58q2-12 16-10q-2 13-16 10z', GLOW),
      line('M91 60l13-8'),
    ),
  failing_coil: () =>
    group(
      shape('M10 58h100v10q0 3-4 3H14q-4 0-4-3z', '#d9c9ab'),
      shape('M24 24h72l14 34H10z', BONE),
      line('M60 41c8-3 13 3 2 4s-21-7-4-9s28 3 22 9s-42 8-46-2s24-14 42-11', 3.6, IRON),
      line('M80 45q-4 4-14 5', 3, GLOW),
      line('M88 37l5-4M90 43h7', 1.6, RED),
      shape(oval(92, 64.5, 4), IRON),
      steam(72, 20),
    ),
  market_stall: () =>
    group(
      tube('M22 70V22M98 70V22', 2.5, WOOD),
      shape('M16 51h88v20H16z', WOOD),
      line('M16 58h88M16 65h88'),
      placed('translate(42 51) scale(.5)', slice()),
      tube('M65 41q-8 2 0 7M80 47l8-7', 1.5, MINT),
      shape('M65 51c-7-19 23-19 16 0z', MINT),
      shape(oval(73, 35, 2), MINT),
      ...[0, 1, 2, 3, 4, 5].map((strip) =>
        shape(
          `M${24 + 12 * strip} 3h12L${26 + 17 * strip} 20a8.5 7 0 0 1-17 0z`,
          strip % 2 ? WHITE : RED,
        ),
      ),
    ),
  borrowed_toaster: () =>
    group(
      steam(90, 21),
      placed('translate(54 40) scale(.95)', slice(), wash('M5-3v-31q14 1 9 9V-3z', '#4a2c1a')),
      shape('M28 66v5h9v-5M74 66v5h9v-5M90 36h9v6h-9', IRON),
      shape('M21 67V34q0-7 7-7h55q7 0 7 7v33z', BONE),
      line('M23 58h65', 4, GLOW),
      line('M30 38l5 4-3 5M95 42q6 2 6 8'),
      placed(
        'translate(104 58) rotate(-18)',
        shape('M0-9l6 5v15H-6V-4z', WHITE),
        line('M-3 1h6M-3 5h6'),
      ),
    ),
  cold_larder: () =>
    group(
      shape('M24 71V9q0-6 6-6h46q6 0 6 6v62z', MINT),
      shape('M29 9h48v56H29z', ICE),
      shape('M82 7l20-4v68l-20-3z', MINT),
      tube('M96 28v14', 2, STEEL),
      line('M29 28h48', 2),
      snowflake(53, 18.5, 0.8),
      shape(oval(53, 59, 22, 4.5), WHITE),
      butter(55, 60, 1.9),
      snowflake(11, 46, 0.9),
    ),
  freezer_bread: () =>
    group(
      placed('translate(72 70) rotate(5) scale(1.4)', slice('#b9b4ac', ICE)),
      placed(
        'translate(50 71) scale(1.5)',
        slice('#cfae84', '#eef4f4'),
        shape('M-19-29C-17-41 17-41 19-29l-4-1-2 7-3-8-5-1-2 5-3-5-6 1-2 8-3-7z', ICE),
      ),
      snowflake(50, 50, 1.1),
      snowflake(108, 14, 0.9),
    ),
  coach_party: () =>
    group(
      shape('M34 20v-9h20v9z', WOOD),
      shape('M57 20v-6h17v6z', BLUE),
      shape('M7 63V30q0-10 10-10h76q14 0 19 26v17z', BONE),
      shape('M7 46h105v17H7z', RED),
      ...['#f6c6ac', '#96603e', '#e6bb8a', '#b47a4e'].map((skin, seat) =>
        placed(
          `translate(${22 + 19 * seat} 41)`,
          shape('M-8 0v-15H8V0z', ICE),
          shape('M-5 0v-5a5 5 0 0 1 10 0v5z', skin),
          line('M-2-5h0M2-5h0', 1.5),
        ),
      ),
      shape('M91 41V26q10 0 14 15z', ICE),
      shape(oval(108, 52, 3), BRASS),
      wheel(30, 9, STEEL),
      wheel(88, 9, STEEL),
    ),
  early_train: () =>
    group(
      shape(puff(56, 8, 9, 4, 7) + puff(78, 11, 6, 3.5, 6), WHITE),
      shape('M84 33l-2-15h13l-2 15z', IRON),
      shape('M58 33a7 9 0 0 1 14 0z', BRASS),
      shape('M42 32h54q11 12 0 25H42z', ENGINE_GREEN),
      line('M56 33v23M78 33v23', 2, BRASS),
      shape('M14 57V20h30v37z', ENGINE_GREEN),
      shape('M10 16h38v5H10z', IRON),
      shape('M21 26h16v13H21z', BRASS),
      shape('M10 55h94l8 12H98l-2-6H10z', RED),
      wheel(30, 12, RED),
      wheel(60, 9, RED),
      wheel(83, 9, RED),
      tube('M30 62h53', 1.5, DARK_STEEL),
    ),
};
