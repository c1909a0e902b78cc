// The editor's players: each one's role, city and cards.

import { createButton, h, range } from "../../core/dom.js";
import { getName, t } from "../../core/i18n.js";
import { listRolesByName } from "../../core/ruleset.js";
import { field } from "../controls.js";
import { colorLabel, sortCards } from "../pieces.js";
import { withoutLastSeat } from "../position.js";
import { createCardField, createCardsButton, createMenuField } from "./fields.js";

/** @typedef {import("../editor.js").Form} Form */

/**
 * Create the fields of `form` for each player's role, city and cards.
 * @param {Form} form
 */
export function createSeatFields(form) {
  const { position, ruleset, createSetter, setPosition } = form;
  const { players } = position;
  const takenRoles = players.map((/** @type {{role: string}} */ { role }) => role);
  const addPlayer = () =>
    createSetter(["players", players.length])({ role: listRolesByName(ruleset).find((role) => !takenRoles.includes(role)) });
  const { least, most } = ruleset.limits.seats;
  return [
    [...players.keys()].map((seat) => createSeatGroup(form, seat)),
    h(
      "div.row.even",
      {},
      players.length < most && createButton("add-player", t("add_player"), addPlayer),
      players.length > least && createButton("remove-player", t("remove_player"), () => setPosition(withoutLastSeat(position))),
    ),
  ];
}

/**
 * @param {Form} form
 * @param {number} seat
 */
function createSeatGroup({ position, ruleset, emptyState, createSetter }, seat) {
  const { role, city, hand, stored, samples = {} } = position.players[seat];
  const keeps = ruleset.roles[role]?.keeps;
  /** @param {string[]} path */
  const createSeatSetter = (...path) => createSetter(["players", seat, ...path]);
  /** @param {string} color */
  const createSampleField = (color) =>
    createMenuField(`samples-${seat}-${color}`, colorLabel(color), range(0, ruleset.cubes[color]), samples[color] ?? 0, (count) =>
      createSeatSetter("samples", color)(count || undefined),
    );
  // Samples that the role cannot have stay visible, so that the user can remove them.
  const hasSamples = keeps === "samples" || (emptyState.players[0].samples && ruleset.colors.some((color) => samples[color]));
  return h(
    "div.stack.seat-fields",
    {},
    h(
      "div.field-row",
      {},
      createMenuField(`role-${seat}`, t("role"), listRolesByName(ruleset), role, createSeatSetter("role"), getName),
      createCardField(`city-${seat}`, t("city"), city, ruleset.cities, (to) => createSetter(["players", seat, "city"], to)(to)),
    ),
    createCardsButton(
      `hand-${seat}`,
      t("hand"),
      sortCards(hand),
      { cards: [...ruleset.cities, ...ruleset.event_cards] },
      createSeatSetter("hand"),
    ),
    (keeps === "stored" || stored) &&
      createCardField(`stored-${seat}`, t("stored"), stored, ruleset.event_cards, createSeatSetter("stored"), true),
    hasSamples && field(t("samples"), h("div.counts", {}, ruleset.colors.map(createSampleField))),
  );
}
