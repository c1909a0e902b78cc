// One-sentence descriptions of roles and cards, which are the answers of their rulings.

import { get } from "../core/api.js";
import { h } from "../core/dom.js";
import { language } from "../core/i18n.js";
import { Refresher } from "../core/requests.js";

/** @type {Map<string, Map<string, string>>} The answer of each ruling, by language tag. */
const answersByLanguage = new Map();
/** @type {Map<HTMLElement, string>} The ruling id of each element that has no text yet. */
const emptyElements = new Map();
const refresher = new Refresher(loadAnswers, { isActive: () => emptyElements.keys().some((element) => element.isConnected) });
let loadingLanguage = "";

async function loadAnswers() {
  const tag = language;
  loadingLanguage = tag;
  try {
    /** @type {{rules: {id: string, answer: string}[]}} */
    const { rules } = await get("rules", { include_examples: false });
    answersByLanguage.set(tag, new Map(rules.map(({ id, answer }) => [id, answer])));
  } finally {
    loadingLanguage = "";
  }
  if (tag !== language) return;
  for (const [element, rulingId] of emptyElements) element.textContent = answersByLanguage.get(tag)?.get(rulingId) ?? "";
  emptyElements.clear();
}

/**
 * Create an element that describes the role or card `id`. The first call loads the texts, and fills the element later.
 * @param {string} id
 */
export function createDescription(id) {
  // The ruling `mutation` is about the whole challenge.
  const rulingId = id === "mutation" ? "mutation-card" : id.replaceAll("_", "-");
  const answers = answersByLanguage.get(language);
  const element = h("small.description", { "data-describes": id }, answers?.get(rulingId));
  if (answers) return element;
  emptyElements.set(element, rulingId);
  if (loadingLanguage !== language) refresher.refresh();
  return element;
}

/**
 * Create a list of the roles or cards `ids`, each with its label and its description.
 * @param {string[]} ids
 * @param {(id: string) => unknown} createLabel
 */
export function createDescriptionList(ids, createLabel) {
  const items = ids.map((id) => h("li", {}, createLabel(id), " ", createDescription(id)));
  return items.length > 0 && h("ul.descriptions", {}, items);
}

/**
 * Create a collapsed section whose content is created when it is opened, so that it loads no description before then.
 * @param {string} key
 * @param {string} title
 * @param {() => unknown} createContent
 */
export function createLazyFold(key, title, createContent) {
  const isOpen = Boolean(document.querySelector(`details[open] > [data-key="${key}"]`));
  const summary = h(
    "summary",
    { key, onclick: () => summary.nextSibling ?? summary.after(h("div", {}, createContent())) },
    title,
  );
  return h("details", { open: isOpen }, summary, isOpen && h("div", {}, createContent()));
}
