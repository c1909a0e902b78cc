// The Table's layout during a game.

import { announce, createButton, focusInitialControl, h, replaceContent } from "../core/dom.js";
import { t } from "../core/i18n.js";
import { loadModule } from "../core/loader.js";
import { runAction } from "../core/requests.js";
import { buildDisputeFragment } from "../core/route.js";
import { createMap, placesOfInterest } from "../parts/map.js";
import { diseases, tracks } from "../parts/tracks.js";
import { exportRecord } from "./file.js";
import { createLogPanel } from "./log.js";
import { oddsPanel, pilesPanel, playersPanel } from "./panels.js";
import { createEnding, createPrompt, getPromptTitle } from "./prompt.js";
import { createConflict, createRejection } from "./rejection.js";
import { createSummary, listSummarySentences } from "./summary.js";
import { createWarnings } from "./warnings.js";

/** @typedef {import("./game.js").Game} Game */

const SLOT_NAMES = "ending tracks warnings tools summary prompt corrections odds players piles log files".split(" ");

export class GameView {
  #slots = Object.fromEntries(SLOT_NAMES.map((name) => [name, h(`div.slot-${name}`)]));
  #map = createMap((/** @type {string} */ city) => this.#onCityTap(city), this.#slots.tools);
  #controller;
  /** @type {Game} Set by `render`. */
  #game = /** @type {any} */ (null);

  /**
   * Replace the content of `root` with an empty layout, whose controls call `controller`.
   * @param {HTMLElement} root
   * @param {import("./screen.js").Controller} controller
   */
  constructor(root, controller) {
    this.#controller = controller;
    const slots = this.#slots;
    const promptColumn = [
      slots.ending,
      slots.tracks,
      slots.warnings,
      controller.pendingSlot,
      slots.summary,
      slots.prompt,
      slots.corrections,
      slots.odds,
    ];
    const boardColumn = [this.#map.element, slots.players, h("div.pair", {}, slots.piles, slots.log), slots.files];
    replaceContent(root, h("div.columns.table", {}, h("div.stack", {}, promptColumn), h("div.stack", {}, boardColumn)));
  }

  /**
   * Display `game`.
   * @param {Game} game
   */
  render(game) {
    const { state, status, violation } = game;
    const [slots, controller] = [this.#slots, this.#controller];
    const conflict = createConflict(game, controller);
    const supply = h("div.supply", {}, h("span", { "aria-hidden": "true" }, t("supply")), diseases(state, status));
    this.renderTools(game);
    replaceContent(slots.ending, state.result && createEnding(game, controller));
    replaceContent(slots.tracks, tracks(state, status), supply);
    replaceContent(slots.warnings, createWarnings(game));
    replaceContent(
      slots.summary,
      violation ? createRejection(game, violation, controller) : !conflict && createSummary(game),
      conflict,
    );
    replaceContent(slots.prompt, !state.result && createPrompt(game, controller));
    replaceContent(
      slots.corrections,
      state.seed === null && createButton("correct", t("correct"), controller.openCorrections),
      createButton("dispute", t("what_if"), () => runAction(() => openDispute(game))),
    );
    replaceContent(slots.odds, oddsPanel(game));
    replaceContent(slots.piles, pilesPanel(game));
    replaceContent(slots.players, playersPanel(game));
    replaceContent(slots.log, createLogPanel(game, controller.editLogLine));
    replaceContent(
      slots.files,
      createButton("export", t("export"), () => exportRecord(game.record)),
      createButton("import", t("import"), controller.importGame),
      createButton("new-game", t("new_game"), controller.startNewGame),
    );
    this.#map.show(game.map, placesOfInterest(state, listNotableEvents(game)));
  }

  /**
   * Display the Undo and Hint buttons of `game`.
   * @param {Game} game
   */
  renderTools(game) {
    this.#game = game;
    const { stops, picked, hasForm, revision } = game.record;
    const undo = () => this.#findPicker()?.unpick() || this.#controller.undo();
    replaceContent(
      this.#slots.tools,
      createButton("undo", ["↶ ", t("undo")], undo, "", { disabled: !stops.length && !picked?.length && !hasForm && !revision }),
      createButton("hint", t("hint"), this.#controller.showHint, "", { disabled: !hasDecision(game) }),
    );
  }

  /**
   * Mark the figures as out of date, or as current.
   * @param {boolean} isStale
   */
  markStale(isStale) {
    for (const name of ["tracks", "odds"]) this.#slots[name].classList.toggle("stale", isStale);
  }

  /**
   * Move the focus to the next control, and announce the last entry's result after `announcement`.
   * @param {string} [announcement]
   */
  present(announcement) {
    const [slots, game] = [this.#slots, this.#game];
    const rejection = slots.summary.querySelector(".rejection");
    const hasFocus = [slots.prompt, slots.tools].some((slot) => slot.contains(document.activeElement));
    if (game.violation) rejection.querySelector("button, a").focus({ preventScroll: true });
    else if (game.state.result) focusInitialControl(slots.ending);
    else if (!hasFocus) focusInitialControl(slots.prompt);
    scrollTo(0, 0);
    /** @type {(container: Element, selector: string) => string[]} */
    const listTexts = (container, selector) => [...container.querySelectorAll(selector)].map((element) => element.textContent);
    const result = rejection ? listTexts(rejection, "h3, p") : listSummarySentences(game);
    announce(announcement, result, listTexts(slots.warnings, "li"), getPromptTitle(game));
  }

  #findPicker() {
    return this.#slots.prompt.querySelector(".picker");
  }

  /** @param {string} city */
  #onCityTap(city) {
    const { awaiting } = this.#game.status;
    if (awaiting === "action") this.#controller.travelTo(city);
    // An accidental tap on the map must not discard a card.
    else if (awaiting !== "discard") this.#findPicker()?.pick(city);
  }
}

/**
 * Return whether `game` offers a choice that the advisor weighs: an action, a discard, a Forecast's order or an event card.
 * @param {Game} game
 */
function hasDecision({ legal, ruleset }) {
  return legal.some(({ type }) => !["step", "free"].includes(ruleset.moves[type].kind));
}

/** @param {Game} game */
async function openDispute(game) {
  /** @type {typeof import("../parts/position.js")} */
  const { toPosition } = await loadModule("parts/position.js");
  // Without the seed, neither the verdict nor a shared link reveals future cards.
  const state = { ...game.state, seed: null };
  const move = game.violation?.move ?? {};
  location.hash = buildDisputeFragment({ position: toPosition(state), move });
}

/**
 * Return the events that the map should show, most important first. At the start of an uneventful turn it shows the pawn.
 * @param {Game} game
 */
function listNotableEvents({ status, events, changes }) {
  if (changes) return changes.flatMap(({ city }) => (city ? [{ city }] : []));
  const outbreaks = events.filter((event) => event.type === "outbreak");
  const isUneventful = status.awaiting === "action" && !outbreaks.length && !events.some((event) => event.to);
  return isUneventful ? [] : [...outbreaks, ...events.toReversed()];
}
