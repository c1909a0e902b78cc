// The log, newest first. In a table game, a tap on a line corrects its entry.

import { createButton, h } from "../core/dom.js";
import { getCityColor, getName, t } from "../core/i18n.js";
import { buildFragment } from "../core/route.js";
import { createLazyFold } from "./descriptions.js";
import { isFromSetup } from "./history.js";

/**
 * @typedef {import("./game.js").Game} Game
 * @typedef {import("./history.js").LogLine} LogLine
 */

const RECENT_LINE_COUNT = 8;

/**
 * Create the log of `game`, whose lines call `onEdit` in a table game and open their ruling in a dealt one.
 * @param {Game} game
 * @param {(line: LogLine) => unknown} onEdit
 */
export function createLogPanel(game, onEdit) {
  const isEditable = game.state.seed === null;
  const lines = [...(isEditable && isFromSetup(game) ? listSetupLines(game.record.state) : []), ...game.log];
  if (!lines.length) return null;
  /** @type {(line: LogLine, index: number) => HTMLElement} */
  const createItem = (line, index) =>
    h(
      `li.is-${line.type}`,
      {},
      isEditable
        ? createButton(`log-${index}`, line.text, () => onEdit(line))
        : h("a", { href: buildFragment("ask", { rule: line.rule }) }, line.text),
    );
  const items = lines.map(createItem).reverse();
  return h(
    "section.panel",
    {},
    h("h2", {}, t("log"), h("small", {}, isEditable ? t("log_edit_hint") : t("log_hint"))),
    h("ul.events.log", {}, items.slice(0, RECENT_LINE_COUNT)),
    items.length > RECENT_LINE_COUNT &&
      createLazyFold("whole-log", t("earlier"), () => h("ul.events.log", {}, items.slice(RECENT_LINE_COUNT))),
  );
}

/**
 * Return a line for the infected cities of the initial `state`, and one for each starting hand.
 * @param {import("./game.js").State} state
 * @returns {LogLine[]}
 */
function listSetupLines({ infection_discard: discards, players }) {
  /** @type {(title: string, deck: string, cards: string[]) => LogLine} */
  const buildLine = (title, deck, cards) => {
    const text = `${title} · ${cards.map(getName).join(", ")}`;
    return { type: "setup", rule: "setup", moveIndex: -1, text, deck, cards };
  };
  return [
    buildLine(t("infected_cities"), "infection", discards.filter(getCityColor)),
    ...players.map((/** @type {{role: string, hand: string[]}} */ { role, hand }) =>
      buildLine(t("hand_of", { role: getName(role) }), "player", hand),
    ),
  ];
}
