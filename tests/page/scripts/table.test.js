import assert from "node:assert/strict";
import { test } from "node:test";
import { restoreDraft, restrictDraft } from "../../../referee/web/static/table/draft.js";
import { restoreMerges } from "../../../referee/web/static/table/piles.js";

const RULESET = {
  limits: { seats: { least: 2, most: 2 }, epidemics: { least: 4, most: 6 } },
  roles: { medic: {}, scientist: {}, researcher: {} },
  cities: ["lima", "paris", "toronto"],
  event_cards: ["airlift"],
};

/** Return piles of `sizes`, each with one epidemic for every ten cards or part of ten. */
function buildPiles(...sizes) {
  return sizes.map((size) => ({ size, epidemics: Math.ceil(size / 10) }));
}

test("a merge is restored after the deck shrinks or grows", () => {
  assert.deepEqual(restoreMerges(buildPiles(7, 10, 10), buildPiles(18, 10)), buildPiles(17, 10));
  assert.deepEqual(restoreMerges(buildPiles(1, 10, 10, 10), buildPiles(20, 10)), buildPiles(1, 20, 10));
});

test("piles that were not merged, or that come from another split, stay even", () => {
  assert.deepEqual(restoreMerges(buildPiles(7, 10, 10), buildPiles(8, 10, 10)), buildPiles(7, 10, 10));
  assert.deepEqual(restoreMerges(buildPiles(7, 10, 10), buildPiles(15, 12)), buildPiles(7, 10, 10));
});

test("a draft of release 1.0 keeps its rules, and its first seat becomes that role", () => {
  const draft = restoreDraft({ edition: 2008, epidemics: 4, houseRules: ["a"], roles: ["medic", "scientist"], first: 1 });
  assert.deepEqual(draft.rules, { edition: 2008, epidemics: 4, house_rules: ["a"] });
  assert.equal(draft.first, "scientist");
});

test("values that the rules do not allow are omitted, and the other cities keep their indexes", () => {
  const draft = restoreDraft({
    rules: { epidemics: 7 },
    roles: ["archivist", "medic", "scientist", "researcher"],
    infected: ["lima", "montreal", "paris"],
    hands: { medic: ["lima", "borrowed_time"], scientist: ["lima", "airlift"] },
    first: "archivist",
  });
  const { rules, roles, infected, hands, first } = restrictDraft(draft, RULESET);
  assert.deepEqual([rules.epidemics, roles, first], [6, ["medic", "scientist"], null]);
  assert.deepEqual(infected, ["lima", null, "paris"]);
  assert.deepEqual(hands, { medic: ["lima"], scientist: ["airlift"] });
  assert.equal(draft.infected[1], "montreal");
});
