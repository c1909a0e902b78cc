// The Tracker's setup form. Its draft is saved after every change.

import { createButton, h, range, replaceContent } from "../core/dom.js";
import { t } from "../core/i18n.js";
import { loadItem, saveItem } from "../core/storage.js";
import { field, fold, menu, segments, toggled } from "../parts/controls.js";
import { createCardButton, createCardDisplay, sortDistinctCards } from "./cards.js";
import { DeckEditor } from "./deck-editor.js";
import { addDeck, findOrAddDeck, loadDecks } from "./decks.js";

/**
 * @typedef {import("../core/ruleset.js").Ruleset} Ruleset
 * @typedef {import("./record.js").Setup} Setup
 * @typedef {{deck: string, players: number, epidemics: string, playerCards: string, rates: string, setupCards: string,
 *   uncountedCards: string[]}} Draft  `deck` is an edition or a saved deck's id. An empty field has the server's default.
 *
 * @typedef {object} SetupOptions
 * @property {(setup: Setup) => void} onStart
 * @property {() => void} onImport
 * @property {(setup: Setup) => void} [onApply]  Set if there is a game whose setup can be changed.
 * @property {() => void} [onBack]
 * @property {string[]} addedCards  The cards that the current game's log has added to its deck.
 */

const STORAGE_KEY = "tracker-setup";
const NEW_DECK_ID = "new";
/** @type {Draft} */
const DEFAULT_DRAFT = { deck: "", players: 4, epidemics: "5", playerCards: "", rates: "", setupCards: "", uncountedCards: [] };
const RATE_TRACK_PATTERN = "[\\s,;\\-]*(\\d+([\\s,;\\-]+|$))*";

/** @type {Draft} */
let draft = { ...DEFAULT_DRAFT, ...loadItem(STORAGE_KEY) };
/** @type {DeckEditor | undefined} */
let deckEditor;

/** @param {Partial<Draft>} changes */
function updateDraft(changes) {
  draft = { ...draft, ...changes };
  saveItem(STORAGE_KEY, draft);
}

/**
 * Fill the form from `setup`, which belongs to an imported game.
 * @param {Setup} setup
 */
export async function fillDraft(setup) {
  updateDraft({
    deck: setup.cards ? await findOrAddDeck(setup.cards) : String(setup.edition ?? ""),
    players: setup.players ?? DEFAULT_DRAFT.players,
    epidemics: String(setup.epidemics ?? DEFAULT_DRAFT.epidemics),
    playerCards: String(setup.player_cards ?? ""),
    rates: setup.rate_track?.join(" ") ?? "",
    setupCards: String(setup.setup_cards ?? ""),
    uncountedCards: setup.uncounted_cards ?? [],
  });
}

/** Stop the requests of the form that was last rendered. */
export function disposeSetup() {
  deckEditor?.dispose();
  deckEditor = undefined;
}

/**
 * Render the form in `root`.
 * @param {HTMLElement} root
 * @param {Ruleset} ruleset
 * @param {SetupOptions} options
 */
export function renderSetup(root, ruleset, options) {
  disposeSetup();
  const renderAgain = () => renderSetup(root, ruleset, options);
  const customDeck = loadDecks().find(({ id }) => id === draft.deck);
  const edition = ruleset.choices.editions.find((year) => String(year) === draft.deck) ?? ruleset.board.edition;
  const [deckMenu, uncountedPanel, dock] = [h("div"), h("section.panel"), h("div.row.even.tracker-dock")];
  const editor =
    customDeck &&
    new DeckEditor(customDeck, ruleset.cities, { onChange: renderDependentControls, onDelete: () => selectDeck("") });
  deckEditor = editor;
  const startButton = h("button.primary", { key: "start" }, t("tracker_start"));
  const applyButton = options.onApply && h("button", { key: "apply" }, t("tracker_apply"));
  const statusText = h("p.hint", { role: "status" });
  dock.append(statusText, ...[startButton, applyButton].filter(Boolean));

  /** @param {string} deckId */
  function selectDeck(deckId) {
    updateDraft({ deck: deckId === NEW_DECK_ID ? addDeck("") : deckId, uncountedCards: [] });
    renderAgain();
  }

  function renderDependentControls() {
    const status = editor?.status ?? "valid";
    for (const button of [startButton, applyButton]) button?.toggleAttribute("disabled", status !== "valid");
    statusText.textContent = status === "valid" || status === "pending" ? "" : t(`tracker_status_${status}`);
    replaceContent(deckMenu, createDeckMenu(ruleset, customDeck?.id ?? String(edition), selectDeck));
    const cards = [...(editor ? Object.keys(editor.cards) : ruleset.cities), ...options.addedCards];
    const display = createCardDisplay(Boolean(editor), ruleset.cities);
    replaceContent(uncountedPanel, createUncountedPicker(cards, display, renderDependentControls));
  }

  /** @param {SubmitEvent} event */
  function onsubmit(event) {
    event.preventDefault();
    const setup = buildSetup(editor ? { cards: editor.cards } : { edition });
    (event.submitter === applyButton ? options.onApply : options.onStart)?.(setup);
  }

  renderDependentControls();
  replaceContent(
    root,
    h(
      "form.narrow.stack.tracker",
      { onsubmit },
      h(
        "div.heading",
        {},
        h("h2", {}, t("tracker_title")),
        options.onBack
          ? createButton("back", t("back_to_game"), options.onBack)
          : createButton("import", t("import"), options.onImport, "quiet"),
      ),
      h("p.hint", {}, t("tracker_intro")),
      h("section.panel", {}, deckMenu, editor?.element),
      createNumbersPanel(ruleset),
      uncountedPanel,
      dock,
    ),
  );
}

/**
 * @param {Ruleset} ruleset
 * @param {string} selectedId
 * @param {(deckId: string) => void} onSelect
 */
function createDeckMenu({ choices }, selectedId, onSelect) {
  /** @type {Map<any, string>} */
  const labels = new Map();
  for (const edition of choices.editions) labels.set(String(edition), t("tracker_board_deck", { edition }));
  for (const { id, name } of loadDecks()) labels.set(id, name);
  labels.set(NEW_DECK_ID, t("tracker_new_deck"));
  return menu("deck", t("tracker_deck"), [...labels.keys()], selectedId, onSelect, (id) => labels.get(id) ?? "");
}

/** @param {Ruleset} ruleset */
function createNumbersPanel({ limits, board }) {
  /** @type {(key: "epidemics" | "playerCards" | "rates" | "setupCards", label: string, attributes: object) => Element} */
  const createInput = (key, label, attributes) => {
    const oninput = () => updateDraft({ [key]: input.value });
    const input = h("input", { key, value: draft[key], autocomplete: "off", ...attributes, oninput });
    return h("label.field", {}, h("span.label", {}, label), input);
  };
  const playerCountControl = h("div");
  const renderPlayerCount = () => {
    const onSelect = (/** @type {number} */ players) => {
      updateDraft({ players });
      renderPlayerCount();
    };
    replaceContent(
      playerCountControl,
      segments("players", range(limits.seats.least, limits.seats.most), draft.players, onSelect),
    );
  };
  renderPlayerCount();
  const numeric = { type: "number", min: 0, inputmode: "numeric" };
  const otherNumbers = fold(
    "numbers",
    t("tracker_other_numbers"),
    createInput("playerCards", t("tracker_player_cards"), { ...numeric, max: 10_000, placeholder: t("tracker_by_players") }),
    createInput("rates", t("tracker_rates"), { pattern: RATE_TRACK_PATTERN, placeholder: board.rate_track.join(" ") }),
    createInput("setupCards", t("tracker_setup_cards"), { ...numeric, max: 1000, placeholder: limits.setup_cubes.length }),
  );
  // A value from an earlier game must be visible if it applies.
  otherNumbers.open ||= Boolean(draft.playerCards || draft.rates || draft.setupCards);
  return h(
    "section.panel",
    {},
    h(
      "div.pair.tight",
      {},
      field(t("players"), playerCountControl),
      createInput("epidemics", t("epidemics"), { ...numeric, min: 1, max: 12, required: true }),
    ),
    otherNumbers,
  );
}

/**
 * Return a toggle for each of `cards`, and for any selected card that is no longer among them.
 * @param {string[]} cards
 * @param {import("./cards.js").CardDisplay} display
 * @param {() => void} onChange
 */
function createUncountedPicker(cards, display, onChange) {
  const buttons = sortDistinctCards([...cards, ...draft.uncountedCards], display).map((card) => {
    const attributes = { "aria-pressed": String(draft.uncountedCards.includes(card)) };
    return createCardButton(`uncounted-${card}`, { card, attributes }, display, () => {
      updateDraft({ uncountedCards: toggled(draft.uncountedCards, card) });
      onChange();
    });
  });
  const selectedCount = draft.uncountedCards.length;
  return fold(
    "uncounted",
    selectedCount ? `${t("tracker_uncounted")} (${selectedCount})` : t("tracker_uncounted"),
    h("p.hint", {}, t("tracker_uncounted_hint")),
    h("div.choices.tracker-cards", {}, buttons),
  );
}

/**
 * Return the setup that the draft describes for `deckFields`. The server validates its numbers.
 * @param {Pick<Setup, "cards" | "edition">} deckFields
 * @returns {Setup}
 */
function buildSetup(deckFields) {
  return {
    ...deckFields,
    ...(draft.playerCards ? { player_cards: Number(draft.playerCards) } : { players: draft.players }),
    epidemics: Number(draft.epidemics),
    rate_track: draft.rates.match(/\d+/g)?.map(Number),
    setup_cards: draft.setupCards ? Number(draft.setupCards) : undefined,
    uncounted_cards: draft.uncountedCards.length ? draft.uncountedCards : undefined,
  };
}
