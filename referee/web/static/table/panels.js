// What a table looks up now and then: odds, piles and hands.

import { h } from "../core/dom.js";
import { compareNames, getCityColor, getName, formatPercent, t } from "../core/i18n.js";
import { field, fold } from "../parts/controls.js";
import { cardLabel, cardList, cubesIn, roleLabel, samplesOf, sortCards } from "../parts/pieces.js";
import { createDescriptionList, createLazyFold } from "./descriptions.js";
import { listActiveStrainCards } from "./warnings.js";

const CITIES_AT_RISK = 3;

export function oddsPanel({ state, odds }) {
  if (state.result) return null;
  const bar = (key, label, chance) =>
    h("li", { "data-odds": key, style: `--chance: ${chance}` }, h("span.named", {}, label), h("b", {}, formatPercent(chance)));
  // A card that may come up matters most where the city is nearly full.
  const load = (city) => state.cubes[city]?.[getCityColor(city)] ?? 0;
  const cities = Object.keys(odds.cities).sort((one, other) => odds.cities[other] - odds.cities[one] || load(other) - load(one) || compareNames(one, other));
  const city = (id) => bar(id, [cardLabel(id), cubesIn(state, id)], odds.cities[id]);
  const worst = cities.filter(load).sort((one, other) => load(other) - load(one)).slice(0, CITIES_AT_RISK);
  return h(
    "section.panel", {},
    h("h2", {}, t("odds"), odds.exact === false && h("small", {}, t("odds_estimated"))),
    h(
      "ul.odds", {},
      bar("epidemic", getName("epidemic"), odds.epidemic),
      odds.double_epidemic > 0 && bar("double_epidemic", t("two_epidemics"), odds.double_epidemic),
      bar("outbreak", t("outbreak"), odds.outbreak),
    ),
    worst.length > 0 && field(t("card_comes_up"), h("ul.odds", {}, worst.map(city))),
    cities.length > 0 && fold("all-odds", t("all_cities"), h("ul.odds", {}, cities.map(city))),
  );
}

export function pilesPanel({ state }) {
  const knownLayers = state.infection_deck.slice(0, -1);
  const removed = [...state.infection_removed, ...state.player_removed];
  return h(
    "section.panel", {},
    field(t("stations"), cardList(sortCards(state.stations))),
    fold(
      "piles", t("piles"),
      knownLayers.length > 0 && field(t("known_top"), h("ol.layers", {}, knownLayers.map((layer) => h("li", {}, cardList(sortCards(layer)))))),
      field(t("infection_discard"), cardList(state.infection_discard)),
      field(t("player_discard"), cardList(state.player_discard)),
      removed.length > 0 && field(t("removed"), cardList(removed)),
    ),
  );
}

export function playersPanel({ state, ruleset }) {
  const limit = (role) => ruleset.roles[role].hand_limit;
  const seat = ({ role, city, hand, stored, samples = {} }, index) =>
    h(
      "section.panel.player", { "data-seat": index, "aria-current": !state.result && index === state.turn.player && "true" },
      h("h3", {}, roleLabel(role), h(hand.length > limit(role) ? "small.low" : "small", {}, `${getName(city)} · ${hand.length} / ${limit(role)}`)),
      cardList(sortCards(hand)),
      stored && field(t("stored"), cardList([stored])),
      Object.keys(samples).length > 0 && samplesOf(samples),
    );
  const heldCards = state.players.flatMap(({ hand, stored }) => [...hand, stored]);
  const describedCards = [...ruleset.event_cards.filter((card) => heldCards.includes(card)), ...listActiveStrainCards(state)];
  const createGuide = () => [createDescriptionList(state.players.map(({ role }) => role), roleLabel), createDescriptionList(describedCards, cardLabel)];
  return [h("div.players", {}, state.players.map(seat)), h("section.panel", {}, createLazyFold("guide", t("guide"), createGuide))];
}
