// Pure functions on a position that is being edited. They contain no game rules: the server validates and completes it.

/** @typedef {Record<string, any>} Position  Any part of a state. */
/** @typedef {import("../core/ruleset.js").State} State */
/** @typedef {(string | number)[]} Path */

// The turn's fields that survive a change of phase. The server fills in the others.
const PHASE_INDEPENDENT_FIELDS = [
  "number",
  "player",
  "operations_flight_used",
  "used",
  "treated",
  "mobile_hospital",
  "special_orders",
];

/**
 * Return `state` as a short position, without the fields that the server fills in.
 * @param {State} state
 * @returns {Position}
 */
export function toPosition(state) {
  const { format: _, player_deck: deck, infection_deck: layers, ...rest } = state;
  // The server would not restore an omitted card to the last layer if the card has a duplicate.
  const infectionCards = [...layers.flat(), ...state.infection_discard];
  const hasDuplicate = (/** @type {string} */ card) => infectionCards.indexOf(card) !== infectionCards.lastIndexOf(card);
  return withoutEmptyValues({
    ...rest,
    player_deck: deck.piles.length > 1 && { piles: deck.piles },
    infection_deck: layers.at(-1).some(hasDuplicate) ? layers : layers.slice(0, -1),
  });
}

/** @param {Position} position */
function withoutEmptyValues(position) {
  const isPresent = (/** @type {any} */ value) => value !== null && value !== undefined && value !== false && value.length !== 0;
  return Object.fromEntries(Object.entries(position).filter(([, value]) => isPresent(value)));
}

/**
 * Return `position` with a value for every control. Missing values come from `emptyState`.
 * @param {Position} position
 * @param {State} emptyState  An empty board under the position's rules.
 * @returns {Position}
 */
export function withDefaults(position, emptyState) {
  const { format: _, player_deck: _deck, ...defaults } = emptyState;
  const { number, player, phase } = emptyState.turn;
  const seats = [...(position.players ?? [])];
  for (const defaultSeat of emptyState.players)
    if (seats.length < emptyState.players.length && seats.every(({ role }) => role !== defaultSeat.role)) seats.push(defaultSeat);
  return {
    ...defaults,
    infection_deck: [],
    infection_discard: [],
    ...position,
    rules: { edition: emptyState.rules.edition, epidemics: emptyState.rules.epidemics, ...position.rules },
    players: seats.map((seat) => ({ ...emptyState.players[0], ...seat })),
    turn: { number, player, phase, ...position.turn },
    diseases: { ...emptyState.diseases, ...position.diseases },
  };
}

/**
 * Return `position` without the fields that `emptyState` lacks, which are those of disabled expansions.
 * @param {Position} position  With its defaults.
 * @param {State} emptyState
 * @returns {Position}
 */
export function filterByRules(position, emptyState) {
  /** @type {(value: Position, template: object) => Position} */
  const pickKeys = (value, template) => Object.fromEntries(Object.entries(value).filter(([key]) => key in template));
  const cubes = Object.entries(position.cubes).map(([city, counts]) => [city, pickKeys(counts, emptyState.diseases)]);
  /** @param {Position} seat */
  const filterSeat = (seat) =>
    pickKeys({ ...seat, samples: pickKeys(seat.samples ?? {}, emptyState.diseases) }, emptyState.players[0]);
  return withoutEmptyValues({
    ...pickKeys(position, emptyState),
    players: position.players.map(filterSeat),
    turn: pickKeys(position.turn, emptyState.turn),
    diseases: pickKeys(position.diseases, emptyState.diseases),
    cubes: Object.fromEntries(cubes.filter(([, counts]) => Object.keys(counts).length)),
  });
}

/**
 * Return the value at `path` in `position`, or undefined.
 * @param {Position} position
 * @param {Path} path
 * @returns {any}
 */
export function getValue(position, path) {
  return path.reduce((value, key) => value?.[key], position);
}

/**
 * Return a copy of `position` with `value` at `path`. An undefined `value` deletes the key.
 * @param {any} position
 * @param {Path} path
 * @param {unknown} value
 * @returns {any}
 */
export function withValue(position, [key, ...rest], value) {
  const copy = Array.isArray(position) ? [...position] : { ...position };
  copy[key] = rest.length ? withValue(copy[key], rest, value) : value;
  if (copy[key] === undefined) delete copy[key];
  return copy;
}

/**
 * Return `position` with `phase` and `result`, and without the previous phase's counters.
 * @param {Position} position
 * @param {string} phase
 * @param {string | null} [result]
 */
export function withPhase(position, phase, result = null) {
  const kept = Object.entries(position.turn).filter(([key]) => PHASE_INDEPENDENT_FIELDS.includes(key));
  return { ...position, result, turn: { ...Object.fromEntries(kept), phase } };
}

/**
 * Return `position` without its last seat or any reference to that seat.
 * @param {Position} position
 */
export function withoutLastSeat(position) {
  const removedSeat = position.players.length - 1;
  let next = { ...position, players: position.players.slice(0, removedSeat) };
  for (const path of [["turn", "player"], ["turn", "forecast"], ["travel_ban"]])
    if (getValue(next, path) === removedSeat) next = withValue(next, path, undefined);
  const specialOrders = position.turn.special_orders?.filter((/** @type {number} */ seat) => seat !== removedSeat);
  return withValue(next, ["turn", "special_orders"], specialOrders);
}

/**
 * Return the position or move `value` with the one id that differs between `oldCities` and `newCities` replaced.
 * @template Value
 * @param {Value} value
 * @param {string[]} oldCities
 * @param {string[]} newCities
 * @returns {Value}
 */
export function renameCities(value, oldCities, newCities) {
  const [oldId, newId] = [
    oldCities.find((city) => !newCities.includes(city)),
    newCities.find((city) => !oldCities.includes(city)),
  ];
  return oldId && newId ? JSON.parse(JSON.stringify(value).replaceAll(`"${oldId}"`, `"${newId}"`)) : value;
}

/**
 * Return each card of `deck` that occurs more often in `position` than in `printed`, with the paths that hold it.
 * @param {Position} position
 * @param {"player" | "infection"} deck
 * @param {string[]} printed
 * @returns {[string, Path[]][]}
 */
export function findRepeatedCards(position, deck, printed) {
  const seats = [...position.players.keys()].flatMap((seat) => ["hand", "stored"].map((key) => ["players", seat, key]));
  const layers = [...position.infection_deck.keys()].map((depth) => ["infection_deck", depth]);
  const paths = [...(deck === "player" ? seats : layers), [`${deck}_discard`], [`${deck}_removed`]];
  const getCards = (/** @type {Path} */ path) => [getValue(position, path)].flat();
  /** @type {(cards: string[], card: string) => number} */
  const countCopies = (cards, card) => cards.filter((other) => other === card).length;
  const enteredCards = paths.flatMap(getCards);
  return [...new Set(printed)]
    .filter((card) => countCopies(enteredCards, card) > countCopies(printed, card))
    .map((card) => [card, paths.filter((path) => getCards(path).includes(card))]);
}

/**
 * Return `position` with one copy of `card` removed from `path`.
 * @param {Position} position
 * @param {Path} path
 * @param {string} card
 */
export function withoutCard(position, path, card) {
  const value = getValue(position, path);
  return withValue(position, path, Array.isArray(value) ? value.filter((_, index) => index !== value.indexOf(card)) : null);
}
