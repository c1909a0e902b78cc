// A ruling's example, played on the map one move at a time.

import { post } from "../core/api.js";
import { announce, createButton, h, replaceContent } from "../core/dom.js";
import { getName, t } from "../core/i18n.js";
import { runAction } from "../core/requests.js";
import { buildDisputeFragment } from "../core/route.js";
import { loadRuleset } from "../core/ruleset.js";
import { createMap } from "../parts/map.js";
import { moveLabel } from "../parts/moves.js";
import { eventList, rulingLink } from "../parts/pieces.js";
import { toPosition } from "../parts/position.js";
import { drawRejectedMove, getOrigin, listFocusCities } from "./map-overlay.js";
import { createPlayerList } from "./players.js";

/**
 * @typedef {import("../core/ruleset.js").State} State
 * @typedef {{state: State, svg: string, events: {text: string}[], before?: State, violation?: {rule: string, detail: string}}} Step
 */

/**
 * Create a collapsed player for `example`. `onStep` is called whenever it shows a step or is closed.
 * @param {import("./catalog.js").Example} example
 * @param {string} key
 * @param {(progress: {example?: string, step?: number}) => void} onStep
 */
export function createExamplePlayer(example, key, onStep) {
  const { caption, position } = example;
  const moves = [...example.moves, ...(example.aftermath?.moves ?? [])];
  const [body, stepper, description] = [h("div.example-body"), h("div.stepper"), h("div.stack")];
  const toggleBody = () => (body.firstChild ? close() : runAction(() => open(0)));
  const toggleButton = createButton(`example-${key}`, [h("small", {}, t("example")), caption], toggleBody, "option", {
    "aria-expanded": "false",
  });
  /** @type {Step[]} Step 0 is the position. Each later step is the result of one move. */
  const steps = [];
  /** @type {ReturnType<typeof createMap>} */
  let map;

  /**
   * @param {number} index
   * @returns {Promise<Step>}
   */
  async function getStep(index) {
    steps[index] ??= await (index ? loadMoveStep((await getStep(index - 1)).state, moves[index - 1]) : loadFirstStep(position));
    return steps[index];
  }

  /**
   * Show the step `index`, and return the sentences that describe it.
   * @param {number} index
   */
  async function showStep(index) {
    const { before, violation, svg, state, events } = await getStep(index);
    // Step 0 is centered on what the first move concerns, which is the pawn if the move is a trip.
    const move = moves[Math.max(0, index - 1)] ?? {};
    const cities = listFocusCities(before ?? state, move, (await getStep(Math.min(index || 1, moves.length))).events);
    if (!before && move.to) cities.unshift(getOrigin(state, move));
    const createHandler = (/** @type {number} */ target) => () => runAction(async () => announce(await showStep(target)));
    const isLast = index === moves.length;
    replaceContent(
      stepper,
      moves.length > 0 && [
        createButton(`back-${key}`, t("back"), createHandler(index - 1), "", { disabled: index === 0, "data-start": isLast }),
        h("span", {}, `${index} / ${moves.length}`),
        createButton(`next-${key}`, t("next"), createHandler(index + 1), "primary", { disabled: isLast, "data-start": !isLast }),
      ],
    );
    const href = buildDisputeFragment({ position: toPosition(before ?? state), move });
    replaceContent(
      description,
      before ? h("p.move", {}, moveLabel(move, before)) : describePosition(state),
      violation
        ? h("div.verdict.illegal", {}, h("h3", {}, t("illegal")), h("p", {}, violation.detail), rulingLink(violation.rule))
        : before && h("div.verdict.legal", {}, h("h3", {}, t("legal")), eventList(events)),
      h("a.button", { href, key: `change-${key}` }, t("change_example")),
    );
    map.show(svg, cities);
    if (violation) drawRejectedMove(map.element, state, move);
    onStep({ example: key, step: index });
    return violation ? [t("illegal"), violation.detail] : events.map((event) => event.text);
  }

  /** @param {number} index */
  async function open(index) {
    map ??= createMap();
    await showStep(moves[index - 1] ? index : 0);
    replaceContent(body, stepper, map.element, description);
    toggleButton.setAttribute("aria-expanded", "true");
  }

  function close() {
    replaceContent(body);
    toggleButton.setAttribute("aria-expanded", "false");
    onStep({});
  }

  return { element: h("div.example", {}, toggleButton, body), key, open };
}

/** @param {import("../parts/position.js").Position} position */
async function loadFirstStep(position) {
  const requests = [post("positions", { position }), post("diagram", { position }), loadRuleset(position.rules)];
  const [{ state }, svg] = await Promise.all(requests);
  return { state, svg, events: [] };
}

/**
 * @param {State} before
 * @param {import("../core/ruleset.js").Move} move
 */
async function loadMoveStep(before, move) {
  const { outcome, violation } = await post("check", { state: before, move });
  const svg = await post("diagram", outcome ? { state: before, move } : { state: before });
  return { before, violation, svg, state: outcome?.state ?? before, events: outcome?.events ?? [] };
}

/** @param {State} state */
function describePosition(state) {
  const turn = `${t("on_turn_of", { role: getName(state.players[state.turn.player].role) })} · ${getName(state.turn.phase)}`;
  return [h("p.move", {}, h("span", {}, t("starting_position")), h("small", {}, turn)), createPlayerList(state)];
}
