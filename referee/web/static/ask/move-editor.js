// The controls that edit a disputed move. Unlike those of the Table, they also offer illegal moves.

import { createButton, h, range } from "../core/dom.js";
import { getName, t } from "../core/i18n.js";
import { listRolesByName } from "../core/ruleset.js";
import { checkbox, field, menu } from "../parts/controls.js";
import {
  createCardField,
  createCardsButton,
  createMenuField,
  createSeatFormatter,
  getCapitalizedName,
} from "../parts/editor/fields.js";
import { colorLabel, cubes, cubesIn } from "../parts/pieces.js";
import { withValue } from "../parts/position.js";
import { choose, chooseCard } from "../parts/sheet.js";

/** @typedef {import("../core/ruleset.js").Move} Move */
/** @typedef {import("../parts/editor.js").Form} Form */

/**
 * Create the controls for `move` in the position of `form`. A new type goes to `onTypeChange`, any other edit to `onChange`.
 * @param {Form} form
 * @param {Partial<Move>} move
 * @param {(move: Partial<Move>) => void} onChange
 * @param {(type: string) => void} onTypeChange
 */
export function createMoveEditor(form, move, onChange, onTypeChange) {
  const { position, ruleset } = form;
  const { fields = [], required = [], names = null } = ruleset.moves[move.type ?? ""] ?? {};
  const seats = [...position.players.keys()];
  const formatSeat = createSeatFormatter(position.players);
  /** @type {(key: string) => (value: unknown) => void} */
  const createSetter = (key) => (value) => onChange(withValue(move, [key], value ?? undefined));
  /** @type {(key: string, title: string, values: unknown[], label?: (value: any) => string) => HTMLElement} */
  const createMenu = (key, title, values, label) =>
    createMenuField(
      `move-${key}`,
      title,
      required.includes(key) ? values : [null, ...values],
      move[key],
      createSetter(key),
      label,
    );
  /** @type {(key: string, title: string, cards: string[]) => HTMLElement} */
  const createCardSelector = (key, title, cards) =>
    createCardField(`move-${key}`, title, move[key], cards, createSetter(key), !required.includes(key));
  /** @type {(key: string, cards: string[]) => HTMLElement} */
  const createCardListField = (key, cards) => {
    const onChoose = (/** @type {string[]} */ chosen) =>
      createSetter(key)(chosen.length || required.includes(key) ? chosen : undefined);
    const options = { cards, most: ruleset.limits.largest_hand, ordered: true };
    return h("div.whole.stack", {}, createCardsButton(`move-${key}`, t("cards"), move[key] ?? [], options, onChoose));
  };
  const epidemics = ruleset.epidemic_cards;
  const drawableCards = [
    ...(epidemics.length > 1 ? epidemics : Array(ruleset.limits.cards_per_draw).fill(epidemics[0])),
    ...ruleset.player_cards,
  ];
  /** @type {Record<string, () => unknown>} */
  const controls = {
    pawn: () =>
      createMenuField(
        "move-pawn",
        t("pawn"),
        seats,
        move.pawn ?? move.player ?? position.turn.player,
        createSetter("pawn"),
        formatSeat,
      ),
    giver: () => createMenu("giver", t("giver"), seats, formatSeat),
    receiver: () => createMenu("receiver", t("receiver"), seats, formatSeat),
    to: () => createCardSelector("to", t("destination"), ruleset.cities),
    city: () => createCardSelector("city", t("city"), names ? ruleset.infection_cards : ruleset.cities),
    relocate: () => createMenu("relocate", t("which_station"), position.stations, getName),
    card: () => createCardSelector("card", t("card"), ruleset.player_cards),
    cards: () =>
      createCardListField("cards", move.type === "draw" ? drawableCards : names ? ruleset.infection_cards : ruleset.player_cards),
    order: () => createCardListField("order", ruleset.infection_cards),
    color: () => createMenu("color", t("disease"), ruleset.colors, getCapitalizedName),
    role: () => createMenu("role", t("role"), listRolesByName(ruleset), getName),
    count: () => createMenu("count", t("how_many"), range(1, ruleset.cubes[move.color] ?? 1)),
    samples: () =>
      checkbox("move-samples", t("with_samples"), move.samples, (/** @type {boolean} */ isChecked) =>
        createSetter("samples")(isChecked || null),
      ),
    cubes: () => createCubeFields(form, move.cubes ?? [], createSetter("cubes")),
  };
  const playableTypes = Object.keys(ruleset.moves).filter((type) => ruleset.moves[type].kind !== "correction");
  const types = playableTypes.includes(move.type ?? "") ? playableTypes : [move.type ?? null, ...playableTypes];
  /** @param {string | null} type */
  const formatType = (type) => (type === null ? t("choose_move") : getName(type));
  const movers = [...new Set([null, ...seats, move.player ?? null])];
  /** @param {number | null} seat */
  const formatMover = (seat) => (seat === null ? t("any_mover") : formatSeat(seat));
  return h(
    "div.field-row",
    {},
    h("div.whole", {}, menu("move-type", t("the_move"), types, move.type ?? null, onTypeChange, formatType)),
    fields.map((key) => controls[key]?.()),
    move.type && menu("move-player", t("mover"), movers, move.player ?? null, createSetter("player"), formatMover),
  );
}

/**
 * Create the field that lists the cubes `chosen` and adds one at a time.
 * @param {Form} form
 * @param {{city: string, color: string}[]} chosen
 * @param {(cubes: {city: string, color: string}[]) => void} onChange
 */
function createCubeFields({ state, ruleset }, chosen, onChange) {
  const addCube = async () => {
    const city = await chooseCard(t("city"), ruleset.cities, (/** @type {string} */ candidate) => cubesIn(state, candidate));
    if (!city) return;
    const presentColors = Object.keys(state.cubes[city] ?? {});
    const color = presentColors.length === 1 ? presentColors[0] : await choose(getName(city), ruleset.colors, colorLabel);
    if (color) onChange([...chosen, { city, color }]);
  };
  /** @type {(cube: (typeof chosen)[0], index: number) => HTMLElement} */
  const createChip = ({ city, color }, index) =>
    createButton(
      `move-cube-${index}`,
      [cubes(color, 1), getName(city), "×"],
      () => onChange(chosen.filter((_, otherIndex) => otherIndex !== index)),
      "chip",
    );
  return h(
    "div.whole",
    {},
    field(t("cubes_taken"), h("div.row", {}, chosen.map(createChip), createButton("move-cubes", t("add_cube"), addCube))),
  );
}
