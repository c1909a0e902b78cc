// The rulings screen: a question and its answer, or one ruling with its examples.

import { NetworkError } from "../core/api.js";
import { announce, h, replaceContent } from "../core/dom.js";
import { t } from "../core/i18n.js";
import { loadModule } from "../core/loader.js";
import { Refresher } from "../core/requests.js";
import { buildFragment, rewriteFragment } from "../core/route.js";
import { getRuleset } from "../core/ruleset.js";
import { loadItem } from "../core/storage.js";
import { fold } from "../parts/controls.js";
import { createBadges, getRuling, listExamples, listRulings } from "./catalog.js";
import { createNavigation, saveFragment, trimPunctuation } from "./navigation.js";

/** @typedef {import("./catalog.js").Ruling} Ruling */

const MAX_QUESTION_LENGTH = 500;
const CANDIDATE_COUNT = 3;
const FEATURED_RULING_IDS = [
  "share-knowledge",
  "chain-reaction",
  "event-during-epidemic",
  "hand-limit-timing",
  "medic-automatic",
  "dispatcher-cards",
];

/** @type {number | undefined} The edition of the last fragment that had one. */
let chosenEdition;

/**
 * Render the screen in `root`. `parameters` has a question `q` or a `rule` id, and optionally `edition`, `example` and `step`.
 * @param {HTMLElement} root
 * @param {URLSearchParams} parameters
 */
export async function showRulings(root, parameters) {
  const question = [...(parameters.get("q") ?? "").trim()].slice(0, MAX_QUESTION_LENGTH).join("");
  const rulingId = question ? "" : trimPunctuation(parameters.get("rule") ?? "");
  const [{ rules: catalog }, search] = await Promise.all([
    listRulings(),
    question ? listRulings({ q: question }).catch(ignoreNetworkError) : undefined,
  ]);
  const matches = search?.rules ?? catalog.filter(({ id }) => id === rulingId);
  const [firstMatch, ...otherMatches] = matches;
  const isAnswered = Boolean(firstMatch) && (!search || search.confident);
  const query = question || (rulingId && parameters.get("rule"));

  const sections = [];
  if (search?.outside) {
    sections.push(h("section.panel.outside", {}, h("h2", {}, t("not_covered")), h("p", {}, search.outside.text)));
  } else if (query && !firstMatch) {
    sections.push(h("p.summary", {}, question && !search ? t("search_offline") : t("no_ruling", { question: query })));
  }
  if (isAnswered) {
    const route = question ? { q: question } : { rule: rulingId };
    sections.push(await createRulingCard(firstMatch, route, parameters));
    if (otherMatches.length)
      sections.push(h("section.panel", {}, fold("matches", t("other_matches"), createAnswerList(otherMatches))));
  } else if (firstMatch) {
    const heading = h("h2", {}, t("no_clear_match"), h("small", {}, t("no_clear_match_hint")));
    sections.push(h("section.panel.candidates", {}, heading, createAnswerList(matches.slice(0, CANDIDATE_COUNT))));
  }

  saveFragment("ask");
  const form = createQuestionForm(question, !rulingId);
  replaceContent(root, h("div.medium.stack", {}, createNavigation("ask"), form, sections, createIndex(catalog, !firstMatch)));
  if (question) announce(isAnswered ? firstMatch.answer : sections[0].firstChild.textContent);
}

/** @param {unknown} error */
function ignoreNetworkError(error) {
  if (!(error instanceof NetworkError)) throw error;
  return undefined;
}

/**
 * Return the edition in `parameters`, or else the last one chosen, or else the saved game's, or else the default.
 * @param {URLSearchParams} parameters
 * @returns {number}
 */
function resolveEdition(parameters) {
  const { choices, board } = getRuleset();
  chosenEdition = choices.editions.find((edition) => edition === Number(parameters.get("edition"))) ?? chosenEdition;
  return chosenEdition ?? loadItem("game")?.state?.rules?.edition ?? board.edition;
}

/**
 * @param {string} question
 * @param {boolean} hasInitialFocus
 */
function createQuestionForm(question, hasInitialFocus) {
  const input = h("input", {
    type: "search",
    key: "question",
    "data-start": hasInitialFocus,
    id: "question",
    value: question,
    maxlength: MAX_QUESTION_LENGTH,
    placeholder: t("question_hint"),
    autocomplete: "off",
    enterkeyhint: "search",
  });
  /** @param {Event} event */
  const onsubmit = (event) => {
    event.preventDefault();
    const q = input.value.trim();
    const fragment = buildFragment("ask", q ? { q } : {});
    // Each search is a history entry. Assigning the current fragment does nothing, so a failed search could not be repeated.
    location.hash = fragment === location.hash ? `${fragment}${q ? "&" : "?"}` : fragment;
  };
  return h(
    "form.question",
    { role: "search", onsubmit },
    h("label", { for: "question" }, t("question")),
    h("div", {}, input, h("button.primary", { key: "search" }, t("search"))),
  );
}

/**
 * Create the card of `match`: its answer, authority, text and source, and its examples once they have loaded.
 * @param {Ruling} match
 * @param {{q: string} | {rule: string}} route  The route parameters that lead to this card.
 * @param {URLSearchParams} parameters
 */
async function createRulingCard({ id, editions }, route, parameters) {
  const preferredEdition = resolveEdition(parameters);
  const edition = editions.includes(preferredEdition) ? preferredEdition : editions[0];
  const ruling = await getRuling(id, edition);
  /** @param {number} year */
  const createEditionLink = (year) => {
    const href = buildFragment("ask", { ...route, edition: year });
    return h("a", { href, key: `edition-${year}`, "aria-current": year === edition && "true" }, year);
  };
  const exampleSlot = h("div.stack");
  const exampleLoader = new Refresher(loadExamples, { isActive: () => exampleSlot.isConnected });

  async function loadExamples() {
    const [examples, { createExamplePlayer }] = await Promise.all([listExamples(id, edition), loadModule("ask/example.js")]);
    /** @param {{example?: string, step?: number}} progress */
    const onStep = (progress) => {
      if (!exampleSlot.isConnected) return;
      rewriteFragment("ask", { ...route, ...(parameters.has("edition") && { edition: preferredEdition }), ...progress });
      saveFragment("ask");
    };
    const players = examples.map((example, index) => createExamplePlayer(example, `${id}-${index}`, onStep));
    replaceContent(
      exampleSlot,
      players.map(({ element }) => element),
    );
    const openPlayer = players.find(({ key }) => key === parameters.get("example")) ?? ("rule" in route ? players[0] : undefined);
    await openPlayer?.open(Number(parameters.get("step")) || 0);
  }

  // Not awaited: the examples need the server, but the text must be readable offline.
  exampleLoader.refresh();
  return h(
    "article.panel.ruling",
    { "data-rule": id },
    h("h2", {}, h("a", { href: buildFragment("ask", { rule: id }) }, ruling.title)),
    h("p.answer", {}, h("strong", {}, ruling.answer)),
    createBadges(ruling, edition),
    h("p", {}, ruling.text),
    ruling.source && h("p.hint", {}, t("source", { source: ruling.source })),
    editions.length > 1
      ? h(
          "div.row.editions",
          {},
          h("span.label", {}, t("edition")),
          h("nav.segments", { "aria-label": t("edition") }, editions.map(createEditionLink)),
        )
      : h("p.hint.editions", {}, t("only_edition", { edition })),
    exampleSlot,
  );
}

/**
 * Create a list that gives each of `rulings` the same weight: its title and its answer, as a link.
 * @param {Ruling[]} rulings
 */
function createAnswerList(rulings) {
  /** @param {Ruling} ruling */
  const createItem = ({ id, title, answer }) => {
    const href = buildFragment("ask", { rule: id });
    return h("li", { "data-rule": id }, h("a", { href, key: `match-${id}` }, h("b", {}, title), h("span", {}, answer)));
  };
  return h("ul.answers", {}, rulings.map(createItem));
}

/**
 * @param {Ruling[]} catalog
 * @param {boolean} includeFeatured
 */
function createIndex(catalog, includeFeatured) {
  /** @param {Ruling} ruling */
  const createItem = ({ id, title }) =>
    h("li", {}, h("a", { href: buildFragment("ask", { rule: id }), key: `rule-${id}` }, title));
  const featured = catalog.filter(({ id }) => FEATURED_RULING_IDS.includes(id));
  return h(
    "section.panel",
    {},
    includeFeatured && [h("h2", {}, t("often_asked")), h("ul.index", {}, featured.map(createItem))],
    fold("all-rulings", t("all_rulings", { count: catalog.length }), h("ul.index", {}, catalog.map(createItem))),
  );
}
