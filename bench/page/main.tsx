import '@fontsource/courier-prime/latin-400.css';
import '@fontsource/courier-prime/latin-700.css';
import 'uplot/dist/uPlot.min.css';
import './style.css';
import { render } from 'preact';

import { Page } from './page.tsx';
import { findAdapter } from './session.ts';

render(<Page />, document.querySelector('#bench')!);
await findAdapter();
