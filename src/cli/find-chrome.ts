import { existsSync, realpathSync } from 'node:fs';
import { delimiter, dirname, join } from 'node:path';

/** Names a Chrome or Chromium executable, for when the one on PATH is missing or not wanted. */
export const CHROME_SETTING = 'CHROME_PATH';

const PROGRAM_NAMES = [
  'chromium',
  'chromium-browser',
  'google-chrome',
  'google-chrome-stable',
  'chrome',
];
const USUAL_PLACES = [
  '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
  '/Applications/Chromium.app/Contents/MacOS/Chromium',
  'C:\\Program Files\\Google\\Chrome\\Application\\chrome.exe',
];
/** On these systems the program on PATH is a script, and the libraries are here. */
const LIBRARY_FOLDERS = [
  '/usr/lib/chromium',
  '/usr/lib/chromium-browser',
  '/usr/lib64/chromium-browser',
  '/snap/chromium/current/usr/lib/chromium-browser',
];

export function findOnPath(names: readonly string[]): string | undefined {
  const folders = (process.env.PATH ?? '').split(delimiter);
  return names.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);
}

export function findChrome(): string | undefined {
  return (
    process.env[CHROME_SETTING] || (findOnPath(PROGRAM_NAMES) ?? USUAL_PLACES.find(existsSync))
  );
}

/** The manifest of the software Vulkan driver that comes with Chrome. */
export function findSwiftShader(): string | undefined {
  const chrome = findChrome();
  const beside = chrome && existsSync(chrome) ? [dirname(realpathSync(chrome))] : [];
  return [...beside, ...LIBRARY_FOLDERS]
    .map((folder) => join(folder, 'vk_swiftshader_icd.json'))
    .find(existsSync);
}
