// Questions asked over the screen, one at a time. Each resolves to its answer, or to undefined if it is closed.

import { createButton, focusByKey, focusInitialControl, h } from "../core/dom.js";
import { interceptBack } from "../core/history.js";
import { markScreenChanged } from "../core/taps.js";
import { t } from "../core/i18n.js";
import { picker } from "./picker.js";

let answerOpenSheet = null;

/** `content` is given the function that answers and closes. */
export function sheet(title, content) {
  closeSheet();
  const openerKey = document.activeElement?.dataset.key;
  return new Promise((resolve) => {
    const answer = (value) => {
      if (!dialog.isConnected) return;
      answerOpenSheet = null;
      markScreenChanged();
      dialog.close();
      dialog.remove();
      if (document.activeElement === document.body && !focusByKey(openerKey)) focusInitialControl();
      resolve(value);
    };
    // A stray tap must not throw away cards that are half entered.
    const closeFromOutside = ({ target }) => target === dialog && !dialog.querySelector(".chip") && answer();
    const dialog = h(
      "dialog",
      { "aria-labelledby": "sheet-title", oncancel: closeSheet, onclick: closeFromOutside },
      h("header", {}, h("h2", { id: "sheet-title" }, title), createButton("close", "×", closeSheet, "quiet", { "aria-label": t("close") })),
      h("div.sheet-body.stack", {}, content(answer)),
    );
    answerOpenSheet = answer;
    document.body.append(dialog);
    interceptBack(dialog, closeSheet);
    markScreenChanged();
    dialog.showModal();
    focusInitialControl(dialog);
  });
}

export function closeSheet() {
  answerOpenSheet?.();
}

export function choose(title, values, label, hint) {
  const option = (answer) => (value, index) =>
    createButton(`option-${value}`, [label(value), hint && h("small", {}, hint(value))], () => answer(value), "option", { "data-start": index === 0 });
  return sheet(title, (answer) => h("div.options", {}, values.map(option(answer))));
}

export function chooseCards(title, options) {
  return sheet(title, (onDone) => picker({ ...options, onDone }));
}

export async function chooseCard(title, cards, hint) {
  return (await chooseCards(title, { cards, hint }))?.[0];
}

export function confirmed(title, warning, label) {
  return sheet(title, (answer) => [
    h("p", {}, warning),
    h("div.row", {}, createButton("confirm", label, () => answer(true), "primary"), createButton("cancel", t("cancel"), closeSheet, "", { "data-start": true })),
  ]);
}
