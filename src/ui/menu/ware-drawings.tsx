// The shop's goods, drawn on a 120 × 72 grid and standing on its lower edge.
import type { JSX } from 'preact';

export const STEEL = '#d5dade';
export const DARK_STEEL = '#9aa3ab';
export const IRON = '#45403f';
export const BONE = '#f3e6c4';
export const WOOD = '#a5622e';
export const GLOW = '#ff7a2e';
export const TOAST = '#dea04e';

export function Knife({ blade, handle }: { blade: string; handle: string }): JSX.Element {
  return (
    <>
      <path d="M40 71l4-18h8l4 18zM72 71l3-28h8l3 28z" fill="#7fb5a3" />
      <g transform="rotate(-17 60 42)">
        <path d={blade} fill={STEEL} />
        <path d="M72 41h30" stroke="#fff" />
        <rect x="6" y="38" width="46" height="11" rx="5.5" fill={handle} />
        <rect x="49" y="38" width="6" height="11" rx="1.5" fill="#d9ab4a" />
      </g>
    </>
  );
}

function Pan({ body, floor, handle }: Record<'body' | 'floor' | 'handle', string>): JSX.Element {
  return (
    <>
      <path d="M76 42l35-17a4.5 4.5 0 0 1 4 8L80 52z" fill={handle} />
      <path d="M6 46l6 15c6 13 62 13 68 0l6-15z" fill={body} />
      <ellipse cx="46" cy="46" rx="40" ry="15" fill={body} />
      <ellipse cx="46" cy="48" rx="33" ry="10.5" fill={floor} />
      <path d="M38 46l9-3 8 3v4l-9 3-8-3z" fill="#ffe27a" stroke-width="1" />
    </>
  );
}

function Toaster(): JSX.Element {
  return (
    <>
      <path d="M38 26V14c-7-12 43-12 38 0v12z" fill={TOAST} />
      <path d="M26 66v5h10v-5M80 66v5h10v-5M97 32h9v6h-9" fill={IRON} />
      <path d="M18 67V36q0-14 14-14h52q14 0 14 14v31z" fill="#7fb5a3" />
      <rect x="27" y="30" width="50" height="29" rx="4" fill="#5a2a1a" />
      <path d="M32 37h40M32 44.5h40M32 52h40" stroke={GLOW} stroke-width="3.5" />
      <circle cx="87" cy="52" r="5" fill={BONE} />
    </>
  );
}

function Oven(): JSX.Element {
  return (
    <>
      <path d="M18 66v5h10v-5M92 66v5h10v-5" fill={IRON} />
      <rect x="11" y="10" width="98" height="57" rx="6" fill="#f0c35a" />
      <rect x="18" y="24" width="64" height="36" rx="3" fill="#5a2a1a" />
      <path d="M23 30h54" stroke={GLOW} stroke-width="3" />
      <path d="M27 50a6 6 0 0 1 12 0zM44 50a6 6 0 0 1 12 0zM61 50a6 6 0 0 1 12 0z" fill="#e0402a" />
      <rect x="22" y="50" width="56" height="5" fill={BONE} />
      <rect x="26" y="15" width="48" height="4.5" rx="2" fill={STEEL} />
      <circle cx="95" cy="28" r="6.5" fill={BONE} />
      <circle cx="95" cy="49" r="6.5" fill={BONE} />
    </>
  );
}

function Hob(): JSX.Element {
  return (
    <>
      <path d="M8 60h104v8q0 3-4 3H12q-4 0-4-3z" fill={DARK_STEEL} />
      <path d="M26 24h68l18 36H8z" fill="#26262e" />
      <ellipse cx="60" cy="39" rx="27" ry="10" stroke="#8fd0ff" />
      <ellipse cx="60" cy="39" rx="14" ry="4.5" stroke="#8fd0ff" />
      <path d="M44 55h4M53 55h4M62 55h4M71 55h4" stroke={GLOW} stroke-width="2.5" />
    </>
  );
}

export const WARE_DRAWINGS: Readonly<Record<string, () => JSX.Element>> = {
  table_knife: () => <Knife handle={DARK_STEEL} blade="M54 39h54q9 1 7 5-8 6-40 6l-21-4z" />,
  fish_knife: () => <Knife handle={BONE} blade="M54 41h10l6-5h18l4 3 25-3q-10 19-46 16l-7-6H54z" />,
  palette_knife: () => (
    <Knife handle={WOOD} blade="M54 41h8l6-6h40a8.5 8.5 0 0 1 0 17H68l-6-6h-8z" />
  ),
  quartz_toaster: Toaster,
  cast_iron: () => <Pan body={IRON} floor="#2c2827" handle={IRON} />,
  clad_pan: () => <Pan body="#d98650" floor={STEEL} handle={STEEL} />,
  oven_deck: Oven,
  induction: Hob,
};

export function WareDrawing({ id }: { id: string }): JSX.Element {
  const Drawing = WARE_DRAWINGS[id];
  return (
    <svg viewBox="0 0 120 72" aria-hidden="true">
      {Drawing && <Drawing />}
    </svg>
  );
}
