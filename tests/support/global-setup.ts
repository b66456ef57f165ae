// Builds the product once, and makes sure of a Chrome: the browser tests drive it, and its software
// Vulkan driver is the adapter for the GPU tests where there is no GPU.
import { execSync } from 'node:child_process';
import { existsSync, realpathSync } from 'node:fs';
import { delimiter, dirname } from 'node:path';
import { chromium } from 'playwright-core';

import { CHROME_SETTING, findChrome, findSwiftShader } from '../../src/cli/find-chrome.ts';

function run(command: string, env = {}) {
  execSync(command, { stdio: ['ignore', 'ignore', 'inherit'], env: { ...process.env, ...env } });
}

function getChrome() {
  if (process.getuid?.() === 0 && existsSync('/etc/debian_version') && !isUbuntu()) {
    console.log("No Chrome found. Installing Debian's chromium and libvulkan1.");
    run('apt-get update && apt-get install -y --no-install-recommends chromium libvulkan1', {
      DEBIAN_FRONTEND: 'noninteractive',
    });
    return findChrome();
  }
  console.log("No Chrome found. Using Playwright's download.");
  run('npx playwright-core install chromium --no-shell');
  return chromium.executablePath();
}

/** Ubuntu has Debian's version file, but its chromium package is only a pointer to a snap. */
function isUbuntu() {
  return existsSync('/etc/dpkg/origins/ubuntu');
}

export default function setup({ vite }) {
  const chrome = findChrome() ?? getChrome();
  if (!chrome || !existsSync(chrome)) {
    throw new Error(
      `There is no Chrome at "${chrome}". Set ${CHROME_SETTING} to a Chrome or Chromium.`,
    );
  }
  process.env[CHROME_SETTING] = chrome;

  // Chrome brings a Vulkan loader as well, which serves where the system has none.
  const driver = findSwiftShader();
  if (driver && process.platform === 'linux') {
    const folders = [process.env.LD_LIBRARY_PATH, dirname(realpathSync(driver))];
    process.env.LD_LIBRARY_PATH = folders.filter(Boolean).join(delimiter);
  }

  const needsBuild = !['quick', 'measure'].includes(vite.config.mode);
  if (needsBuild && !process.env.TOASTSIM_SKIP_BUILD)
    run('npm run build', { NODE_ENV: 'production' });
}
