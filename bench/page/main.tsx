import '@fontsource/caveat/latin-600.css';
import '@fontsource/courier-prime/latin-400.css';
import '@fontsource/courier-prime/latin-700.css';
import 'uplot/dist/uPlot.min.css';
import '../../src/ui/styles/base.css';
import './styles/page.css';
import './styles/toaster.css';
import './styles/verdict.css';
import './styles/tables.css';
import { render } from 'preact';

import { Page } from './page.tsx';
import { attempt, followAddress } from './session.ts';

// Before the first drawing, so that a link's own view is the first to show.
void attempt(followAddress);
addEventListener('hashchange', () => void attempt(followAddress));
render(<Page />, document.querySelector('#bench')!);
