// Travel to a city: the routes, their costs and effects, and the moves of the chosen one.

import { post } from "../core/api.js";
import { createButton, h, range } from "../core/dom.js";
import { getName, t } from "../core/i18n.js";
import { runAction } from "../core/requests.js";
import { cardList, cubes, cubesIn, roleLabel } from "../parts/pieces.js";
import { chooseCard, sheet } from "../parts/sheet.js";
import { isTravel, narrow, pawnOf } from "./narrowing.js";
import { buildTreatMoves, countRepeatedTreats } from "./treating.js";

/**
 * @typedef {import("./game.js").Game} Game
 * @typedef {import("./game.js").Move} Move
 * @typedef {{pawn: number, moves: Move[], cards: string[]}} Trip  An item of /v1/trips.
 *
 * @typedef {object} RouteDetails
 * @property {Record<string, number>} [treatCounts]  How many times each color can be treated on arrival.
 * @property {string[]} [effects]  The sentences about cubes that the route removes.
 *
 * @typedef {Trip & RouteDetails} Route
 */

/**
 * Return the moves to the city `to`. Unless `shouldAlwaysAsk`, an only route that costs no card needs no dialog.
 * @param {Game} game
 * @param {string} to
 * @returns {Promise<import("./game.js").Choice>}
 */
export async function chooseRoute(game, to, shouldAlwaysAsk = false) {
  /** @type {Trip[] | undefined} */
  const trips = await runAction(async () => removeDuplicateRoutes((await post("trips", { state: game.state, to })).trips));
  if (!trips) return undefined;
  const isObvious = trips.length === 1 && trips[0].pawn === game.state.turn.player && !trips[0].cards.length;
  if (isObvious && !shouldAlwaysAsk) return completeMoves(game, trips[0]);
  const routes = await runAction(async () => {
    const requests = [...trips.map((trip) => addRouteDetails(game, to, trip)), listCostlierFlights(game, to, trips)];
    return (await Promise.all(requests)).flat();
  });
  if (!routes) return undefined;
  // The server's rejection of a drive explains why there is no route.
  if (!routes.length) return { type: "drive", to };
  const choice = await showRoutes(game, to, routes);
  const moves = choice && (await completeMoves(game, choice.route));
  return moves && [...moves, ...choice.treatMoves];
}

/**
 * Ask for a city, and return the moves to it.
 * @param {Game} game
 */
export async function chooseDestination(game) {
  const to = await chooseCard(t("where_to"), game.ruleset.cities, (/** @type {string} */ city) => cubesIn(game.state, city));
  return to && chooseRoute(game, to, true);
}

/**
 * Keep one of the `trips` that differ only in the cube that a drive removes, since the players are asked for that later.
 * @param {Trip[]} trips
 */
function removeDuplicateRoutes(trips) {
  /** @param {Trip} trip */
  const buildKey = ({ pawn, moves, cards }) => JSON.stringify([pawn, cards, moves.map(({ color: _, ...move }) => move)]);
  return [...Map.groupBy(trips, buildKey).values()].map(([trip]) => trip);
}

/**
 * @param {Game} game
 * @param {string} to
 * @param {Trip} trip
 * @returns {Promise<Route>}
 */
async function addRouteDetails({ state }, to, trip) {
  const [treatCounts, { steps }] = await Promise.all([
    trip.pawn === state.turn.player ? countRepeatedTreats(state, to, trip.moves) : {},
    post("replay", { state, moves: trip.moves }),
  ]);
  // The cube of a move that specifies a color is not chosen yet.
  const events = trip.moves.flatMap((move, index) => (move.color ? [] : steps[index].events));
  return { ...trip, treatCounts, effects: events.filter(({ type }) => type === "cubes_removed").map(({ text }) => text) };
}

/**
 * Return the single moves to `to` that /v1/trips omits. Players may have flown where they could have driven.
 * @param {Game} game
 * @param {string} to
 * @param {Trip[]} trips
 * @returns {Promise<Route[]>}
 */
async function listCostlierFlights(game, to, trips) {
  const { state, legal } = game;
  /** @param {Move} move */
  const buildKey = (move) => `${pawnOf(state, move)} ${move.type}`;
  const listedKeys = new Set(trips.filter((trip) => trip.moves.length === 1).map((trip) => buildKey(trip.moves[0])));
  const omittedMoves = legal.filter((move) => move.to === to && isTravel(game, move) && !listedKeys.has(buildKey(move)));
  const moves = [...new Map(omittedMoves.map((move) => [buildKey(move), move])).values()];
  if (!moves.length) return [];
  const { results } = await post("expand", { state, moves, advance: "step" });
  return moves.map((move, index) => {
    const nextHand = results[index].outcome.state.players[state.turn.player].hand;
    const cards = state.players[state.turn.player].hand.filter((/** @type {string} */ card) => !nextHand.includes(card));
    return { pawn: pawnOf(state, move), moves: [move], cards };
  });
}

/**
 * @param {Game} game
 * @param {string} to
 * @param {Route[]} routes
 * @returns {Promise<{route: Route, treatMoves: Move[]} | undefined>}
 */
function showRoutes({ state }, to, routes) {
  const activeSeat = state.turn.player;
  const routesByPawn = Map.groupBy(routes, ({ pawn }) => pawn);
  const pawns = [...new Set([activeSeat, ...routesByPawn.keys()])].filter((pawn) => routesByPawn.has(pawn));
  return sheet(
    t("routes_to", { city: getName(to) }),
    (/** @type {(choice: {route: Route, treatMoves: Move[]}) => void} */ answer) =>
      pawns.map((pawn) => [
        (pawns.length > 1 || pawn !== activeSeat) && h("h3", {}, roleLabel(state.players[pawn].role)),
        routesByPawn.get(pawn)?.map((route) => createRouteButtons(route, (treatMoves) => answer({ route, treatMoves }))),
      ]),
  );
}

/**
 * @param {Route} route
 * @param {(treatMoves: Move[]) => void} onChoose
 */
function createRouteButtons(route, onChoose) {
  // The last move's city is the same in all routes.
  const key = ["route", route.pawn, ...route.moves.flatMap(({ type, to }) => [type, to]).slice(0, -1)].join("-");
  const treatButtons = Object.entries(route.treatCounts ?? {}).flatMap(([color, maxCount]) =>
    range(1, maxCount).map((count) =>
      createButton(`${key}-treat-${color}-${count}`, [cubes(color, 1), `×${count}`], () =>
        onChoose(buildTreatMoves(color, count)),
      ),
    ),
  );
  return h(
    "div.route",
    {},
    createButton(key, createRouteLabel(route), () => onChoose([]), "option", { "data-start": true }),
    treatButtons.length > 0 &&
      h("div.row", { role: "group", "aria-label": t("then_treat") }, h("small", {}, t("then_treat")), treatButtons),
  );
}

/** @param {Route} route */
function createRouteLabel({ moves, cards, effects = [] }) {
  const selectableCards = moves.flatMap((move) => move.card ?? []);
  const fixedCards = cards.filter((card) => !selectableCards.includes(card));
  /** @param {Move} move */
  const describeLeg = ({ type, to }) =>
    type === "drive" && moves.length > 1 ? getName(to) : `${getName(to)} (${getName(type)})`;
  return [
    h(
      "span.cost",
      {},
      h("b", {}, t("costs_actions", { count: moves.length })),
      fixedCards.length > 0 && cardList(fixedCards),
      selectableCards.length > 0 && t("costs_any"),
      !cards.length && t("costs_no_card"),
    ),
    h("small", {}, moves.map(describeLeg).join(" → ")),
    h("small.effect", {}, effects.join(" ")),
  ];
}

/**
 * Return the moves of `trip`, after asking for the card that a flight spends and the cube that a drive removes.
 * @param {Game} game
 * @param {Trip} trip
 */
async function completeMoves(game, trip) {
  /** @type {Move[]} */
  const moves = [];
  for (const [index, move] of trip.moves.entries()) {
    if (!move.card && !move.color) {
      moves.push(move);
      continue;
    }
    const gameBeforeMove = await runAction(async () => {
      const { state } = await post("replay", { state: game.state, moves });
      return { ...game, state, legal: (await post("legal-moves", { state, types: [move.type] })).legal_moves };
    });
    const reservedCards = trip.moves.slice(index + 1).flatMap(({ to }) => trip.cards.filter((card) => card === to));
    /** @param {Move} other */
    const isAlternative = (other) =>
      other.to === move.to && pawnOf(game.state, other) === trip.pawn && !reservedCards.includes(other.card);
    const chosen =
      gameBeforeMove && (await narrow(gameBeforeMove, [move, ...gameBeforeMove.legal.filter(isAlternative)], ["card"]));
    if (!chosen) return undefined;
    moves.push(...[chosen].flat());
  }
  return moves;
}
