// Corrections: the current state in the position editor, saved as one `restate`.

import { getName, t } from "../core/i18n.js";
import { loadItem, saveItem } from "../core/storage.js";
import { isSameJson } from "../core/store.js";
import { toPosition } from "../parts/position.js";
import { choose, confirmed } from "../parts/sheet.js";
import { showBoardForm } from "./board-form.js";

/**
 * @typedef {import("../core/ruleset.js").State} State
 * @typedef {import("../parts/position.js").Position} Position
 */

/**
 * Show the form for `state` in `root`, with the edits that were saved for that state.
 * @param {HTMLElement} root
 * @param {State} state
 * @param {{onSave: (move: import("../core/ruleset.js").Move) => Promise<boolean>, onBack: () => unknown}} handlers
 */
export function showCorrections(root, state, { onSave, onBack }) {
  const initialPosition = { ...toPosition(state), player_deck: { piles: state.player_deck.piles } };
  let position = isSameJson(loadItem("corrections")?.state, state) ? loadItem("corrections").position : initialPosition;
  /** @type {Set<string>} */
  const cardsReturnedToDeck = new Set();
  const isEdited = () => !isSameJson(position, initialPosition);
  const closeForm = () => {
    saveItem("corrections", null);
    onBack();
  };
  return showBoardForm(root, position, {
    labels: { title: t("correct"), hint: t("corrections_hint"), submit: t("save"), submitAnyway: t("save_anyway") },
    onEdit(edited) {
      position = edited;
      saveItem("corrections", { state, position });
    },
    // A card that no list holds is in the deck, which would shift the epidemics' piles without the players noticing.
    async confirmPosition(replacePosition) {
      for (const card of listUnplacedCards(state, position).filter((unplaced) => !cardsReturnedToDeck.has(unplaced))) {
        const getLabel = (/** @type {string} */ pile) => (pile === "discard" ? t("card_discarded") : t("card_in_deck"));
        const pile = await choose(t("card_left_hand", { card: getName(card) }), ["discard", "deck"], getLabel);
        if (!pile) return false;
        if (pile === "deck") cardsReturnedToDeck.add(card);
        else replacePosition({ ...position, player_discard: [...(position.player_discard ?? []), card] });
      }
      return true;
    },
    async onSubmit({ request }) {
      if (!isEdited()) return closeForm();
      // Not awaited, because `onSave` may wait for a confirmation.
      onSave({ type: "restate", ...request }).then((isSaved) => isSaved && saveItem("corrections", null));
    },
    async onCancel() {
      if (!isEdited() || (await confirmed(t("correct"), t("leave_warning"), t("leave")))) closeForm();
    },
  });
}

/**
 * Return the cards that a player holds in `state`, and that `position` lists nowhere.
 * @param {State} state
 * @param {Position} position
 */
function listUnplacedCards(state, position) {
  /** @type {(source: Position) => string[]} */
  const listHeldCards = ({ players }) =>
    players.flatMap((/** @type {Position} */ { hand = [], stored }) => hand.concat(stored ?? []));
  const placedCards = [...listHeldCards(position), ...(position.player_discard ?? []), ...(position.player_removed ?? [])];
  // The card of an active ban is on the table.
  if (Number.isInteger(position.travel_ban)) placedCards.push("commercial_travel_ban");
  return listHeldCards(state).filter((card) => !placedCards.includes(card));
}
