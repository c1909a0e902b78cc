// The position editor of Join, Corrections and Try a move. An edit is applied at once and is never rewritten;
// the server then completes the position or reports its violations.

import { h, replaceContent } from "../core/dom.js";
import { loadModule } from "../core/loader.js";
import { Refresher } from "../core/requests.js";
import { markScreenChanged } from "../core/taps.js";
import { fold } from "./controls.js";
import { completePosition, loadRulesContext } from "./editor/completion.js";
import { filterByRules, renameCities, withDefaults, withValue } from "./position.js";

/**
 * @typedef {import("./position.js").Position} Position
 * @typedef {import("./editor/completion.js").Completion} Completion
 * @typedef {typeof import("./editor/sections.js")} SectionsModule
 *
 * @typedef {object} Form  The data from which the controls are rendered.
 * @property {Position} position  The user's input, with defaults.
 * @property {import("../core/ruleset.js").Ruleset} ruleset
 * @property {import("../core/ruleset.js").State} emptyState  An empty board, which has every field that the rules allow.
 * @property {import("../core/ruleset.js").State} state  The last position that the server could complete.
 * @property {(position: Position, city?: string) => void} setPosition  `city` is the one that the edit concerns.
 * @property {(path: import("./position.js").Path, city?: string) => (value: unknown) => void} createSetter
 */

/**
 * Create an editor for the position `input`.
 * @param {Position} input
 * @param {object} options
 * @param {boolean} [options.evenPiles]  Whether the player deck comes from a real set-up.
 * @param {"panels" | "folded" | "steps"} [options.layout]  Whether the sections are all open, collapsed, or shown one at a time.
 * @param {Completion} [options.initialCompletion]  That of `input`, if the caller has it already.
 * @param {(position: Position, isUserEdit: boolean) => void} options.onEdit  Called synchronously for each edit.
 * @param {(completion: Completion, city?: string) => Promise<void>} options.onAnswer  Called with the server's response.
 */
export async function createEditor(input, { evenPiles = false, layout = "panels", initialCompletion, onEdit, onAnswer }) {
  const [fields, violationSlot] = [h("div.stack.editor"), h("div.faults")];
  let context = await loadRulesContext(input.rules);
  let state = context.emptyState;
  /** @type {{input: Position, completion: Completion} | undefined} */
  let lastResult;
  let renderKey = "";
  let currentSectionId = "players";
  /** @type {string | undefined} */
  let editedCity;
  /** @type {SectionsModule | undefined} */
  let sectionsModule;
  const initialInput = input;
  const refresher = new Refresher(() => validateInput(editedCity), { isActive: () => fields.isConnected });
  new Refresher(loadSections).refresh();

  async function loadSections() {
    sectionsModule = await loadModule("parts/editor/sections.js");
    render();
  }

  /** @returns {Form} */
  function getForm() {
    /** @type {Form["setPosition"]} */
    const setPosition = (position, city) => applyEdit(position, true, city);
    /** @type {Form["createSetter"]} */
    const createSetter = (path, city) => (value) =>
      setPosition(withValue(withDefaults(input, context.emptyState), path, value), city);
    return { ...context, position: withDefaults(input, context.emptyState), state, setPosition, createSetter };
  }

  /** @type {(position: Position, isUserEdit: boolean, city?: string) => void} */
  function applyEdit(position, isUserEdit, city) {
    input = { ...position };
    onEdit(input, isUserEdit);
    render();
    editedCity = city;
    refresher.refresh();
  }

  /**
   * Send the input to the server, and repeat that if it is edited meanwhile. `city` is passed to `onAnswer`.
   * @param {string} [city]
   * @returns {Promise<Completion>}
   */
  async function validateInput(city) {
    while (lastResult?.input !== input) {
      const sentInput = input;
      const nextContext = await loadRulesContext(sentInput.rules);
      if (sentInput !== input) continue;
      const renamed = renameCities(sentInput, context.ruleset.cities, nextContext.ruleset.cities);
      context = nextContext;
      if (renamed !== sentInput) {
        input = renamed;
        onEdit(input, false);
        continue;
      }
      const completion = (input === initialInput && initialCompletion) || (await completePosition(buildPosition(), evenPiles));
      if (sentInput !== input) continue;
      state = completion.state ?? state;
      await onAnswer(completion, city);
      if (sentInput !== input) continue;
      lastResult = { input: sentInput, completion };
      render();
    }
    return lastResult.completion;
  }

  /** Return the position to send to the server. */
  function buildPosition() {
    return filterByRules(withDefaults(input, context.emptyState), context.emptyState);
  }

  function render() {
    if (!sectionsModule) return;
    const { createStep, createViolationList, listSections } = sectionsModule;
    const form = getForm();
    const isCurrent = lastResult?.input === input;
    // Outdated violations stay visible to avoid a layout shift, but their buttons are inert.
    violationSlot.inert = !isCurrent;
    if (lastResult && isCurrent) replaceContent(violationSlot, createViolationList(lastResult.completion, form));
    // Rendering closes an open menu, so it is skipped unless the controls would change.
    const key = JSON.stringify([
      input,
      context.emptyState.rules,
      state.turn,
      evenPiles && state.player_deck.piles,
      currentSectionId,
    ]);
    if (key === renderKey) return;
    renderKey = key;
    const sections = listSections(form, evenPiles);
    replaceContent(fields, layout === "steps" ? createStep(sections, currentSectionId, showSection) : sections.map(createPanel));
  }

  /** @param {import("./editor/sections.js").Section} section */
  function createPanel({ id, title, createFields }) {
    const content = layout === "folded" ? fold(`edit-${id}`, title, createFields()) : [h("h3", {}, title), createFields()];
    return h("section.panel", { "data-section": id }, content);
  }

  /**
   * Open the section `id` and scroll to it.
   * @param {string} id
   */
  function showSection(id) {
    currentSectionId = id;
    render();
    markScreenChanged();
    const section = fields.querySelector(`[data-section="${id}"]`);
    if (!section) return;
    section.querySelector(":scope > details:has(> [data-key^=edit-])")?.setAttribute("open", "");
    section.querySelector("h3[tabindex], summary")?.focus({ preventScroll: true });
    (layout === "steps" ? fields : section).scrollIntoView();
  }

  return {
    fields,
    faults: violationSlot,
    getForm,
    ask: validateInput,
    buildPosition,
    showSection,
    /** Replace the input with `position`, and validate it even if it is equal. */
    replace: (/** @type {Position} */ position) => applyEdit(position, false),
    /** @type {(city: string, createExtraControls?: Parameters<SectionsModule["editCity"]>[2]) => unknown} */
    editCity: (city, createExtraControls) => sectionsModule?.editCity(getForm(), city, createExtraControls),
  };
}
