// The dialog of a move that removes cubes, which are chosen one at a time from those that the server offers.

import { post } from "../core/api.js";
import { createButton, h } from "../core/dom.js";
import { compareNames, getName, t } from "../core/i18n.js";
import { runAction } from "../core/requests.js";
import { cubes } from "../parts/pieces.js";
import { sheet } from "../parts/sheet.js";
import { createDescription } from "./descriptions.js";

/** @typedef {{city: string, color: string}} Cube */

/**
 * Return `foldedMove` with the cubes that the user chooses, or undefined if the dialog is closed.
 * @param {import("./game.js").State} state
 * @param {import("./game.js").Move} foldedMove
 */
export async function chooseCubes(state, foldedMove) {
  /** @type {Cube[]} */
  let chosen = [];
  for (;;) {
    const move = { ...foldedMove, cubes: chosen };
    const offers = await runAction(() => post("offers", { state, move: chosen.length ? move : foldedMove }));
    if (!offers) return undefined;
    if (offers.complete && !offers.cubes.length) return move;
    const answer = await chooseNextCube(state, move, offers);
    if (!Array.isArray(answer)) return answer && move;
    chosen = answer;
  }
}

/**
 * @param {import("./game.js").State} state
 * @param {{type: string, cubes: Cube[]}} move
 * @param {{cubes: Cube[], complete: boolean}} offers
 * @returns {Promise<Cube[] | true | undefined>} The new selection, or true if the current one is final.
 */
function chooseNextCube(state, { type, cubes: chosen }, offers) {
  return sheet([getName(type), createDescription(type)], (/** @type {(answer: Cube[] | true) => void} */ answer) => {
    /** @type {(cube: Cube, index: number) => Element} */
    const createChosenButton = ({ city, color }, index) => {
      // A later cube may depend on this one, so it is deselected too.
      const deselect = () => answer(chosen.slice(0, index));
      const label = [cubes(color, 1), h("span", {}, getName(city)), "×"];
      return createButton(`chosen-${index}`, label, deselect, `chip.${color}`, {
        "aria-label": t("put_back", { card: getName(city) }),
      });
    };
    /** @type {(cube: Cube, index: number) => Element} */
    const createOfferButton = ({ city, color }, index) => {
      const chosenCount = chosen.filter((cube) => cube.city === city && cube.color === color).length;
      const label = [h("span", {}, getName(city)), cubes(color, state.cubes[city][color] - chosenCount)];
      const select = () => answer([...chosen, { city, color }]);
      return createButton(`cube-${city}-${color}`, label, select, `choice.${color}`, { "data-start": !index });
    };
    const sorted = offers.cubes.toSorted(
      (left, right) => left.color.localeCompare(right.color) || compareNames(left.city, right.city),
    );
    return [
      h(
        "div.tray",
        {},
        h("div.taken", {}, chosen.length ? chosen.map(createChosenButton) : h("p.hint", {}, t("which_cube"))),
        createButton("done", t("done"), () => answer(true), "primary", { disabled: !offers.complete }),
      ),
      h("div.choices", {}, sorted.map(createOfferButton)),
    ];
  });
}
