import assert from "node:assert/strict";
import { test } from "node:test";
import { orderCards } from "../../../referee/web/static/tracker/card-order.js";
import { computeCountdown } from "../../../referee/web/static/tracker/countdown.js";
import { adjustOptions, formatDeckList } from "../../../referee/web/static/tracker/deck-text.js";
import { applySplice, undoLastChange } from "../../../referee/web/static/tracker/record.js";

const [A, B, C, D] = ["a", "b", "c", "d"].map((card) => ({ type: "infect", card }));
const getCountdown = (probabilities, isMerged = false) =>
  computeCountdown({ epidemic_by_turn: probabilities, piles_merged: isMerged });
const getOrder = (...log) => orderCards([..."abcde"], log).join("");

test("the countdown ends at the last card of the epidemic's pile", () => {
  assert.deepEqual(getCountdown([0.2, 0.2, 0.2, 0.2, 0.2, 0.2]), { earliest: 1, latest: 5 });
  // Three safe cards, then two piles of five: the fourth draw takes the first pile's last two cards.
  assert.deepEqual(getCountdown([0, 0.2, 0.4, 0.4, 0.4, 0.4]), { earliest: 2, latest: 4 });
  // Two piles of three: the second draw takes a card of each.
  assert.deepEqual(getCountdown([2 / 3, 5 / 9, 2 / 3]), { earliest: 1, latest: 2 });
});

test("the countdown has no latest draw unless an epidemic is certain", () => {
  assert.equal(getCountdown([0, 0]), null);
  assert.deepEqual(getCountdown([0.4, 0.4]), { earliest: 1 });
  assert.deepEqual(getCountdown([0.6, 0.6, 0.6], true), { earliest: 1 });
});

test("undo reverts each kind of change, and then deletes an imported log's entries", () => {
  let game = { setUp: {}, log: [A, B], undoing: [] };
  game = applySplice(game, { index: 0, out: 1, entries: [C] });
  game = applySplice(game, { index: 1, out: 0, entries: [A] });
  game = applySplice(game, { index: 2, out: 1, entries: [] });
  for (const expectedLog of [[C, A], [C, A, B], [C, B], [A, B], [A], [], []]) {
    assert.deepEqual(game.log, expectedLog);
    game = undoLastChange(game);
  }
});

test("only an epidemic or a Forecast changes the card order", () => {
  const epidemic = { type: "epidemic", card: "e" };
  assert.equal(getOrder(D, B, { type: "remove", card: "d" }, { type: "end_turn" }), "abcde");
  assert.equal(getOrder(D, B, epidemic, D), "bdeac");
  assert.equal(getOrder(D, B, { type: "remove", card: "d" }, epidemic), "beacd");
  assert.equal(getOrder(D, B, epidemic, D, { type: "epidemic", card: "c" }), "cdbea");
  assert.equal(getOrder({ type: "forecast", order: ["d", "b", "unknown"] }), "dbace");
});

test("a skipped line stays skipped when it moves, but not when it is edited", () => {
  const adjustLines = (newText) => adjustOptions({ skip_lines: [0, 2] }, "Title\nLima\nNote", newText).skip_lines;
  assert.deepEqual(adjustLines("Cairo\nTitle\nLima\nNote"), [1, 3]);
  assert.deepEqual(adjustLines("Title\nNote"), [0, 1]);
  assert.deepEqual(adjustLines("Cairo\nLima\nNote"), [2]);
  assert.deepEqual(adjustLines("Cairo\nParis\nEssen"), []);
});

test("the selected columns survive an edit of one line, but not a new table", () => {
  const adjustColumn = (newText) => adjustOptions({ name_column: 1 }, "1,Lima\n2,Cairo", newText).name_column;
  assert.equal(adjustColumn("1,Lima\n2,Paris"), 1);
  assert.equal(adjustColumn("Lima,3\nCairo,2"), undefined);
});

test("a deck list quotes each name that could be misread", () => {
  assert.equal(formatDeckList({ Lima: 1, "Area 51": 2, 'a "b"': 3, "- c": 4 }), 'Lima, 1\n"Area 51", 2\n"a ""b""", 3\n"- c", 4');
});
