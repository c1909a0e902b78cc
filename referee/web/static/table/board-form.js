// The form of Join and Corrections: the position editor, its map and a submit button.

import { post } from "../core/api.js";
import { announce, createButton, h, replaceContent } from "../core/dom.js";
import { interceptBack } from "../core/history.js";
import { t } from "../core/i18n.js";
import { runAction } from "../core/requests.js";
import { markScreenChanged } from "../core/taps.js";
import { createEditor } from "../parts/editor.js";
import { createMap } from "../parts/map.js";
import { restoreMerges } from "./piles.js";

/** @typedef {import("../parts/position.js").Position} Position */

/**
 * Show the form in `root`, starting at `position`.
 * @param {HTMLElement} root
 * @param {Position} position
 * @param {object} options
 * @param {{title: string, hint: string, submit: string, submitAnyway: string}} options.labels
 * @param {"steps"} [options.layout]  Shows one section of the editor at a time.
 * @param {(position: Position) => void} options.onEdit
 * @param {(completion: import("../parts/editor/completion.js").Completion) => Promise<unknown>} options.onSubmit
 * @param {() => unknown} options.onCancel
 * @param {(replacePosition: (position: Position) => void) => Promise<boolean>} [options.confirmPosition]  Runs before a submit.
 */
export async function showBoardForm(root, position, { labels, layout, onEdit, onSubmit, onCancel, confirmPosition }) {
  const map = createMap((/** @type {string} */ city) => editor.editCity(city));
  const submitButton = createButton("start", labels.submit, submitForm, "primary");
  const dock = h("div.dock");
  const editor = await createEditor(position, {
    evenPiles: true,
    layout,
    onEdit(edited) {
      position = edited;
      setUnevenWarning(false);
      map.element.classList.add("stale");
      onEdit(edited);
    },
    async onAnswer({ state, request }, city) {
      if (state && request.even_piles && position.player_deck?.piles) {
        const piles = restoreMerges(state.player_deck.piles, position.player_deck.piles);
        if (piles.length < state.player_deck.piles.length) return editor.replace({ ...position, player_deck: { piles } });
      }
      if (state) map.show(await post("diagram", { state }), [city ?? state.players[state.turn.player].city]);
      map.element.classList.toggle("stale", !state);
    },
  });

  /**
   * Show or hide the warning about uneven piles. It appears only at a submit, because half-entered cards rarely fit.
   * @param {boolean} isUneven
   */
  function setUnevenWarning(isUneven) {
    dock.classList.toggle("warned", isUneven);
    replaceContent(submitButton, isUneven ? labels.submitAnyway : labels.submit);
    if (isUneven) markScreenChanged();
  }

  async function submitForm() {
    if (confirmPosition && !(await confirmPosition(editor.replace))) return;
    const wasWarned = dock.classList.contains("warned");
    runAction(async () => {
      if (!submitButton.isConnected) return;
      const completion = await editor.ask();
      if (!submitButton.isConnected) return;
      if (completion.state && (wasWarned || !completion.faults.length)) return onSubmit(completion);
      setUnevenWarning(Boolean(completion.state));
      announce(editor.faults.textContent);
    });
  }

  replaceContent(dock, editor.faults, submitButton);
  await editor.ask();
  const heading = h("div.heading", {}, h("h2", {}, labels.title), createButton("back", t("cancel"), onCancel, "quiet"));
  const form = h("div.stack", {}, heading, h("p.hint", {}, labels.hint), editor.fields, dock);
  replaceContent(root, h("div.columns.board-form", {}, form, h("div.stack.pinned", {}, map.element)));
  interceptBack(form, onCancel);
  scrollTo(0, 0);
}
