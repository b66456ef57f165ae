import { chromium } from 'playwright-core';

import { findChrome } from '../../src/cli/find-chrome.ts';

const QUIET = [
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-sync',
  '--disable-quic',
  '--no-first-run',
  // The first two load a hidden page for each window. The flag replaces Playwright's, so the rest are its.
  '--disable-features=WebUIOmniboxPopup,WebUIOmniboxAimPopup,AimEnabled,HttpsUpgrades,LensOverlay,MediaRouter,NetworkTimeServiceQuerying,OptimizationHints,PaintHolding,PreconnectToSearch,DestroyProfileOnBrowserClose,AvoidUnnecessaryBeforeUnloadCheckSync',
];
/** With the first flag alone there is an adapter, but the canvas loses its device. */
const SOFTWARE_WEBGPU = [
  '--enable-unsafe-webgpu',
  '--enable-features=Vulkan',
  '--use-vulkan=swiftshader',
  '--use-angle=swiftshader',
  // Painting the page through a software GPU costs eight times what painting it directly does.
  '--disable-gpu-rasterization',
];

export function launchChrome() {
  const gpu = process.platform === 'linux' ? SOFTWARE_WEBGPU : ['--enable-unsafe-webgpu'];
  return chromium.launch({ executablePath: findChrome(), args: [...QUIET, ...gpu] });
}
