// A judged move on the map: the cities to scroll to, and the overlay for a rejected move.

/** @typedef {import("../core/ruleset.js").Move} Move */
/** @typedef {import("../core/ruleset.js").State} State */

const SVG_NAMESPACE = "http://www.w3.org/2000/svg";
// In map units. The cross covers only the city's marker, because its name starts about 19 units from the center.
const CROSS_RADIUS = 12;

/**
 * Return the city of the pawn that `move` concerns in `state`.
 * @param {State} state
 * @param {Partial<Move>} move
 * @returns {string}
 */
export function getOrigin({ players, turn }, move) {
  return (players[move.pawn ?? move.player] ?? players[turn.player]).city;
}

/**
 * Return the cities to keep in view, most important first: those of `events`, then the target of `move`.
 * @param {State} state  The state before `move`.
 * @param {Partial<Move>} move
 * @param {Record<string, any>[]} [events]
 * @returns {string[]}
 */
export function listFocusCities(state, move, events = []) {
  const cities = [...events.map(({ city }) => city), move.to, move.city, move.cubes?.[0]?.city].filter(Boolean);
  return cities.length && !move.to ? cities : [...cities, getOrigin(state, move)];
}

/**
 * Draw the rejected `move` on `map`: a cross on its target, and a dotted line if it moves a pawn.
 * @param {Element} map
 * @param {State} state
 * @param {Partial<Move>} move
 */
export function drawRejectedMove(map, state, move) {
  /** @param {string} city */
  const getCenter = (city) => {
    const circle = map.querySelector(`[data-city="${CSS.escape(city)}"] .hit`);
    return circle && `${circle.getAttribute("cx")} ${circle.getAttribute("cy")}`;
  };
  const [origin, target] = [getCenter(getOrigin(state, move)), getCenter(listFocusCities(state, move)[0])];
  if (!target) return;
  // The line is inserted before the cities, so that it is painted under their names.
  if (move.to && origin) map.querySelector(".city")?.before(createPath("route", `M${origin}L${target}`));
  const size = 2 * CROSS_RADIUS;
  const cross = `M${target}m-${CROSS_RADIUS}-${CROSS_RADIUS}l${size} ${size}m0-${size}l-${size} ${size}`;
  map.querySelector("svg")?.append(createPath("halo", cross), createPath("cross", cross));
}

/**
 * @param {string} className
 * @param {string} pathData
 */
function createPath(className, pathData) {
  const path = document.createElementNS(SVG_NAMESPACE, "path");
  path.setAttribute("class", `attempt ${className}`);
  path.setAttribute("d", pathData);
  return path;
}
