// Tells the site's own replies from those of a tunnel, a proxy or a Wi-Fi's sign-in page.

/**
 * scorekeeper/web/middleware.py puts the header on every reply but a static file.
 * @param {Response} reply
 */
export const isFromSite = (reply) => reply.headers.has("Handfoot-Site");

/**
 * Fetches, and rejects as if there were no connection unless the site itself answered.
 * @type {(url: string | URL, options?: RequestInit) => Promise<Response>}
 */
export async function fetchFromSite(url, options) {
  const reply = await fetch(url, options);
  // A redirect that was not followed shows no headers.
  if (isFromSite(reply) || reply.type === "opaqueredirect") return reply;
  throw new Error(`Something other than the site answered, with ${reply.status}.`);
}
