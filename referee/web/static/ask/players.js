// The players of a position, with their cities and hands.

import { h } from "../core/dom.js";
import { getName, t } from "../core/i18n.js";
import { cardList, roleLabel, sortCards } from "../parts/pieces.js";

/**
 * Create the list of the players in `position`, with the one whose turn it is marked.
 * @param {import("../parts/position.js").Position} position
 */
export function createPlayerList({ players, turn }) {
  /** @type {(player: Record<string, any>, seat: number) => HTMLElement} */
  const createItem = ({ role, city, hand, stored }, seat) =>
    h(
      "li",
      { "aria-current": seat === turn.player && "true" },
      h("span.row", {}, h("b", {}, roleLabel(role)), h("span.hint", {}, getName(city))),
      hand.length ? cardList(sortCards(hand)) : h("span.hint", {}, t("no_cards")),
      stored && h("span.row", {}, h("span.hint", {}, t("stored")), cardList([stored])),
    );
  return h("ul.player-list", { "aria-label": t("players") }, players.map(createItem));
}
