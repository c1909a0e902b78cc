// A grid of cards or cities to choose from, with a filter.

import { createButton, replaceContent, focusInitialControl, h } from "../core/dom.js";
import { getCardKind } from "../core/ruleset.js";
import { getName, t } from "../core/i18n.js";
import { FILTER_FROM, matching } from "./filtering.js";
import { cardLabel, sortCards } from "./pieces.js";

/**
 * Calls `onDone` with the cards in the order chosen.
 *   cards     a card that is listed twice can be chosen twice
 *   count     how many to choose; the last tap finishes, unless there is a `confirm` label
 *   most      instead of `count`: any number up to this, then Done
 *   chosen    cards chosen already
 *   offers    (card, chosen) => whether it can be chosen next
 *   label     card => its button's first line
 *   hint      card => a second line
 *   ordered   whether to number the chosen cards; one that is taken back leaves its place, as null, to the next
 *   onChange  told the chosen cards after each tap but the one that finishes
 *   more      something to show under the cards
 * The element has `pick(card)`, which also takes a card that is not offered, and `unpick()`, which tells whether there was one.
 * @param {Record<string, any>} options
 */
export function picker({ cards, onDone, count = 1, most, chosen: given = [], offers, label = cardLabel, hint, ordered, confirm, onChange, more }) {
  const places = [...given];
  const chosen = () => places.filter(Boolean);
  const limit = most ?? count;
  const confirmation = confirm ?? (most ? t("done") : null);
  const sorted = sortCards(new Set(cards));
  const tray = h("div.tray");
  const grid = h("div.choices");
  const filter = h("input", {
    type: "search", key: "filter", "data-start": true, placeholder: t("filter"), "aria-label": t("filter"),
    autocomplete: "off", autocapitalize: "off", spellcheck: "false", enterkeyhint: "go",
    oninput: draw, onkeydown: takeBestMatch,
  });
  const element = h("div.picker", {}, h("div.picker-head", {}, limit > 1 && tray, sorted.length >= FILTER_FROM && filter), grid, more);

  function isOffered(card) {
    const copies = (list) => list.filter((each) => each === card).length;
    return chosen().length < limit && (offers ? offers(card, chosen()) : copies(places) < copies(cards));
  }

  function takeBestMatch(event) {
    if (event.key !== "Enter" || event.isComposing) return;
    event.preventDefault();
    const best = filter.value.trim() && matching(sorted, filter.value, getName).find(isOffered);
    if (best) take(best);
  }

  function take(card) {
    filter.value = "";
    const next = [...places];
    next[places.includes(null) ? places.indexOf(null) : places.length] = card;
    const isLast = next.filter(Boolean).length === limit;
    // The last card is not kept, so the picker is still usable if what follows fails.
    if (isLast && !confirmation) onDone(next);
    else change(next);
    draw();
    if (isLast && confirmation) tray.querySelector(".primary").focus();
  }

  function putBack(index) {
    const next = places.map((card, place) => (place === index ? null : card));
    change(ordered ? next.slice(0, next.findLastIndex(Boolean) + 1) : next.filter(Boolean));
    draw();
  }

  function change(next) {
    places.splice(0, places.length, ...next);
    onChange?.(next);
  }

  /** A second tap puts a card back, unless it is one that can be chosen twice. */
  function choice(card) {
    const place = isOffered(card) ? -1 : places.lastIndexOf(card);
    const isChosen = place >= 0;
    const lines = [label(card), hint && h("small", {}, hint(card)), isChosen && ordered && h("b.seat", {}, place + 1)];
    return createButton(`card-${card}`, lines, () => (isChosen ? putBack(place) : take(card)), `choice.${getCardKind(card)}`, {
      disabled: !isChosen && !isOffered(card),
      "aria-pressed": limit > 1 && String(isChosen),
    });
  }

  function draw() {
    const hadFocus = element.contains(document.activeElement);
    const taken = (card, index) =>
      card
        ? createButton(`chosen-${card}`, [ordered && h("b", {}, `${index + 1} `), label(card), "×"], () => putBack(index), `chip.${getCardKind(card)}`, {
            "aria-label": t("put_back", { card: ordered ? `${index + 1} ${getName(card)}` : getName(card) }),
          })
        : h("b.hole", {}, index + 1);
    const takenRow = h("div.taken", {}, places.map(taken));
    replaceContent(
      tray,
      h("span.count", { role: "status" }, most ? chosen().length : `${chosen().length} / ${count}`),
      takenRow,
      confirmation && createButton("done", confirmation, () => onDone(chosen()), "primary", { disabled: !most && chosen().length !== count }),
    );
    takenRow.scrollLeft = places.includes(null) ? takenRow.querySelector(".hole").offsetLeft - takenRow.offsetLeft : takenRow.scrollWidth;
    const shown = matching(sorted, filter.value, getName);
    replaceContent(grid, shown.length ? shown.map(choice) : h("p.hint", {}, t("no_match")));
    if (!filter.parentNode) grid.querySelector("button:enabled")?.setAttribute("data-start", "");
    if (hadFocus && !element.contains(document.activeElement)) focusInitialControl(element.closest("dialog, section"));
  }

  draw();
  return Object.assign(element, {
    pick: (card) => (places.includes(card) && !isOffered(card) ? putBack(places.lastIndexOf(card)) : chosen().length < limit && take(card)),
    unpick: () => places.length > 0 && (putBack(places.length - 1), true),
  });
}
