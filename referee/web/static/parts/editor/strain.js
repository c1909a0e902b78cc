// The editor's fields for the Virulent Strain challenge.

import { h, range } from "../../core/dom.js";
import { t } from "../../core/i18n.js";
import { createCardsButton, createMenuField, getCapitalizedName } from "./fields.js";

/**
 * Create the fields of `form` for the strain's color, cards and lost cubes.
 * @param {import("../editor.js").Form} form
 */
export function createStrainFields({ position: { strain }, ruleset, createSetter }) {
  const colors = [...new Set(Object.values(ruleset.board.cities).map(({ color }) => color))];
  const lostCubeCounts = range(0, ruleset.limits.cubes_lost);
  const cards = ruleset.epidemic_cards;
  return [
    h(
      "div.field-row",
      {},
      createMenuField(
        "strain-color",
        t("disease"),
        [null, ...colors],
        strain.color,
        createSetter(["strain", "color"]),
        getCapitalizedName,
      ),
      createMenuField(
        "strain-cubes_lost",
        t("strain_cubes_lost"),
        lostCubeCounts,
        strain.cubes_lost ?? 0,
        createSetter(["strain", "cubes_lost"]),
      ),
    ),
    createCardsButton("strain-cards", t("strain_cards"), strain.cards ?? [], { cards }, createSetter(["strain", "cards"])),
    createCardsButton(
      "strain-pending",
      t("strain_pending"),
      strain.pending ?? [],
      { cards, ordered: true },
      createSetter(["strain", "pending"]),
    ),
  ];
}
