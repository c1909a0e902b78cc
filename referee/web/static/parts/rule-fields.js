// The fields for a game's rules: edition, expansions, challenges, epidemics, event cards and house rules.

import { h, range } from "../core/dom.js";
import { t } from "../core/i18n.js";
import { checkbox, field, fold, menu, segments, toggled } from "./controls.js";

/** @typedef {import("../core/ruleset.js").Rules} Rules */

/**
 * Create the fields that edit `rules` and pass the result to `onChange`.
 * @param {Rules} rules
 * @param {import("../core/ruleset.js").Ruleset} ruleset  The ruleset for `rules`.
 * @param {(rules: Rules) => void} onChange
 */
export function ruleFields(rules, ruleset, onChange) {
  const { choices, limits, board } = ruleset;
  const { edition = board.edition, expansions = [], challenges = [], house_rules: houseRules = [] } = rules;
  /** @param {Rules} changes */
  const updateRules = (changes) => {
    rules = { ...rules, ...changes };
    onChange(rules);
  };
  /** @type {(key: "expansions" | "challenges" | "house_rules", id: string) => string[]} */
  const getToggledList = (key, id) => toggled(rules[key] ?? [], id);
  /** @param {[string, import("../core/ruleset.js").Expansion]} entry */
  const createExpansionFields = ([id, definition]) => {
    const toggleExpansion = () => {
      const otherChallenges = rules.challenges?.filter((challenge) => !(challenge in definition.challenges));
      updateRules({ expansions: getToggledList("expansions", id), challenges: otherChallenges, events: undefined });
    };
    const challengeCheckboxes = Object.entries(definition.challenges).map(([challenge, { name }]) =>
      checkbox(challenge, name, challenges.includes(challenge), () =>
        updateRules({ challenges: getToggledList("challenges", challenge) }),
      ),
    );
    return (
      definition.editions.includes(edition) &&
      h(
        "div",
        {},
        checkbox(id, t("with_expansion", { name: definition.name }), expansions.includes(id), toggleExpansion),
        expansions.includes(id) && h("div.nested", {}, challengeCheckboxes),
      )
    );
  };
  const editions = choices.editions.filter((year) => expansions.every((id) => choices.expansions[id].editions.includes(year)));
  const epidemics = range(limits.epidemics.least, limits.epidemics.most);
  /** @param {number | null} count */
  const formatEventCount = (count) =>
    count === null ? t("events_per_player", { count: limits.events?.per_seat }) : String(count);
  /** @type {(key: keyof Rules) => (value: number | null) => void} */
  const createSetter = (key) => (value) => updateRules({ [key]: value ?? undefined });
  return [
    h(
      "div.pair.tight",
      {},
      field(t("edition"), segments("edition", editions, edition, createSetter("edition"))),
      field(t("epidemics"), segments("epidemics", epidemics, rules.epidemics, createSetter("epidemics"))),
    ),
    Object.entries(choices.expansions).map(createExpansionFields),
    limits.events &&
      menu(
        "events",
        t("event_cards"),
        [null, ...range(limits.events.least, limits.events.most)],
        rules.events ?? null,
        createSetter("events"),
        formatEventCount,
      ),
    fold(
      "house-rules",
      [t("house_rules"), houseRules.length > 0 && ` (${houseRules.length})`],
      choices.house_rules.map((rule) =>
        checkbox(rule, t(`house_${rule}`), houseRules.includes(rule), () =>
          updateRules({ house_rules: getToggledList("house_rules", rule) }),
        ),
      ),
    ),
  ];
}
