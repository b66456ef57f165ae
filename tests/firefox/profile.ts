import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

const WEBGPU = {
  'dom.webgpu.enabled': true,
  // Software adapters are on the blocklist.
  'gfx.webgpu.ignore-blocklist': true,
  'dom.max_script_run_time': 0,
};

const QUIET = {
  'network.dns.disabled': true,
  'network.trr.mode': 5,
  'network.captive-portal-service.enabled': false,
  'network.connectivity-service.enabled': false,
  'app.normandy.enabled': false,
  'app.update.auto': false,
  'browser.aboutwelcome.enabled': false,
  'browser.newtabpage.enabled': false,
  'browser.region.network.url': '',
  'browser.safebrowsing.malware.enabled': false,
  'browser.safebrowsing.phishing.enabled': false,
  'browser.shell.checkDefaultBrowser': false,
  'browser.startup.homepage_override.mstone': 'ignore',
  'datareporting.healthreport.uploadEnabled': false,
  'datareporting.policy.dataSubmissionEnabled': false,
  'dom.push.connection.enabled': false,
  'extensions.update.enabled': false,
  'media.gmp-manager.updateEnabled': false,
};

/** Whatever Firefox still asks of the outside goes to the test's own server, which forwards nothing. */
function proxyThrough({ hostname, port }: URL): Record<string, unknown> {
  return {
    'network.proxy.type': 1,
    'network.proxy.http': hostname,
    'network.proxy.http_port': Number(port),
    'network.proxy.ssl': hostname,
    'network.proxy.ssl_port': Number(port),
    'network.proxy.failover_direct': false,
    'network.proxy.allow_bypass': false,
  };
}

export function writeProfile(folder: string, server: URL): void {
  const lines = Object.entries({ ...WEBGPU, ...QUIET, ...proxyThrough(server) }).map(
    ([name, value]) => `user_pref("${name}", ${JSON.stringify(value)});\n`,
  );
  mkdirSync(folder, { recursive: true });
  writeFileSync(join(folder, 'user.js'), lines.join(''));
}
