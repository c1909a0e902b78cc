// Controls that the position editor and the move editor share.

import { createButton, h, range } from "../../core/dom.js";
import { capitalize, getName, t } from "../../core/i18n.js";
import { field, menu, segments } from "../controls.js";
import { cardLabel, cardList, colorLabel } from "../pieces.js";
import { chooseCard, chooseCards } from "../sheet.js";

/** @typedef {(value: any) => void} Setter */

/**
 * Create a menu of `values`. It also lists a `chosen` value that is not among them, or the first would appear selected.
 * @param {string} key
 * @param {unknown} title
 * @param {any[]} values  Null is "none".
 * @param {any} chosen
 * @param {Setter} onChoose
 * @param {(value: any) => string} [label]
 */
export function createMenuField(key, title, values, chosen, onChoose, label = String) {
  const selected = chosen ?? null;
  const allValues = values.includes(selected) ? values : [selected, ...values];
  return menu(key, title, allValues, selected, onChoose, (value) => (value === null ? "–" : label(value)));
}

/**
 * Return the translated name of `id` with its first letter in upper case.
 * @param {string} id
 */
export function getCapitalizedName(id) {
  return capitalize(getName(id));
}

/**
 * Return a function that gives the role name of a seat in `players`.
 * @param {{role: string}[]} players
 * @returns {(seat: number) => string}
 */
export function createSeatFormatter(players) {
  return (seat) => (players[seat] ? getName(players[seat].role) : "?");
}

/**
 * Create a field that shows the card `chosen` and opens a picker of `cards`.
 * @param {string} key
 * @param {string} title
 * @param {string | null | undefined} chosen
 * @param {string[]} cards
 * @param {Setter} onChoose
 * @param {boolean} [isOptional]  Whether a button clears the value.
 */
export function createCardField(key, title, chosen, cards, onChoose, isOptional) {
  const openPicker = async () => {
    const card = await chooseCard(title, cards);
    if (card) onChoose(card);
  };
  const createClearButton = () =>
    createButton(`${key}-clear`, "×", () => onChoose(undefined), "", { "aria-label": t("put_back", { card: getName(chosen) }) });
  const button = createButton(key, chosen ? cardLabel(chosen) : t("none"), openPicker, "option");
  return field(title, h("div.clearable", {}, button, isOptional && chosen && createClearButton()));
}

/**
 * Create a button that shows the cards `chosen` and opens a picker to change them.
 * @param {string} key
 * @param {string} title
 * @param {string[]} chosen
 * @param {{cards: string[]} & Record<string, unknown>} options  The picker's options.
 * @param {Setter} onChoose
 */
export function createCardsButton(key, title, chosen, options, onChoose) {
  const openPicker = async () => {
    const cards = await chooseCards(title, { chosen, most: options.cards.length, ...options });
    if (cards) onChoose(cards);
  };
  return createButton(key, [h("small", {}, title), cardList(chosen)], openPicker, "option");
}

/**
 * Create a row that sets a city's `count` of cubes of `color`, from 0 to `maxCount`.
 * @param {string} key
 * @param {string} color
 * @param {number} maxCount
 * @param {number | undefined} count
 * @param {Setter} onChoose
 */
export function createCubeCountRow(key, color, maxCount, count, onChoose) {
  const counts = segments(key, range(0, maxCount), count ?? 0, onChoose);
  return h("div.line", { role: "group", "aria-label": getName(color) }, colorLabel(color), counts);
}
