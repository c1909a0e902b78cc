// The text of a log entry, and the dialogs that create one. A dialog that is dismissed resolves to undefined.

import { createButton, h, replaceContent } from "../core/dom.js";
import { getName, t } from "../core/i18n.js";
import { choose, sheet } from "../parts/sheet.js";
import { countCopies, createCardGrid, sortDistinctCards } from "./cards.js";
import { getEntryCards } from "./record.js";

/**
 * @typedef {import("./cards.js").CardDisplay} CardDisplay
 * @typedef {import("./record.js").Entry} Entry
 * @typedef {import("./record.js").TrackerResponse} TrackerResponse
 * @typedef {{response: TrackerResponse | null, display: CardDisplay, deckCards: string[]}} DialogContext
 *   `response` describes the game just before the entry, and is null if the server has not provided it.
 */

/** An entry's kind is its type, except that `extra` has one for each end of the deck. */
export const ENTRY_KINDS = [
  "infect",
  "epidemic",
  "end_turn",
  "remove",
  "forecast",
  "extra_top",
  "extra_bottom",
  "add",
  "advance_rate",
];

// Players look for these kinds under the name of the event card that usually causes them.
const EVENT_CARDS_BY_KIND = new Map([
  ["end_turn", "one_quiet_night"],
  ["remove", "resilient_population"],
  ["forecast", "forecast"],
]);
// The limits of /v1/tracker.
const MAX_NAME_LENGTH = 60;
const MAX_FORECAST_CARDS = 12;

/**
 * Return the kind of `entry`, one of `ENTRY_KINDS`.
 * @param {Entry} entry
 */
export function getEntryKind({ type, from = "top" }) {
  return type === "extra" ? `extra_${from}` : type;
}

/**
 * Return the translated name of `kind`.
 * @param {string} kind
 */
export function getKindName(kind) {
  return EVENT_CARDS_BY_KIND.has(kind) ? getName(EVENT_CARDS_BY_KIND.get(kind)) : t(`tracker_kind_${kind}`);
}

/**
 * Return the text of `entry` in the log.
 * @param {Entry} entry
 * @param {CardDisplay} display
 */
export function formatEntry(entry, display) {
  const [kind, cards] = [getKindName(getEntryKind(entry)), getEntryCards(entry).map(display.getName).join(", ")];
  const text = cards ? t("tracker_entry", { kind, cards }) : kind;
  return entry.anyway ? t("tracker_entry_anyway", { entry: text }) : text;
}

/**
 * Ask for one of `kinds` in a dialog with `title`.
 * @param {string} title
 * @param {string[]} kinds
 * @returns {Promise<string | undefined>}
 */
export function askKind(title, kinds) {
  return choose(title, kinds, getKindName, (/** @type {string} */ kind) => t(`tracker_about_${kind}`));
}

/**
 * Ask for the cards that an entry of `kind` needs, and return the entry.
 * @param {string} kind
 * @param {DialogContext} context
 * @returns {Promise<Entry | undefined>}
 */
export async function askEntry(kind, context) {
  if (kind === "end_turn" || kind === "advance_rate") return { type: kind };
  if (kind === "forecast") {
    const order = await askForecastOrder(context);
    return order && { type: kind, order };
  }
  const card = await (kind === "add" ? askNewCard(context) : askCard(kind, context));
  if (card === undefined) return undefined;
  return kind.startsWith("extra_") ? { type: "extra", card, from: kind.replace("extra_", "") } : { type: kind, card };
}

/**
 * Return the cards to offer first for an entry of `kind`.
 * @param {string} kind
 * @param {TrackerResponse | null} response
 */
function listLikelyCards(kind, response) {
  if (kind === "remove") return response?.infection_discard ?? [];
  return response?.infection_deck.at(kind === "epidemic" || kind === "extra_bottom" ? -1 : 0) ?? [];
}

/**
 * @param {string[]} cards
 * @param {CardDisplay} display
 * @param {(card: string) => void} onSelect
 */
function createCardPicker(cards, display, onSelect) {
  const options = sortDistinctCards(cards, display).map((card) => ({ card }));
  const { grid, filter } = createCardGrid("sheet-filter", options, display, onSelect);
  return h("div.picker", {}, h("div.picker-head", {}, filter), grid);
}

/**
 * Ask for the card of an entry of `kind`. The dialog offers `likelyCards` first, and the whole deck on request.
 * @param {string} kind
 * @param {DialogContext} context
 * @returns {Promise<string | undefined>}
 */
export function askCard(kind, { response, display, deckCards }, likelyCards = listLikelyCards(kind, response)) {
  const title = kind === "remove" ? t("tracker_which_removed") : t(`tracker_about_${kind}`);
  return sheet(title, (/** @type {(card: string) => void} */ resolve) => {
    const body = h("div.stack");
    const offerAllCards = () => replaceContent(body, createCardPicker(deckCards, display, resolve));
    const unlistedButton = createButton("not-listed", t("not_listed"), offerAllCards, "quiet");
    if (likelyCards.length) replaceContent(body, createCardPicker(likelyCards, display, resolve), unlistedButton);
    else offerAllCards();
    return body;
  });
}

/**
 * @param {DialogContext} context
 * @returns {Promise<string | undefined>}
 */
function askNewCard({ display, deckCards }) {
  return sheet(t("tracker_about_add"), (/** @type {(card: string) => void} */ resolve) => {
    const nameInput = h("input", {
      key: "new-card",
      required: true,
      pattern: ".*\\S.*",
      maxlength: MAX_NAME_LENGTH,
      "data-start": true,
      autocomplete: "off",
    });
    const onsubmit = (/** @type {Event} */ event) => {
      event.preventDefault();
      resolve(nameInput.value.trim());
    };
    return [
      h(
        "form.new-card",
        { onsubmit },
        h("label.field", {}, h("span.label", {}, t("tracker_new_card")), nameInput),
        h("button.primary", { key: "done" }, t("done")),
      ),
      h("p.hint", {}, t("tracker_another_copy")),
      createCardPicker(deckCards, display, resolve),
    ];
  });
}

/**
 * @param {DialogContext} context
 * @returns {Promise<string[] | undefined>}
 */
function askForecastOrder({ response, display, deckCards }) {
  // The layers are listed from the top, where a Forecast's cards are.
  const layers = response ? [...response.infection_deck, response.infection_discard] : [deckCards];
  const cards = [...new Set(layers.flatMap((layer) => sortDistinctCards(layer, display)))];
  const copyCounts = countCopies(layers.flat());
  return sheet(t("tracker_about_forecast"), (/** @type {(order: string[]) => void} */ resolve) => {
    const [tray, body] = [h("div.tray"), h("div.stack")];

    /** @param {string[]} order */
    function renderOrder(order) {
      const chips = order.map((card, index) => {
        const name = display.getName(card);
        const removeCard = () => renderOrder(order.toSpliced(index, 1));
        const attributes = { "aria-label": t("put_back", { card: `${index + 1} ${name}` }) };
        return createButton(`chosen-${index}`, [h("b", {}, index + 1), " ", name, "×"], removeCard, "chip", attributes);
      });
      const selection = h("div.taken", {}, chips);
      const doneButton = createButton("done", t("done"), () => resolve(order), "primary", { disabled: !order.length });
      replaceContent(tray, selection, doneButton);
      selection.scrollLeft = selection.scrollWidth;
      const selectedCounts = countCopies(order);
      const isFull = order.length === MAX_FORECAST_CARDS;
      const options = cards.map((card) => ({
        card,
        attributes: { disabled: isFull || selectedCounts.get(card) === copyCounts.get(card) },
      }));
      const { grid, filter } = createCardGrid("sheet-filter", options, display, (card) => renderOrder([...order, card]));
      replaceContent(body, filter, grid);
    }

    renderOrder([]);
    return h("div.picker", {}, h("div.picker-head", {}, tray), body);
  });
}
