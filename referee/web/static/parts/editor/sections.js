// The editor's controls, which load on demand so that a verdict does not wait for them.

import { createButton, h } from "../../core/dom.js";
import { t } from "../../core/i18n.js";
import { ruleFields } from "../rule-fields.js";
import { createBoardFields, editCity } from "./board.js";
import { createPileFields } from "./piles.js";
import { createSeatFields } from "./seats.js";
import { createStrainFields } from "./strain.js";
import { createTurnFields } from "./turn.js";
import { createViolationList } from "./violations.js";

export { createViolationList, editCity };

/**
 * @typedef {import("../editor.js").Form} Form
 * @typedef {{id: string, title: string, createFields: () => unknown}} Section
 */

/**
 * Return the sections of `form`. `includePlayerDeck` adds the player deck's piles.
 * @param {Form} form
 * @param {boolean} includePlayerDeck
 * @returns {Section[]}
 */
export function listSections(form, includePlayerDeck) {
  const createRuleFields = () => ruleFields(form.position.rules, form.ruleset, form.createSetter(["rules"]));
  return [
    { id: "players", title: t("players"), createFields: () => createSeatFields(form) },
    { id: "board", title: t("cubes_and_stations"), createFields: () => createBoardFields(form) },
    { id: "turn", title: t("turn_and_tracks"), createFields: () => createTurnFields(form) },
    { id: "strain", title: t("the_strain"), createFields: () => createStrainFields(form) },
    { id: "piles", title: t("piles"), createFields: () => createPileFields(form, includePlayerDeck) },
    { id: "rules", title: t("rules"), createFields: createRuleFields },
  ].filter(({ id }) => id !== "strain" || form.emptyState.strain);
}

/**
 * Create the section `currentId` of `sections`, with controls that pass another section's id to `onSelect`.
 * @param {Section[]} sections
 * @param {string} currentId
 * @param {(id: string) => void} onSelect
 */
export function createStep(sections, currentId, onSelect) {
  const currentIndex = Math.max(
    0,
    sections.findIndex(({ id }) => id === currentId),
  );
  const [previous, current, next] = [-1, 0, 1].map((offset) => sections[currentIndex + offset]);
  /** @type {(section: Section, index: number) => HTMLElement} */
  const createTab = ({ id, title }, index) =>
    createButton(`step-${id}`, index + 1, () => onSelect(id), "", {
      "aria-label": `${index + 1}. ${title}`,
      "aria-current": index === currentIndex && "step",
    });
  const progress = t("step_number", { number: currentIndex + 1, count: sections.length });
  return [
    h("div.segments", {}, sections.map(createTab)),
    h(
      "section.panel.step",
      { "data-section": current.id },
      h("h3", { tabindex: -1 }, h("small", {}, progress), current.title),
      h("p.hint", {}, t(`step_hint_${current.id}`)),
      current.createFields(),
    ),
    h(
      "div.row.even",
      {},
      previous && createButton("step-previous", t("previous_step"), () => onSelect(previous.id)),
      next && createButton("step-next", t("next_step"), () => onSelect(next.id), "primary"),
    ),
  ];
}
