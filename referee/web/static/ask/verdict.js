// The verdict on a disputed move, with the legal alternatives and the rulings that apply.

import { ApiError, post } from "../core/api.js";
import { createButton, h } from "../core/dom.js";
import { t } from "../core/i18n.js";
import { field } from "../parts/controls.js";
import { eventList, rulingLink } from "../parts/pieces.js";
import { createBadges, getRuling } from "./catalog.js";

/**
 * @typedef {import("../core/ruleset.js").Move} Move
 * @typedef {import("../core/ruleset.js").State} State
 *
 * @typedef {object} Verdict  The response of /v1/check.
 * @property {boolean} legal
 * @property {{events: {text: string}[]} | null} outcome
 * @property {{detail: string} | null} violation
 * @property {Move[]} alternatives
 * @property {string[]} alternative_labels
 * @property {Move[] | null} plan
 * @property {string[]} labels
 * @property {boolean} plan_is_complete
 * @property {string[]} rulings
 */

const MAX_ALTERNATIVES = 8;

/**
 * Return the verdict on `move` in `game`, or null if the move has no type or the wrong number of cards or cubes.
 * @param {{state: State} | {position: import("../parts/position.js").Position}} game
 * @param {Partial<Move>} move
 * @returns {Promise<Verdict | null>}
 */
export async function checkMove(game, move) {
  if (!Object.keys(move).length) return null;
  try {
    return await post("check", { ...game, move, include_labels: true });
  } catch (error) {
    /** @type {{pointer: string}[] | undefined} */
    const errors = error instanceof ApiError ? error.problem.errors : undefined;
    if (errors?.every(({ pointer }) => /^\/move\/(cards|order|cubes)$/.test(pointer))) return null;
    throw error;
  }
}

/**
 * Create the box that says whether the move is legal, with its effects or the reason why not.
 * @param {Verdict} verdict
 */
export function createVerdictBox({ legal, outcome, violation }) {
  if (legal) return h("div.verdict.legal", {}, h("h3", {}, t("legal")), eventList(outcome?.events));
  return h("div.verdict.illegal", {}, h("h3", {}, t("illegal")), h("p", {}, violation?.detail));
}

/**
 * Create the list of legal moves, or else the plan, with the rejected move's goal. A tap on a move calls `onSelect`.
 * @param {Verdict} verdict
 * @param {(move: Move) => void} onSelect
 */
export function createAlternatives(verdict, onSelect) {
  const { alternatives, alternative_labels: alternativeLabels, plan, labels: planLabels } = verdict;
  /** @type {(move: Move, index: number) => HTMLElement} */
  const createOption = (move, index) =>
    createButton(`alternative-${index}`, alternativeLabels[index], () => onSelect(move), "option");
  if (alternatives.length) {
    return field(t("alternatives"), h("div.options", {}, alternatives.slice(0, MAX_ALTERNATIVES).map(createOption)));
  }
  // A search that stopped at its work limit proves nothing.
  if (!plan) return h("p.hint.no-plan", {}, verdict.plan_is_complete ? t("no_plan") : t("plan_unknown"));
  const steps = planLabels.map((label) => h("li", {}, label));
  return field(t("plan"), h("ol.plan", {}, steps));
}

/**
 * Create the panel with the first of the rulings `ids` in `edition`, and links to the others.
 * @param {string[]} ids
 * @param {number} edition
 */
export async function createCitations(ids, edition) {
  const [first, ...others] = await Promise.all(ids.map((id) => getRuling(id, edition)));
  if (!first) return null;
  return h(
    "section.panel.citations",
    {},
    h("h3.label", {}, t("settled_by")),
    rulingLink(first.id, first.title),
    createBadges(first, edition),
    h("p", {}, first.text),
    others.map(({ id, title }) => rulingLink(id, title)),
  );
}
