// Prefetches, after the first screen is displayed, what the other screens need when the connection is lost.

import { get, NetworkError, sendRequest } from "./core/api.js";
import { getAssetUrl, listAssets, loadModule } from "./core/loader.js";
import { fetchRuleset } from "./core/ruleset.js";

/** Register this version's service worker, and resolve once it has stored the page's files and is active. */
async function installServiceWorker() {
  // Private windows and browser policies may reject the registration.
  const registration = await navigator.serviceWorker
    .register(getAssetUrl("service-worker.js"), { scope: "./" })
    .catch(console.warn);
  const worker = registration?.installing ?? registration?.waiting ?? registration?.active;
  while (worker && worker.state !== "activated") {
    if (worker.state === "redundant") throw new NetworkError("The service worker could not store the page's files.");
    await new Promise((resolve) => worker.addEventListener("statechange", resolve, { once: true }));
  }
}

/** Request the data of the Tracker and the rulings. The service worker, if there is one, stores the responses. */
async function prefetchData() {
  const { choices } = await fetchRuleset({});
  // The first screen may have loaded these before the service worker started, so they bypass the in-memory cache.
  for (const query of [{}, ...choices.editions.map((edition) => ({ edition }))]) {
    await Promise.all([get("ruleset", query), get("board", query), fetchRuleset(query)]);
  }
  const { prefetchRulings } = await loadModule("ask/catalog.js");
  await prefetchRulings();
}

/** Prefetch the page's files and data. Return whether that succeeded. */
export async function prepareOffline() {
  try {
    // An insecure origin has no service worker, but the HTTP cache keeps the files for the page that is open.
    if (!navigator.serviceWorker) for (const path of listAssets()) await sendRequest(getAssetUrl(path));
    else await installServiceWorker();
    await prefetchData();
    return true;
  } catch (error) {
    if (error instanceof NetworkError) return false;
    throw error;
  }
}
