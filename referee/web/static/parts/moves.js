// Moves in words.

import { h } from "../core/dom.js";
import { getName, t } from "../core/i18n.js";

/** What a move says besides its type, in names alone, so that it needs no grammar. */
export function moveDetails(move, state) {
  const role = (seat) => getName(state.players[seat]?.role ?? seat);
  return [
    move.player !== undefined && move.player !== state.turn.player && role(move.player),
    move.to && `${role(move.pawn ?? state.turn.player)} → ${getName(move.to)}`,
    !move.to && move.pawn !== undefined && [role(move.pawn), move.role && getName(move.role)].filter(Boolean).join(" → "),
    (move.giver ?? move.receiver) !== undefined && [move.giver, move.receiver].map((seat) => (seat === undefined ? "" : role(seat))).join(" → ").trim(),
    move.relocate && `${getName(move.relocate)} → ${getName(move.city ?? state.players[state.turn.player].city)}`,
    !move.relocate && move.city && getName(move.city),
    move.color && getName(move.color),
    move.card && getName(move.card),
    (move.cards ?? move.order)?.map(getName).join(", "),
    move.cubes?.map(({ city, color }) => `${getName(city)} (${getName(color)})`).join(", "),
    move.samples && t("samples"),
    move.count !== undefined && String(move.count),
  ].filter(Boolean).join(" · ");
}

export function moveLabel(move, state) {
  return [h("span", {}, getName(move.type)), h("small", {}, moveDetails(move, state))];
}
