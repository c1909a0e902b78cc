import assert from "node:assert/strict";
import { test } from "node:test";
import { classifyTap } from "../../../referee/web/static/core/taps.js";

const FIRST_TAP = { time: 5000, x: 100, y: 100 };

test("the second half of a double tap is discarded", () => {
  for (const gap of [80, 300]) assert.equal(classifyTap({ time: 5000 + gap, x: 104, y: 97 }, FIRST_TAP, 0), "double");
});

test("a quick tap on another button and a later tap on the same button are accepted", () => {
  assert.equal(classifyTap({ time: 5150, x: 100, y: 150 }, FIRST_TAP, 0), null);
  assert.equal(classifyTap({ ...FIRST_TAP, time: 5500 }, FIRST_TAP, 0), null);
});

test("a tap within the reaction time of a screen change is early", () => {
  assert.equal(classifyTap({ time: 7100, x: 10, y: 10 }, FIRST_TAP, 7000), "early");
  assert.equal(classifyTap({ time: 7400, x: 10, y: 10 }, FIRST_TAP, 7000), null);
});
