// Back-button handling: Back closes an open dialog or form before it leaves the screen.
//
// The first overlay on a screen pushes a sentinel history entry, which later overlays share. Removing that entry would be
// asynchronous and could undo a navigation, so it stays, and a Back that finds no overlay goes back once more.

/** @type {{element: Element, close: () => unknown}[]} */
let overlays = [];
let currentEntry = readHistoryEntry();

function readHistoryEntry() {
  return { hash: location.hash, sentinelId: history.state?.sentinelId };
}

function listOpenOverlays() {
  return overlays.filter(({ element }) => element.isConnected);
}

/**
 * Make Back call `close` while `element` is the topmost overlay in the document.
 * @param {Element} element
 * @param {() => unknown} close
 */
export function interceptBack(element, close) {
  overlays = [...listOpenOverlays(), { element, close }];
  pushSentinel();
}

function pushSentinel() {
  if (history.state?.sentinelId || !listOpenOverlays().length) return;
  const id = Date.now();
  history.replaceState({ nextSentinelId: id }, "");
  history.pushState({ sentinelId: id }, "");
  currentEntry = readHistoryEntry();
}

/**
 * Set the URL's fragment to `hash` without a navigation.
 * @param {string} hash
 */
export function replaceFragment(hash) {
  history.replaceState(history.state, "", hash || location.pathname + location.search);
  currentEntry = readHistoryEntry();
}

/**
 * Call `listener` whenever the fragment names something other than the current screen.
 * @param {() => void} listener
 */
export function onNavigation(listener) {
  addEventListener("popstate", () => {
    if (currentEntry.sentinelId && history.state?.nextSentinelId === currentEntry.sentinelId) {
      // The fragment may have been rewritten since the sentinel was pushed.
      replaceFragment(currentEntry.hash);
      const topOverlay = listOpenOverlays().at(-1);
      if (!topOverlay) return history.back();
      topOverlay.close();
      return pushSentinel();
    }
    const hasNavigated = location.hash !== currentEntry.hash;
    currentEntry = readHistoryEntry();
    if (hasNavigated) listener();
  });
}
