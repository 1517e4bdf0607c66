/** One cache for each folder that the site is served from: an origin may hold several sites.
 * @param {string} url of any file in that folder */
export const cacheName = (url) => `strange-lift:${new URL(".", url).pathname}`;
