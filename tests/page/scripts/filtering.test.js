import assert from "node:assert/strict";
import { test } from "node:test";
import { matching } from "../../../referee/web/static/parts/filtering.js";

const NAMES = { los_angeles: "Los Angeles", sao_paulo: "São Paulo", moscow: "Москва", lagos: "Lagos", osaka: "Ōsaka" };
const findCards = (text) => matching(Object.keys(NAMES), text, (card) => NAMES[card]);

test("a prefix match ranks above a substring match, and that above an id match", () => {
  assert.deepEqual(findCards("os"), ["osaka", "los_angeles", "lagos", "moscow"]);
});

test("case, accents, spaces and punctuation are ignored", () => {
  for (const text of ["SAO P", "são-paulo", "sao_paulo"]) assert.deepEqual(findCards(text), ["sao_paulo"]);
  assert.deepEqual(findCards("моск"), ["moscow"]);
});

test("a custom card is found by a symbol in its name", () => {
  assert.deepEqual(matching(["Lima", "☣ Hollow Men"], "☣", String), ["☣ Hollow Men"]);
});

test("a blank query keeps all cards in order", () => {
  assert.deepEqual(findCards(" "), Object.keys(NAMES));
});
