// The editor of a custom deck. The text is saved as it is typed, and the preview shows how the server has parsed it.

import { createButton, h, replaceContent } from "../core/dom.js";
import { getName, t } from "../core/i18n.js";
import { Refresher } from "../core/requests.js";
import { waitForPointerRelease } from "../core/taps.js";
import { field, fold, menu } from "../parts/controls.js";
import { confirmed } from "../parts/sheet.js";
import { createCardDisplay, createCardList } from "./cards.js";
import { adjustOptions, splitLines } from "./deck-text.js";
import { deleteDeck, fetchParsedDeck, saveDeck } from "./decks.js";

/**
 * @typedef {import("./decks.js").Deck} Deck
 * @typedef {import("./decks.js").ParsedDeck} ParsedDeck
 * @typedef {"empty" | "pending" | "offline" | "invalid" | "valid"} DeckStatus
 */

const MAX_DISPLAYED_PROBLEMS = 3;

/** The controls and the preview of one deck. */
export class DeckEditor {
  /** @type {HTMLElement} */
  element;
  #deck;
  #cities;
  #onChange;
  #refresher;
  #textarea;
  #preview = h("div.stack.deck-preview");
  /** @type {{deck: Deck, result: ParsedDeck} | null} The last response, and the version of the deck that it describes. */
  #lastParse = null;

  /**
   * @param {Deck} deck
   * @param {string[]} cities  The board's cities.
   * @param {{onChange: () => void, onDelete: () => void}} listeners  `onChange` follows a new name, status or parse.
   */
  constructor(deck, cities, { onChange, onDelete }) {
    this.#deck = deck;
    this.#cities = cities;
    this.#onChange = onChange;
    this.#refresher = new Refresher((signal) => this.#loadPreview(signal), {
      isActive: () => this.element.isConnected,
      onWaiting: onChange,
    });
    const nameInput = h("input", {
      key: "deck-name",
      value: deck.name,
      autocomplete: "off",
      oninput: () => this.#updateDeck({ name: nameInput.value.trim() || deck.name }),
    });
    this.#textarea = h(
      "textarea",
      {
        key: "deck-list",
        rows: 6,
        spellcheck: "false",
        autocorrect: "off",
        placeholder: t("tracker_list_example"),
        oninput: () => this.#saveText(),
      },
      deck.list,
    );
    const confirmDeletion = async () => {
      const { id, name, list } = this.#deck;
      if (list.trim() && !(await confirmed(name, t("tracker_delete_warning"), t("tracker_delete_deck")))) return;
      deleteDeck(id);
      onDelete();
    };
    this.element = h(
      "div.stack",
      {},
      h("label.field", {}, h("span.label", {}, t("tracker_deck_name")), nameInput),
      h("label.field", {}, h("span.label", {}, t("tracker_list")), this.#textarea),
      this.#preview,
      createButton("delete-deck", t("tracker_delete_deck"), confirmDeletion, "quiet"),
    );
    this.#refresher.refresh();
  }

  /** The cards of the last parse, which are the whole deck only if `status` is "valid". */
  get cards() {
    return this.#lastParse?.result.cards ?? {};
  }

  /** @returns {DeckStatus} */
  get status() {
    if (!this.#deck.list.trim()) return "empty";
    if (this.#lastParse?.deck !== this.#deck) return this.#refresher.isWaiting ? "offline" : "pending";
    return this.#lastParse.result.problems.length ? "invalid" : "valid";
  }

  /** Stop updating the preview. */
  dispose() {
    this.#refresher.stop();
  }

  /** @param {Partial<Deck>} changes */
  #updateDeck(changes) {
    this.#deck = { ...this.#deck, ...changes };
    saveDeck(this.#deck);
    this.#preview.classList.add("stale");
    this.#refresher.refresh();
    this.#onChange();
  }

  #saveText() {
    const list = this.#textarea.value;
    this.#updateDeck({ list, options: adjustOptions(this.#deck.options ?? {}, this.#deck.list, list) });
  }

  /** @param {import("./deck-text.js").ParseOptions} changes */
  #updateOptions(changes) {
    this.#updateDeck({ options: { ...this.#deck.options, ...changes } });
  }

  /**
   * Skip or restore the line with index `line` in the text of `previewedDeck`, unless that text has been edited since.
   * @param {Deck} previewedDeck
   * @param {number} line
   * @param {boolean} isSkipped
   */
  #setLineSkipped(previewedDeck, line, isSkipped) {
    if (previewedDeck.list !== this.#deck.list) return;
    const otherLines = (this.#deck.options?.skip_lines ?? []).filter((skippedLine) => skippedLine !== line);
    this.#updateOptions({ skip_lines: isSkipped ? [...otherLines, line] : otherLines });
  }

  /** @param {AbortSignal} signal */
  async #loadPreview(signal) {
    const deck = this.#deck;
    const result = deck.list.trim() ? await fetchParsedDeck(deck, signal) : null;
    await waitForPointerRelease();
    signal.throwIfAborted();
    this.#lastParse = result && { deck, result };
    this.#preview.classList.remove("stale");
    replaceContent(this.#preview, result ? this.#createPreview(deck, result) : this.#createTemplateButton());
    this.#onChange();
  }

  #createTemplateButton() {
    return createButton("from-board", t("tracker_from_board"), () => {
      this.#textarea.value = this.#cities.map(getName).join("\n");
      this.#saveText();
    });
  }

  /**
   * @param {Deck} deck
   * @param {ParsedDeck} result
   */
  #createPreview(deck, { cards, columns, skipped_lines: skippedLines, problems }) {
    const lines = splitLines(deck.list);
    const copyCounts = new Map(Object.entries(cards));
    const cardCount = [...copyCounts.values()].reduce((sum, copyCount) => sum + copyCount, 0);
    const hiddenProblemCount = problems.length - MAX_DISPLAYED_PROBLEMS;
    const createProblem = (/** @type {ParsedDeck["problems"][number]} */ { line, detail }) => {
      const isSkippable = Boolean(lines[line]?.trim()) && !skippedLines.includes(line);
      const skipLine = () => this.#setLineSkipped(deck, line, true);
      return h(
        "li",
        {},
        h("p", {}, isSkippable && h("b", {}, t("tracker_line", { number: line + 1 }), " "), detail),
        isSkippable && createButton(`skip-${line}`, t("tracker_skip_line"), skipLine),
      );
    };
    const skippedTexts = skippedLines.map((line) => t("quoted", { text: lines[line].trim() }));
    return [
      problems.length > 0 && h("ul.deck-problems", {}, problems.slice(0, MAX_DISPLAYED_PROBLEMS).map(createProblem)),
      hiddenProblemCount > 0 && h("p.low", {}, t("tracker_more_problems", { count: hiddenProblemCount })),
      this.#createColumnMenus(deck, columns),
      copyCounts.size > 0 &&
        field(
          t("tracker_parsed_as", { cards: cardCount, names: copyCounts.size }),
          createCardList(copyCounts, createCardDisplay(true, this.#cities)),
        ),
      skippedTexts.length > 0 && h("p.hint.deck-skipped", {}, t("tracker_skipped", { lines: skippedTexts.join(", ") })),
      fold("deck-lines", t("tracker_choose_lines"), this.#createLineList(deck, skippedLines)),
    ];
  }

  /**
   * @param {Deck} deck
   * @param {string[]} columns
   */
  #createColumnMenus({ options = {} }, columns) {
    const { name_column: nameColumn, count_column: countColumn } = options;
    // A selection must stay visible after its column is gone, so that it can be changed.
    const columnCount = Math.max(columns.length, (nameColumn ?? -1) + 1, (countColumn ?? -1) + 1);
    if (!columnCount) return null;
    const values = [undefined, ...Array(columnCount).keys()];
    /** @type {(column: any) => string} */
    const formatColumn = (column) =>
      column === undefined ? t("tracker_automatic") : `${column + 1}. ${columns[column] ?? ""}`.trim();
    // The route takes the name column as the count column to mean that counts have no column.
    /** @type {(column: any) => string} */
    const formatCountColumn = (column) =>
      column !== undefined && column === nameColumn ? t("tracker_no_count_column") : formatColumn(column);
    const selectNameColumn = (/** @type {number | undefined} */ column) =>
      this.#updateOptions({ name_column: column, count_column: countColumn === nameColumn ? undefined : countColumn });
    const selectCountColumn = (/** @type {number | undefined} */ column) => this.#updateOptions({ count_column: column });
    return h(
      "div.pair.tight",
      {},
      menu("name-column", t("tracker_name_column"), values, nameColumn, selectNameColumn, formatColumn),
      menu("count-column", t("tracker_count_column"), values, countColumn, selectCountColumn, formatCountColumn),
    );
  }

  /**
   * Return a checkbox for each line of `deck`. It is disabled if the server has skipped the line by itself.
   * @param {Deck} deck
   * @param {number[]} skippedLines
   */
  #createLineList(deck, skippedLines) {
    const items = splitLines(deck.list).map((text, line) => {
      const checked = skippedLines.includes(line);
      const input = h("input", {
        type: "checkbox",
        key: `line-${line}`,
        checked,
        disabled: checked && !deck.options?.skip_lines?.includes(line),
        onchange: () => this.#setLineSkipped(deck, line, input.checked),
      });
      return text.trim() && h("label.check", {}, input, h("small", {}, line + 1), h("bdi", {}, text));
    });
    return h("div.deck-lines", {}, items);
  }
}
