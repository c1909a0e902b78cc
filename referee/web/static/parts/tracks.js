// A state at a glance: the tracks and the diseases.

import { h, range } from "../core/dom.js";
import { getRuleset } from "../core/ruleset.js";
import { getName, t } from "../core/i18n.js";
import { mark } from "./pieces.js";

// What is left when a track turns red: outbreaks, draws, and the share of a color's cubes.
const LOW = { outbreaks: 2, draws: 3, cubes: 1 / 4 };

export function cardsLeft(state) {
  return state.player_deck.piles.reduce((sum, pile) => sum + pile.size, 0);
}

export function tracks(state, status) {
  const { limits } = getRuleset(state.rules);
  const deck = cardsLeft(state);
  const track = (key, label, value, isLow, most) =>
    h(isLow ? "div.low" : "div", { "data-track": key }, h("dt", {}, label), h("dd", {}, h("b", {}, value), most && ` / ${most}`));
  return h(
    "dl.tracks", {},
    track("outbreaks", t("outbreaks"), state.outbreaks, limits.losing_outbreak - state.outbreaks <= LOW.outbreaks, limits.losing_outbreak),
    track("epidemics", t("epidemics"), state.rate_marker, false, state.rules.epidemics),
    track("rate", t("rate"), status.infection_rate, false),
    track("deck", t("deck"), deck, deck <= LOW.draws * limits.cards_per_draw),
  );
}

export function isRunningOut(state, status, color) {
  return status.supply[color] <= getRuleset(state.rules).cubes[color] * LOW.cubes;
}

/** Each color's supply, and its cure. */
export function diseases(state, status) {
  const disease = (color) =>
    h(
      `li.${state.diseases[color]}.${isRunningOut(state, status, color) ? "low" : ""}`,
      { "data-disease": color, title: `${t("supply")} · ${getName(state.diseases[color])}` },
      mark(color), h("span.unseen", {}, getName(color)), h("b", {}, status.supply[color]), h("span.unseen", {}, getName(state.diseases[color])),
    );
  return h("ul.diseases", { "aria-label": t("supply") }, getRuleset(state.rules).colors.map(disease));
}

export function actionPips(left, all) {
  return h("span.pips", { "aria-hidden": "true" }, range(1, Math.max(left, all)).map((pip) => h(pip <= left ? "i.left" : "i")));
}
