// The dismissible notice at the top of the page.

import { createButton, getElement, h, replaceContent } from "./dom.js";
import { t } from "./i18n.js";

/**
 * Show `message` until the user dismisses it or starts another action.
 * @param {string} message
 */
export function showNotice(message) {
  const closeButton = createButton("dismiss", t("close"), clearNotice);
  replaceContent(getElement("notice"), h("div", { role: "alert" }, h("p", {}, message), closeButton));
}

/** Remove the notice. */
export function clearNotice() {
  replaceContent(getElement("notice"));
}
