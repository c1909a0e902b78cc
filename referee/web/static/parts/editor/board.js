// The editor's fields for cubes, stations and cures.

import { createButton, h } from "../../core/dom.js";
import { getCityColor, getName, t } from "../../core/i18n.js";
import { field, toggled } from "../controls.js";
import { cardLabel, colorLabel, cubesIn, roleLabel, sortCards } from "../pieces.js";
import { filterByRules } from "../position.js";
import { chooseCard, sheet } from "../sheet.js";
import { createCubeCountRow, createMenuField } from "./fields.js";

/** @typedef {import("../editor.js").Form} Form */
/** @typedef {(action: () => void) => void} CloseWith  Closes the dialog and then calls `action`. */

const STATUSES = ["active", "cured", "eradicated"];

/**
 * Create the fields of `form` for cubes, stations and cures.
 * @param {Form} form
 */
export function createBoardFields(form) {
  const { position, ruleset, emptyState, createSetter } = form;
  const { cubes } = filterByRules(position, emptyState);
  /** @param {string} city */
  const createCityButton = (city) => {
    const pieces = h("small", {}, cubesIn({ cubes }, city), position.stations.includes(city) && t("station"));
    return createButton(`edit-${city}`, [cardLabel(city), pieces], () => editCity(form, city), "choice");
  };
  const editAnotherCity = async () => {
    const city = await chooseCard(t("city"), ruleset.cities, (/** @type {string} */ candidate) => cubesIn({ cubes }, candidate));
    if (city) editCity(form, city);
  };
  /** @param {string} color */
  const createDiseaseField = (color) => {
    const total = Object.values(cubes).reduce((sum, counts) => sum + (counts[color] ?? 0), 0);
    const title = h("span.row", {}, colorLabel(color), `${total} / ${ruleset.cubes[color]}`);
    return createMenuField(
      `disease-${color}`,
      title,
      STATUSES,
      position.diseases[color],
      createSetter(["diseases", color]),
      getName,
    );
  };
  return [
    h("div.choices", {}, sortCards(new Set([...Object.keys(cubes), ...position.stations])).map(createCityButton)),
    createButton("another-city", t("another_city"), editAnotherCity),
    h("div.field-row", {}, ruleset.colors.map(createDiseaseField)),
  ];
}

/**
 * Open a dialog that edits the cubes, the station and the pawns of `city`.
 * @param {Form} form
 * @param {string} city
 * @param {(closeWith: CloseWith) => unknown} [createExtraControls]
 */
export async function editCity({ position, ruleset, createSetter }, city, createExtraControls) {
  const { cubes, stations, players } = position;
  /** @param {CloseWith} closeWith */
  const createContent = (closeWith) => {
    /** @type {(path: import("../position.js").Path, value: unknown) => void} */
    const setAndClose = (path, value) => closeWith(() => createSetter(path, city)(value));
    /** @param {string} color */
    const createCubeRow = (color) =>
      createCubeCountRow(`cubes-${color}`, color, ruleset.limits.cubes_per_city, cubes[city]?.[color], (count) =>
        setAndClose(["cubes", city, color], count || undefined),
      );
    /** @type {(player: {role: string, city: string}, seat: number) => HTMLElement} */
    const createPawnButton = ({ role, city: pawnCity }, seat) =>
      createButton(`bring-${seat}`, roleLabel(role), () => setAndClose(["players", seat, "city"], city), "", {
        disabled: pawnCity === city,
      });
    const stationLabel = stations.includes(city) ? t("remove_station") : t("add_station");
    return [
      createExtraControls?.(closeWith),
      [...new Set([getCityColor(city), ...ruleset.colors])].map(createCubeRow),
      createButton("station", stationLabel, () => setAndClose(["stations"], toggled(stations, city))),
      field(t("bring_pawn"), h("div.row", {}, players.map(createPawnButton))),
    ];
  };
  (await sheet(getName(city), createContent))?.();
}
