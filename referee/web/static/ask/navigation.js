// Navigation between the two screens of Ask, and back to the game.

import { h } from "../core/dom.js";
import { t } from "../core/i18n.js";
import { loadItem } from "../core/storage.js";

/** @typedef {"ask" | "dispute"} ScreenName */

const lastFragments = { ask: "#ask", dispute: "#dispute" };

/**
 * Create the tabs with `currentScreen` selected, after a link to the saved game if there is one.
 * @param {ScreenName} currentScreen
 */
export function createNavigation(currentScreen) {
  /** @type {(screen: ScreenName, label: string) => HTMLElement} */
  const createTab = (screen, label) =>
    h("a", { href: lastFragments[screen], key: `to-${screen}`, "aria-current": screen === currentScreen && "page" }, label);
  return h(
    "div.ask-navigation",
    {},
    loadItem("game") && h("a.back-link", { href: "#table", key: "back-to-game" }, t("back_to_game")),
    h("nav.segments", { "aria-label": t("ask") }, createTab("ask", t("rulings")), createTab("dispute", t("try_move"))),
  );
}

/**
 * Make the tab of `screen` reopen the current fragment.
 * @param {ScreenName} screen
 */
export function saveFragment(screen) {
  if (location.hash.startsWith(`#${screen}`)) lastFragments[screen] = location.hash;
}

/**
 * Return the URL parameter `value` without trailing punctuation, which a chat or a forum may have included in the link.
 * @param {string} value
 */
export function trimPunctuation(value) {
  return value.replace(/[^\w-]+$/, "");
}
