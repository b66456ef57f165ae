import type { Plugin } from 'vite';

const PICTURE = 'preview.jpg';

function pictureAt(site: string): string {
  const folder = URL.canParse(site) ? new URL(site) : undefined;
  if (!folder || !/^https?:$/.test(folder.protocol)) {
    throw new Error(
      `TOASTSIM_SITE_URL must be a whole address, such as https://example.com/toast/, not "${site}"`,
    );
  }
  folder.pathname = folder.pathname.replace(/\/(index\.html)?$|$/, '/');
  return new URL(PICTURE, folder).href;
}

/**
 * Most sites that preview a link need its picture's whole address, which only the builder knows.
 * There is no `og:url`, since some would send a reader there and so drop the cook from the link.
 */
export function linkPreview(site: string | undefined): Plugin {
  const picture = site ? pictureAt(site).replaceAll('&', '&amp;') : `./${PICTURE}`;
  return {
    name: 'link-preview',
    transformIndexHtml: {
      order: 'post',
      handler: (html) => html.replaceAll(/(?<=content=")\.?\/preview\.jpg(?=")/g, () => picture),
    },
  };
}
