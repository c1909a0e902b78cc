// The referee's map in a frame that pans and zooms. It is a picture and a shortcut: all that it does has buttons too.

import { createButton, h } from "../core/dom.js";
import { t } from "../core/i18n.js";

// Widths of the whole map, in pixels.
const READABLE = 1050;
const FITS_FROM = 740;
const WIDEST = 2400;
const ZOOM_STEP = 1.4;
const DRAG_FROM = 5;

/** `tools` share the row under the map with the zoom buttons. */
export function createMap(onCity, ...tools) {
  const frame = h(onCity ? "div.map-frame.tappable" : "div.map-frame", { tabindex: 0, key: "map", role: "group", "aria-label": t("map") });
  const zoomButton = (key, sign, label, factor) => createButton(key, sign, () => zoom(factor), "zoom", { "aria-label": label, "data-repeats": true });
  const element = h(
    "div.map", {}, frame,
    h("div.map-tools", {}, tools, zoomButton("zoom-out", "−", t("zoom_out"), 1 / ZOOM_STEP), zoomButton("zoom-in", "+", t("zoom_in"), ZOOM_STEP)),
  );
  let chosenWidth = null;
  let places = [];
  let frameWidth = 0;

  function resize() {
    const fitting = frame.clientWidth;
    const width = chosenWidth ?? (fitting >= FITS_FROM ? fitting : READABLE);
    frame.firstChild.style.width = width > fitting ? `${width}px` : "100%";
  }

  function zoom(factor) {
    const { width, height, left, top } = frame.firstChild.getBoundingClientRect();
    const box = frame.getBoundingClientRect();
    const [x, y] = [(box.left + box.width / 2 - left) / width, (box.top + box.height / 2 - top) / height];
    chosenWidth = Math.min(WIDEST, Math.max(frame.clientWidth, width * factor));
    resize();
    frame.scrollTo(x * frame.scrollWidth - frame.clientWidth / 2, y * frame.scrollHeight - frame.clientHeight / 2);
  }

  /** Center all the places if they fit in the frame, else the first. */
  function reveal() {
    if (!frame.firstChild || !frame.clientWidth) return;
    resize();
    const boxes = places.flatMap((city) => frame.querySelector(`[data-city="${CSS.escape(city)}"] .hit`)?.getBoundingClientRect() ?? []);
    if (!boxes.length) return;
    const view = frame.getBoundingClientRect();
    const offset = (near, far, size) => {
      const [least, most] = [Math.min(...boxes.map((box) => box[near])), Math.max(...boxes.map((box) => box[far]))];
      const middle = most - least < size ? (least + most) / 2 : (boxes[0][near] + boxes[0][far]) / 2;
      return middle - view[near] - size / 2;
    };
    frame.scrollBy(offset("left", "right", view.width), offset("top", "bottom", view.height));
  }

  new ResizeObserver(() => {
    if (frame.offsetWidth === frameWidth) return;
    frameWidth = frame.offsetWidth;
    requestAnimationFrame(reveal);
  }).observe(element);
  followGestures(frame, zoom, onCity);

  return {
    element,
    /** Show an SVG from /v1/diagram, with these cities in view. */
    show(svg, cities) {
      frame.replaceChildren(new DOMParser().parseFromString(svg, "image/svg+xml").documentElement);
      const { width, height } = frame.firstChild.viewBox.baseVal;
      frame.style.setProperty("--proportions", width / height);
      places = cities;
      reveal();
    },
  };
}

/** A finger pans by scrolling. This adds pinching, dragging with a mouse, and tapping a city. */
function followGestures(frame, zoom, onCity) {
  let dragged = 0;
  let span = 0;
  const spanOf = ([one, other]) => (other ? Math.hypot(one.clientX - other.clientX, one.clientY - other.clientY) : 0);
  frame.addEventListener("touchstart", ({ touches }) => (span = spanOf(touches)), { passive: true });
  frame.addEventListener("touchmove", ({ touches }) => {
    const next = spanOf(touches);
    if (span && next) zoom(next / span);
    span = next;
  }, { passive: true });
  frame.addEventListener("pointerdown", () => (dragged = 0));
  frame.addEventListener("pointermove", ({ pointerType, buttons, movementX, movementY }) => {
    if (pointerType !== "mouse" || buttons !== 1) return;
    dragged += Math.abs(movementX) + Math.abs(movementY);
    frame.scrollBy(-movementX, -movementY);
  });
  frame.addEventListener("click", ({ target }) => {
    const city = target.closest("[data-city]")?.dataset.city;
    if (city && dragged < DRAG_FROM) onCity?.(city);
  });
}

/** The cities that a move and its events are about, or else the one where the active pawn stands. */
export function placesOfInterest(state, events = [], move = {}) {
  const named = [...events, move].flatMap((each) => [each.city, each.to, each.origin]).filter(Boolean);
  const pawn = state.players[move.pawn ?? state.turn.player] ?? state.players[state.turn.player];
  const isAboutPawn = !named.length || (!events.length && !move.city);
  return isAboutPawn ? [pawn.city, ...named] : named;
}
