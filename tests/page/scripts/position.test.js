import assert from "node:assert/strict";
import { test } from "node:test";
import * as positions from "../../../referee/web/static/parts/position.js";

const piles = { infection_deck: [], infection_discard: [], infection_removed: [], player_discard: [], player_removed: [] };

test("withValue does not mutate its input, and deletes a key for undefined", () => {
  const position = { cubes: { lima: { yellow: 1 } } };
  assert.deepEqual(positions.withValue(position, ["cubes", "cairo", "black"], 2).cubes, {
    lima: { yellow: 1 },
    cairo: { black: 2 },
  });
  assert.deepEqual(positions.withValue(position, ["cubes", "lima", "yellow"], undefined).cubes, { lima: {} });
  assert.deepEqual(position, { cubes: { lima: { yellow: 1 } } });
});

test("toPosition omits the last layer unless one of its cards has a duplicate", () => {
  const getLayers = (infection_deck, infection_discard) =>
    positions.toPosition({ ...piles, player_deck: { piles: [] }, infection_deck, infection_discard }).infection_deck;
  assert.deepEqual(getLayers([["lima"], ["cairo", "paris"]], ["mutation", "mutation"]), [["lima"]]);
  assert.deepEqual(getLayers([["cairo", "mutation"]], ["mutation"]), [["cairo", "mutation"]]);
});

test("findRepeatedCards reports only copies beyond the printed count", () => {
  const position = { ...piles, players: [], infection_deck: [["lima", "mutation"]], infection_discard: ["lima", "mutation"] };
  const paths = [["infection_deck", 0], ["infection_discard"]];
  assert.deepEqual(positions.findRepeatedCards(position, "infection", ["lima", "mutation", "mutation"]), [["lima", paths]]);
});

test("withoutLastSeat removes every reference to the seat", () => {
  const position = { players: [{}, {}, {}], travel_ban: 2, turn: { player: 0, forecast: 2, special_orders: [1, 2] } };
  assert.deepEqual(positions.withoutLastSeat(position), { players: [{}, {}], turn: { player: 0, special_orders: [1] } });
});
