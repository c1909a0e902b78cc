// The list of a position's violations, each with the name of the control that it concerns.

import { createButton, h } from "../../core/dom.js";
import { findMessage, getName, t } from "../../core/i18n.js";
import { findRepeatedCards, withoutCard } from "../position.js";
import { createSeatFormatter } from "./fields.js";
import { formatLayerName } from "./piles.js";

/** @typedef {import("../editor.js").Form} Form */

/**
 * Create the list of the violations in `completion`, or return null if there are none.
 * @param {import("./completion.js").Completion} completion
 * @param {Form} form
 */
export function createViolationList({ state, faults }, form) {
  if (!faults.length) return null;
  if (state) return h("p.violations.warning", { role: "status" }, t("uneven_piles"));
  const repeatedCardItems = [...listRepeatedCardItems(form, "player"), ...listRepeatedCardItems(form, "infection")];
  const otherViolations = faults.filter(
    ({ reason }) => !(repeatedCardItems.length && /^((player|infection)_card_repeated|too_many_copies)$/.test(reason ?? "")),
  );
  const sentences = new Set(otherViolations.map((violation) => formatViolation(violation, form)));
  return h(
    "div.violations",
    { role: "alert" },
    h("h3", {}, t("does_not_fit")),
    h(
      "ul",
      {},
      repeatedCardItems,
      [...sentences].map((text) => h("li", {}, text)),
    ),
  );
}

/**
 * @param {import("./completion.js").Violation} violation
 * @param {Form} form
 */
function formatViolation({ pointer, detail }, form) {
  const location = formatPath(pointer.split("/").slice(2), form);
  return location ? t("violation_at", { location, detail }) : detail;
}

/**
 * Return the name of the control at `path`, or undefined for cubes and diseases, which the server's detail names.
 * @param {import("../position.js").Path} path
 * @param {Form} form
 */
function formatPath([field, key, part], { position }) {
  const joinNames = (/** @type {unknown[]} */ ...names) => names.filter(Boolean).join(" · ");
  if (key === undefined) return findMessage(`field_${field}`);
  if (field === "players") return joinNames(createSeatFormatter(position.players)(Number(key)), findMessage(`field_${part}`));
  if (field === "infection_deck") return formatLayerName(Number(key));
  return (field === "turn" ? findMessage(`turn_${key}`) : undefined) ?? findMessage(`field_${field}`);
}

/**
 * Create a list item for each repeated card of `deck`, with a button for each location to remove it from.
 * @param {Form} form
 * @param {"player" | "infection"} deck
 */
function listRepeatedCardItems(form, deck) {
  const { position, ruleset, setPosition } = form;
  return findRepeatedCards(position, deck, ruleset[`${deck}_cards`]).map(([card, paths]) => {
    /** @param {import("../position.js").Path} path */
    const createRemoveButton = (path) =>
      createButton(`take-${card}-${path.join("-")}`, formatPath(path, form), () =>
        setPosition(withoutCard(position, path, card)),
      );
    return h("li", {}, t("card_repeated", { card: getName(card) }), h("div.row", {}, paths.map(createRemoveButton)));
  });
}
