// The game's pieces in small: cards, cubes and pawns. Each disease has the shape that the map gives it.

import { h, range } from "../core/dom.js";
import { buildFragment } from "../core/route.js";
import { getCardKind, getPawnColor } from "../core/ruleset.js";
import { compareNames, capitalize, getCityColor, getName, t } from "../core/i18n.js";

// Cities, at 0, go between these.
const PLACES = { epidemic: -2, special: -1, event: 1 };
const LONG_WORD = /\p{L}{11}/u;

/** By color, as a hand is usually held, then by name. */
export function sortCards(cards) {
  const place = (card) => PLACES[getCardKind(card)] ?? 0;
  return [...cards].sort((one, other) => place(one) - place(other) || getCardKind(one).localeCompare(getCardKind(other)) || compareNames(one, other));
}

export function mark(kind) {
  return h(`i.mark.${kind}`, { "aria-hidden": "true" });
}

/** A city's mark is hollow, so that it is never counted as a cube. */
export function cardLabel(card) {
  return h("span.named", {}, mark(getCityColor(card) ? `${getCityColor(card)}.hollow` : getCardKind(card)), h(LONG_WORD.test(getName(card)) ? "span.long" : "span", {}, getName(card)));
}

export function colorLabel(color) {
  return h("span.named", {}, mark(color), h("span", {}, capitalize(getName(color))));
}

export function roleLabel(role) {
  return h("span.named", {}, h("i.pawn", { "aria-hidden": "true", style: `background: ${getPawnColor(role)}` }), h("span", {}, getName(role)));
}

export function cardList(cards) {
  if (!cards.length) return h("span.hint", {}, t("none"));
  return h("span.cards", {}, cards.map((card) => h(`span.card.${getCardKind(card)}`, {}, cardLabel(card))));
}

export function cubes(color, count) {
  return h("span.cubes", { role: "img", "aria-label": `${getName(color)} × ${count}` }, range(1, count).map(() => mark(color)));
}

export function cubesIn(state, city) {
  return Object.entries(state.cubes[city] ?? {}).map(([color, count]) => cubes(color, count));
}

export function rulingLink(rule, label = t("read_ruling")) {
  return h("a.ruling-link", { href: buildFragment("ask", { rule }), key: `ruling-${rule}` }, label);
}

/** Why a move is illegal, and the way to its ruling. */
export function refusal({ rule, detail }, ...more) {
  return h("div.verdict.illegal", {}, h("h3", {}, t("illegal")), h("p", {}, detail), h("div.row", {}, more, rulingLink(rule)));
}

export function eventList(events) {
  return events.length > 0 && h("ul.events", {}, events.map((event) => h(`li.is-${event.type}`, {}, event.text)));
}

export function samplesOf(samples) {
  return h("p.named.hint", {}, t("samples"), Object.entries(samples).map(([color, count]) => cubes(color, count)));
}
