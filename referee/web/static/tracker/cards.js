// Labels and buttons for infection cards. A board's cards are translated, and any other name is the user's own text.

import { createButton, h, replaceContent } from "../core/dom.js";
import { getCityColor, getName, language, t } from "../core/i18n.js";
import { FILTER_FROM, matching, normalizeText } from "../parts/filtering.js";
import { mark } from "../parts/pieces.js";

const LONG_WORD = /\p{L}{12}/u;

/**
 * @typedef {{getName: (card: string) => string, getColor: (card: string) => string | undefined}} CardDisplay
 * @typedef {{card: string, note?: unknown, attributes?: Record<string, unknown>}} CardOption
 */

/**
 * Return the functions that give a card's display name and color.
 * @param {boolean} isCustomDeck
 * @param {string[]} cities  The board's cities. A custom card that is named after one has its color.
 * @returns {CardDisplay}
 */
export function createCardDisplay(isCustomDeck, cities) {
  const colors = new Map(
    cities.flatMap((city) => [city, getName(city)].map((name) => [normalizeText(name), getCityColor(city)])),
  );
  return {
    getName: (card) => (!isCustomDeck && cities.includes(card) ? getName(card) : card),
    getColor: (card) => (isCustomDeck ? colors.get(normalizeText(card)) : getCityColor(card)),
  };
}

/**
 * Return the distinct `cards`, sorted by color and then by name.
 * @param {Iterable<string>} cards
 * @param {CardDisplay} display
 */
export function sortDistinctCards(cards, { getName, getColor }) {
  const { compare } = new Intl.Collator(language, { numeric: true });
  return [...new Set(cards)].sort(
    (left, right) => compare(getColor(left) ?? "", getColor(right) ?? "") || compare(getName(left), getName(right)),
  );
}

/**
 * Return the number of copies of each of `cards`.
 * @param {string[]} cards
 * @returns {Map<string, number>}
 */
export function countCopies(cards) {
  const copyCounts = new Map();
  for (const card of cards) copyCounts.set(card, (copyCounts.get(card) ?? 0) + 1);
  return copyCounts;
}

/**
 * @param {string} card
 * @param {CardDisplay} display
 */
function createCardLabel(card, { getName, getColor }, copyCount = 1) {
  const [name, color] = [getName(card), getColor(card)];
  return h(
    "span.named",
    {},
    color && mark(`${color}.hollow`),
    h("span", {}, h(LONG_WORD.test(name) ? "bdi.long" : "bdi", {}, name), copyCount > 1 && h("b", {}, ` ×${copyCount}`)),
  );
}

/**
 * Return a sorted list of the cards in `copyCounts`, each with its number of copies.
 * @param {Map<string, number>} copyCounts
 * @param {CardDisplay} display
 */
export function createCardList(copyCounts, display) {
  const chips = sortDistinctCards(copyCounts.keys(), display).map((card) =>
    h(`span.card.${display.getColor(card) ?? ""}`, {}, createCardLabel(card, display, copyCounts.get(card))),
  );
  return chips.length ? h("span.cards", {}, chips) : h("span.hint", {}, t("none"));
}

/**
 * Return the button for `option`.
 * @param {string} key
 * @param {CardOption} option
 * @param {CardDisplay} display
 * @param {() => void} onClick
 */
export function createCardButton(key, { card, note, attributes }, display, onClick) {
  const content = [createCardLabel(card, display), note && h("small", {}, note)];
  return createButton(key, content, onClick, `choice.${display.getColor(card) ?? ""}`, attributes);
}

/**
 * Return a grid with a button for each of `options`, and a search field in which Enter selects the first match.
 * @param {string} filterKey  The key of the search field, whose text survives a render.
 * @param {CardOption[]} options
 * @param {CardDisplay} display
 * @param {(card: string) => void} onSelect
 */
export function createCardGrid(filterKey, options, display, onSelect, hasFilter = options.length >= FILTER_FROM) {
  const optionsByCard = new Map(options.map((option) => [option.card, option]));
  const grid = h("div.choices.tracker-cards");
  /** @type {HTMLInputElement | null} */
  const previousFilter = document.querySelector(`input[data-key="${filterKey}"]`);
  const filter = h("input", {
    type: "search",
    key: filterKey,
    value: hasFilter && previousFilter?.value,
    "data-start": true,
    placeholder: t("tracker_find"),
    "aria-label": t("filter"),
    autocomplete: "off",
    enterkeyhint: "go",
    oninput: renderButtons,
    onkeydown: (/** @type {KeyboardEvent} */ event) => {
      if (event.key === "Enter" && !event.isComposing && filter.value.trim()) grid.querySelector("button:enabled")?.click();
    },
  });

  function renderButtons() {
    const buttons = matching([...optionsByCard.keys()], filter.value, display.getName).map((card) =>
      createCardButton(`card-${card}`, optionsByCard.get(card) ?? { card }, display, () => {
        filter.value = "";
        onSelect(card);
      }),
    );
    replaceContent(grid, buttons.length ? buttons : h("p.hint", {}, t("no_match")));
  }

  renderButtons();
  return { grid, filter: hasFilter && filter };
}
