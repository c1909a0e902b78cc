// Filters out accidental taps: the second half of a double tap, and a tap aimed at controls that were just replaced.

const DOUBLE_TAP_MS = 400;
const DOUBLE_TAP_RADIUS_PX = 20;
const REACTION_TIME_MS = 250;
const MAX_PRESS_MS = 1000;

/** @typedef {{time: number, x: number, y: number}} Tap */

let screenChangeTime = -Infinity;
let pointerRelease = Promise.resolve();

/** Record that the controls now have another meaning, because a move was made or a dialog opened or closed. */
export function markScreenChanged() {
  screenChangeTime = performance.now();
}

/** Resolve once the current tap, if any, has been dispatched. Replacing a pressed button would lose its click. */
export function waitForPointerRelease() {
  return pointerRelease;
}

/**
 * Return why `tap` is accidental, or null if it is not.
 * @param {Tap} tap
 * @param {Tap | null} previous  The last accepted tap.
 * @param {number} changeTime  When the screen last changed.
 */
export function classifyTap(tap, previous, changeTime) {
  const isNearPrevious = previous && Math.hypot(tap.x - previous.x, tap.y - previous.y) < DOUBLE_TAP_RADIUS_PX;
  if (isNearPrevious && tap.time - previous.time < DOUBLE_TAP_MS) return "double";
  return tap.time - changeTime < REACTION_TIME_MS ? "early" : null;
}

/** @param {Event} event */
function discardEvent(event) {
  event.preventDefault();
  event.stopImmediatePropagation();
}

/**
 * Discard accidental taps before any control receives them. A control with `data-repeats` receives every tap.
 * @param {() => void} onEarlyTap  Called for a discarded tap that the user may have intended.
 */
export function installTapGuard(onEarlyTap) {
  /** @type {Tap | null} */
  let previous = null;
  let isPressed = false;
  let release = () => {};
  const onPointerDown = () => {
    isPressed = true;
    pointerRelease = new Promise((resolve) => {
      release = () => setTimeout(resolve);
      setTimeout(resolve, MAX_PRESS_MS);
    });
  };
  /** @param {MouseEvent} event */
  const onClick = (event) => {
    // Clicks from a key, a screen reader or a label have no pointerdown.
    const wasPressed = isPressed && event.isTrusted;
    const target = /** @type {Element} */ (event.target);
    isPressed = false;
    release();
    if (!wasPressed || target.closest("[data-repeats], input:not([type=checkbox]), select")) return;
    const tap = { time: event.timeStamp, x: event.clientX, y: event.clientY };
    const accident = classifyTap(tap, previous, screenChangeTime);
    if (accident) discardEvent(event);
    else previous = tap;
    if (accident === "early" && target.closest("button, [data-city]")) onEarlyTap();
  };
  /** @param {KeyboardEvent} event */
  const onKeyDown = (event) => {
    isPressed = false;
    // A held Enter would press each button that receives the focus.
    if (event.repeat && event.key === "Enter") discardEvent(event);
  };
  addEventListener("pointerdown", onPointerDown, true);
  addEventListener("pointercancel", () => release(), true);
  addEventListener("click", onClick, true);
  addEventListener("keydown", onKeyDown, true);
}
