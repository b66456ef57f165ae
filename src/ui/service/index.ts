import './service.css';

export { MorningPlates } from './morning-plates.tsx';
export { OpeningSlip } from './opening-slip.tsx';
export { PlateLine, Rail } from './rail.tsx';
export { railViewOf } from './rail-view.ts';
