// The box above the prompt: what the last entry did or took back, and what to change on the board.

import { h } from "../core/dom.js";
import { getCityColor, getName, t } from "../core/i18n.js";
import { fold } from "../parts/controls.js";
import { cardLabel, cubes, eventList, mark } from "../parts/pieces.js";
import { createDescriptionList } from "./descriptions.js";
import { isFromSetup, summarizeMoves } from "./history.js";

/**
 * @typedef {import("./game.js").Game} Game
 * @typedef {import("./game.js").State} State
 * @typedef {{city: string, color: string, delta: number, total: number}} CubeDelta
 */

// The list of cubes, the prompt or the ending states these.
const REDUNDANT_EVENT_TYPES = ["cubes_placed", "infection_drawn", "turn_started", "game_over"];
// More sentences would push the prompt off a phone's screen.
const MAX_UNFOLDED_EVENTS = 3;

/**
 * Create the summary of the last entry of `game`, or return null if there is nothing to summarize.
 * @param {Game} game
 */
export function createSummary(game) {
  const { record, events, changes } = game;
  const isStart = !record.moves.length && !changes;
  if (isStart && !isFromSetup(game)) return null;
  let parts;
  if (changes) parts = createDiff(game, changes);
  else if (isStart) parts = createSetupSummary(game);
  // The players copied their board, so it needs no change.
  else if (record.moves.at(-1)?.type === "restate") parts = [h("h3", {}, t("corrections_saved")), eventList(events)];
  else parts = createMoveSummary(game);
  const content = parts.flat().filter(Boolean);
  const isSevere = events.some(({ type }) => type === "outbreak" || type === "epidemic");
  return h(
    isSevere ? "section.happened.severe" : "section.happened",
    { "aria-label": t("just_now") },
    content.length ? content : h("p.hint", {}, t("board_unchanged")),
  );
}

/**
 * Return the sentences that tell a screen reader what the last entry of `game` did.
 * @param {Game} game
 */
export function listSummarySentences(game) {
  const { events, changes } = game;
  return [changes && describeRewrite(game), ...(changes ?? events).map(({ text }) => text)];
}

/**
 * Return what Undo took back, or that an earlier entry was corrected.
 * @param {Game} game
 */
function describeRewrite({ undone }) {
  if (!undone) return t("revision_done");
  if (!undone.moves.length) return t("revision_undone");
  const sentences = undone.moves.map((move, index) => {
    const events = undone.events.filter(({ moveIndex }) => moveIndex === undone.firstIndex + index);
    const mainEvent = events.find(({ type }) => type !== "card_discarded") ?? events[0];
    return mainEvent && move.type !== "restate" ? mainEvent.text : `${summarizeMoves([move])}.`;
  });
  return [t("undone"), ...sentences].join(" ");
}

/**
 * @param {Game} game
 * @param {import("./history.js").Change[]} changes
 */
function createDiff(game, changes) {
  // Cards are listed apart: after a correction, the physical ones are usually in the right place already.
  const { cards = [], pieces = [] } = Object.groupBy(changes, ({ card }) => (card ? "cards" : "pieces"));
  /** @param {import("./history.js").Change} change */
  const createItem = ({ type, city, color, from, to, text }) => {
    const isCubes = type === "cubes";
    return h(
      "li",
      { "data-place": isCubes && city },
      isCubes && [h("b", {}, formatDelta(to - from)), mark(color)],
      h("span", {}, text),
    );
  };
  return [
    h("p", {}, h("b", {}, describeRewrite(game))),
    pieces.length
      ? [h("h3", {}, t("change_board")), h("ul.changes", {}, pieces.map(createItem))]
      : h("p.hint", {}, t("board_unchanged")),
    cards.length > 0 &&
      fold("card-changes", t("card_changes", { count: cards.length }), h("ul.events", {}, cards.map(createItem))),
  ];
}

/** @param {Game} game */
function createSetupSummary(game) {
  const { state } = game;
  return [
    createCubeList(t("starting_cubes"), listCubeDeltas({}, state.cubes)),
    h("p", {}, explainFirstPlayer(game)),
    state.seed === null && state.rules.challenges?.includes("mutation") && h("p", {}, t("mutation_setup")),
  ];
}

/** @param {Game} game */
function explainFirstPlayer({ state, ruleset: { board } }) {
  const { role, hand } = state.players[state.turn.player];
  /** @type {string[]} */
  const dealtCities = state.players.flatMap((/** @type {State} */ player) => player.hand).filter(getCityColor);
  const maxPopulation = Math.max(...dealtCities.map((city) => board.cities[city].population));
  const city = hand.find((/** @type {string} */ card) => board.cities[card]?.population === maxPopulation);
  if (city && board.edition !== 2008) return t("starts_by_population", { role: getName(role), city: getName(city) });
  return t("starts_by_choice", { role: getName(role) });
}

/** @param {Game} game */
function createMoveSummary({ state, before, events, ruleset }) {
  const deltas = listCubeDeltas(before.cubes, state.cubes);
  // If Intensify had no prompt of its own, the players have not been told to shuffle yet.
  const mustShuffle =
    state.seed === null && before.turn.phase !== "intensify" && events.some(({ type }) => type === "intensified");
  const listedEvents = events.filter(
    ({ type, cause }) => !REDUNDANT_EVENT_TYPES.includes(type) && cause !== "treat" && !(mustShuffle && type === "intensified"),
  );
  const drawnCards = events.flatMap(({ type, cards }) => (type === "cards_drawn" ? cards : []));
  const track = ruleset.board.rate_track;
  const space = Math.min(state.rate_marker + 1, track.length);
  return [
    createEventList(listedEvents),
    createDescriptionList(
      drawnCards.filter((card) => card !== "epidemic" && !getCityColor(card)),
      cardLabel,
    ),
    createCubeList(
      t("place_cubes"),
      deltas.filter(({ delta }) => delta > 0),
    ),
    createCubeList(
      t("remove_cubes"),
      deltas.filter(({ delta }) => delta < 0),
    ),
    state.rate_marker !== before.rate_marker && h("p.marker", {}, t("move_rate_marker", { space, rate: track[space - 1] })),
    state.outbreaks !== before.outbreaks && h("p.marker", {}, t("move_outbreak_marker", { count: state.outbreaks })),
    mustShuffle && h("p.marker", {}, t("intensify_hint")),
  ];
}

/** @param {import("./history.js").LogLine[]} events */
function createEventList(events) {
  if (events.length <= MAX_UNFOLDED_EVENTS) return eventList(events);
  const cities = events.filter(({ type }) => type === "outbreak").map(({ city }) => getName(city));
  const title = cities.length ? h("span.is-outbreak", {}, t("outbreaks_in", { cities: cities.join(", ") })) : t("just_now");
  return fold("last-events", title, eventList(events));
}

/**
 * Return the difference between `before` and `after` for each city and color, the largest first.
 * @param {State["cubes"]} before
 * @param {State["cubes"]} after
 * @returns {CubeDelta[]}
 */
function listCubeDeltas(before, after) {
  const deltas = Object.keys({ ...before, ...after }).flatMap((city) =>
    Object.keys({ ...before[city], ...after[city] }).map((color) => {
      const total = after[city]?.[color] ?? 0;
      return { city, color, total, delta: total - (before[city]?.[color] ?? 0) };
    }),
  );
  return deltas.sort((left, right) => Math.abs(right.delta) - Math.abs(left.delta));
}

/** @param {number} delta */
function formatDelta(delta) {
  return delta > 0 ? `+${delta}` : `−${-delta}`;
}

/**
 * @param {string} title
 * @param {CubeDelta[]} deltas
 */
function createCubeList(title, deltas) {
  /** @param {CubeDelta} item */
  const createItem = ({ city, color, delta, total }) =>
    h(
      "span",
      { "data-place": city },
      h("b", {}, formatDelta(delta)),
      cubes(color, Math.abs(delta)),
      h("span", {}, getName(city)),
      total > 0 && total !== delta && h("small", {}, t("now_total", { total })),
    );
  return deltas.length > 0 && h("div.placements", {}, h("h3", {}, title), deltas.map(createItem));
}
