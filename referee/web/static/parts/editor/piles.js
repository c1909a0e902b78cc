// The editor's fields for the decks and discard piles.

import { createButton, h } from "../../core/dom.js";
import { t } from "../../core/i18n.js";
import { field } from "../controls.js";
import { mark } from "../pieces.js";
import { chooseCards } from "../sheet.js";
import { createCardsButton } from "./fields.js";

/** @typedef {import("../editor.js").Form} Form */

/**
 * Create the fields of `form` for the discard piles, the infection deck and, if `includePlayerDeck`, the player deck.
 * @param {Form} form
 * @param {boolean} includePlayerDeck
 */
export function createPileFields(form, includePlayerDeck) {
  const { position, ruleset, createSetter } = form;
  /** @type {(key: string, cards: string[]) => HTMLElement} */
  const createPileButton = (key, cards) =>
    createCardsButton(key, t(`field_${key}`), position[key], { cards }, createSetter([key]));
  // The server adds the epidemic cards that an edition discards, so the picker offers only those already in the pile.
  const epidemics = position.player_discard.filter((/** @type {string} */ card) => ruleset.epidemic_cards.includes(card));
  return [
    createPileButton("infection_discard", ruleset.infection_cards),
    createLayerFields(form),
    createPileButton("infection_removed", ruleset.cities),
    createPileButton("player_discard", [...ruleset.player_cards, ...epidemics]),
    createPileButton("player_removed", ruleset.event_cards),
    includePlayerDeck && createPlayerDeckField(form),
  ];
}

/**
 * Return the name of the infection deck's layer at `depth`, where 0 is the top.
 * @param {number} depth
 */
export function formatLayerName(depth) {
  return t("layer", { number: depth + 1 });
}

/** @param {Form} form */
function createLayerFields({ position, ruleset, createSetter }) {
  /** @type {string[][]} */
  const layers = position.infection_deck;
  const options = { cards: ruleset.infection_cards, most: ruleset.infection_cards.length };
  /** @param {string[][]} next */
  const setLayers = (next) => createSetter(["infection_deck"])(next.filter((layer) => layer.length));
  /** @param {number} depth */
  const insertLayer = async (depth) => {
    const cards = await chooseCards(formatLayerName(depth), options);
    if (cards) setLayers([...layers.slice(0, depth), cards, ...layers.slice(depth)]);
  };
  /** @type {(layer: string[], depth: number) => HTMLElement} */
  const createLayerButton = (layer, depth) =>
    createCardsButton(`layer-${depth}`, formatLayerName(depth), layer, options, (cards) =>
      setLayers(layers.map((other) => (other === layer ? cards : other))),
    );
  return field(
    t("known_layers"),
    createButton("add-layer", t("add_layer"), () => insertLayer(0)),
    layers.map(createLayerButton),
  );
}

/** @param {Form} form */
function createPlayerDeckField({ position, state, createSetter }) {
  /** @type {{size: number, epidemics: number}[]} */
  const piles = state.player_deck.piles;
  const [top, next, ...rest] = piles;
  const mergeTopPiles = () =>
    createSetter(["player_deck"])({
      piles: [{ size: top.size + next.size, epidemics: top.epidemics + next.epidemics }, ...rest],
    });
  /** @param {(typeof piles)[0]} pile */
  const createPileChip = ({ size, epidemics }) => {
    const marks = Array.from({ length: epidemics }, () => mark("epidemic"));
    return h("span.card.named", { role: "img", "aria-label": t("pile", { size, epidemics }) }, size, marks);
  };
  return field(
    t("player_piles"),
    h("span.cards.player-piles", {}, piles.map(createPileChip)),
    h(
      "div.row.even",
      {},
      next && createButton("merge-piles", t("merge_top_piles"), mergeTopPiles),
      position.player_deck && createButton("even-piles", t("split_evenly"), () => createSetter(["player_deck"])(undefined)),
    ),
  );
}
