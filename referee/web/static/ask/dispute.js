// The Try a move screen: a position, a move and the verdict. The URL's fragment always encodes the first two.

import { ApiError, post } from "../core/api.js";
import { announce, createButton, h, replaceContent } from "../core/dom.js";
import { getName, t } from "../core/i18n.js";
import { Refresher } from "../core/requests.js";
import { buildDisputeFragment, decodeDispute, encodeDispute, rewriteFragment } from "../core/route.js";
import { fold } from "../parts/controls.js";
import { loadRulesContext } from "../parts/editor/completion.js";
import { createEditor } from "../parts/editor.js";
import { createMap } from "../parts/map.js";
import { roleLabel } from "../parts/pieces.js";
import { renameCities, toPosition } from "../parts/position.js";
import { sheet } from "../parts/sheet.js";
import { drawRejectedMove, listFocusCities } from "./map-overlay.js";
import { buildDefaultMove, replaceMissingSeats, resolveRoleNames } from "./move-defaults.js";
import { createMoveEditor } from "./move-editor.js";
import { createNavigation, saveFragment, trimPunctuation } from "./navigation.js";
import { createPlayerList } from "./players.js";
import { checkMove, createAlternatives, createCitations, createVerdictBox } from "./verdict.js";

/**
 * @typedef {import("../core/ruleset.js").State} State
 * @typedef {import("../parts/position.js").Position} Position
 * @typedef {import("./verdict.js").Verdict} Verdict
 * @typedef {Partial<import("../core/ruleset.js").Move>} DraftMove  Empty until a move is chosen.
 * @typedef {{position: Position, move: DraftMove}} Dispute
 * @typedef {{state: State, status?: Record<string, any>, move: DraftMove, verdict: Verdict | null}} Judgment
 */

const SAMPLE_DISPUTE = {
  position: { players: [{ role: "medic", city: "paris", hand: ["cairo", "airlift"] }], cubes: { cairo: { black: 3 } } },
  move: { type: "drive", to: "cairo" },
};

/** @type {{encoded: string, stack: Dispute[]}} The undo stack, kept while the user returns to the same `encoded` dispute. */
let undoHistory = { encoded: "", stack: [] };

/**
 * Render in `root` the dispute that `case` in `parameters` encodes, or else a sample.
 * @param {HTMLElement} root
 * @param {URLSearchParams} parameters
 */
export async function showDispute(root, parameters) {
  const encoded = trimPunctuation(parameters.get("case") ?? "");
  if (encoded !== undoHistory.encoded) undoHistory = { encoded, stack: [] };
  const dispute = parameters.has("case") ? decodeDispute(encoded) : SAMPLE_DISPUTE;
  if (!dispute) return replaceContent(root, createBrokenLinkScreen(t("link_cut_short")));
  try {
    replaceContent(root, await createDisputeScreen(dispute, await judgeDispute(dispute)));
  } catch (error) {
    if (!(error instanceof ApiError)) throw error;
    replaceContent(root, createBrokenLinkScreen(t("link_invalid"), error.message));
  }
}

/**
 * @param {string} reason
 * @param {string} [technicalDetail]  The server's message, which is meant for the author of the link.
 */
function createBrokenLinkScreen(reason, technicalDetail) {
  const panel = h(
    "section.panel.broken-link",
    {},
    h("h2", {}, t("link_failed")),
    h("p", {}, reason),
    h("a.button", { href: buildDisputeFragment({ position: {}, move: {} }), key: "reset" }, t("new_dispute")),
    technicalDetail && fold("technical-detail", t("technical_detail"), h("p.hint", {}, technicalDetail)),
  );
  return h("div.medium.stack", {}, createNavigation("dispute"), panel);
}

/**
 * Validate and judge `dispute` in one round of requests. Return undefined if its position is well-formed but impossible.
 * @param {Dispute} dispute
 * @returns {Promise<Judgment | undefined>}
 */
async function judgeDispute({ position, move }) {
  const results = await Promise.allSettled([
    post("positions", { position }),
    checkMove({ position }, move),
    loadRulesContext(position.rules ?? {}),
  ]);
  const [completion, check] = results;
  for (const result of [completion, check]) {
    if (result.status === "rejected" && result.reason.problem?.code !== "impossible_state") throw result.reason;
  }
  if (completion.status === "rejected" || check.status === "rejected") return undefined;
  return { state: completion.value.state, status: completion.value.status, move, verdict: check.value };
}

/**
 * @param {Dispute} dispute
 * @param {Judgment} [judgment]  That of `dispute`, if its position is possible.
 */
async function createDisputeScreen(dispute, judgment) {
  // A link may use aliases, but the controls need the ids that the completed state has.
  let position = judgment ? toPosition(judgment.state) : dispute.position;
  let move = resolveRoleNames(dispute.move, judgment?.state.players ?? []);
  /** @type {Record<string, any> | undefined} */
  let status;
  /** @type {string | undefined} */
  let editedCity;
  const [moveSlot, playerSlot] = [h("section.panel"), h("div.slot-players")];
  const [verdictSlot, alternativeSlot, citationSlot] = [h("div.slot-verdict"), h("div.slot-alternatives"), h("div")];
  const verdictShortcut = h("div.dock.verdict-shortcut");
  const undoButton = createButton("undo", ["↶ ", t("undo")], undoEdit);
  const map = createMap(onCity);
  const detailLoader = new Refresher(loadDetails, { isActive: () => moveSlot.isConnected });
  const initialCompletion = judgment && { request: { position }, state: judgment.state, status: judgment.status, faults: [] };
  const editor = await createEditor(position, { layout: "folded", initialCompletion, onEdit, onAnswer });
  let { ruleset } = editor.getForm();

  /**
   * @param {Position} editedPosition
   * @param {boolean} isUserEdit  False for a change that only follows from another edit.
   */
  function onEdit(editedPosition, isUserEdit) {
    if (isUserEdit) undoHistory.stack.push({ position, move });
    position = editedPosition;
    move = replaceMissingSeats(editor.getForm(), move);
    detailLoader.stop();
    for (const slot of [verdictSlot, alternativeSlot, citationSlot, verdictShortcut, map.element]) slot.classList.add("stale");
    renderInput();
  }

  /** @param {Dispute} next */
  function setDispute(next) {
    move = next.move;
    editor.replace(next.position);
  }

  /** @param {Dispute} next */
  function pushDispute(next) {
    undoHistory.stack.push({ position, move });
    setDispute(next);
  }

  /** @param {DraftMove} nextMove */
  function changeMove(nextMove) {
    pushDispute({ position, move: nextMove });
  }

  function undoEdit() {
    const previous = undoHistory.stack.pop();
    if (previous) setDispute(previous);
  }

  /** Render the move and the players, and write the dispute to the fragment. */
  function renderInput() {
    const form = editor.getForm();
    move = renameCities(move, ruleset.cities, form.ruleset.cities);
    ruleset = form.ruleset;
    const onTypeChange = (/** @type {string} */ type) => changeMove(buildDefaultMove(form, type, move, status));
    replaceContent(moveSlot, createMoveHeading(form.position, move), createMoveEditor(form, move, changeMove, onTypeChange));
    const editButton = createButton("change-players", t("change_players"), () => editor.showSection("players"), "quiet");
    replaceContent(playerSlot, createPlayerList(form.position), editButton);
    undoButton.disabled = !undoHistory.stack.length;
    const parameters = encodeDispute({ position: editor.buildPosition(), move });
    undoHistory.encoded = parameters.case;
    rewriteFragment("dispute", parameters);
    saveFragment("dispute");
  }

  /**
   * @param {import("../parts/editor/completion.js").Completion} completion
   * @param {string} [city]
   */
  async function onAnswer({ state, status: currentStatus }, city) {
    status = currentStatus;
    if (!moveSlot.firstChild || editor.getForm().ruleset !== ruleset) renderInput();
    const judgedPosition = position;
    const isJudged = JSON.stringify([judgment?.state, judgment?.move]) === JSON.stringify([state, move]);
    const current = isJudged ? judgment : state && { state, move, verdict: await checkMove({ state }, move) };
    if (judgedPosition !== position) return;
    [judgment, editedCity] = [current, city];
    renderVerdict();
    if (judgment) detailLoader.refresh();
  }

  function renderVerdict() {
    for (const slot of [verdictSlot, alternativeSlot, verdictShortcut]) slot.classList.remove("stale");
    const verdict = judgment?.verdict;
    replaceContent(alternativeSlot, verdict?.violation && createAlternatives(verdict, changeMove));
    if (!verdict) {
      const reason = !judgment ? t("position_conflicts") : move.type ? t("move_incomplete") : t("move_missing");
      replaceContent(verdictSlot, h("div.no-verdict", {}, h("h3", {}, t("no_verdict")), h("p", {}, reason)));
      replaceContent(citationSlot);
      return replaceContent(verdictShortcut);
    }
    const [className, title] = verdict.legal ? ["legal", t("legal")] : ["illegal", t("illegal")];
    replaceContent(verdictSlot, createVerdictBox(verdict));
    // On a phone the verdict is outside the viewport while the position is edited.
    const scrollToVerdict = () => verdictSlot.scrollIntoView({ block: "center" });
    replaceContent(verdictShortcut, createButton("to-verdict", [title, " ↑"], scrollToVerdict, className));
    announce(title, verdict.violation?.detail ?? verdict.outcome?.events.map(({ text }) => text));
  }

  /**
   * Load the map and the citations. They are larger than the verdict, which does not wait for them.
   * @param {AbortSignal} signal
   */
  async function loadDetails(signal) {
    const { state, move, verdict } = /** @type {Judgment} */ (judgment);
    const [svg, citations] = await Promise.all([
      post("diagram", verdict?.legal ? { state, move } : { state }, signal),
      createCitations(verdict?.rulings ?? [], state.rules.edition),
    ]);
    signal.throwIfAborted();
    replaceContent(citationSlot, citations);
    map.show(svg, editedCity ? [editedCity] : listFocusCities(state, move, verdict?.outcome?.events));
    if (verdict?.violation) drawRejectedMove(map.element, state, move);
    for (const slot of [citationSlot, map.element]) slot.classList.remove("stale");
  }

  /** @param {string} city */
  function onCity(city) {
    const targetField = ruleset.moves[move.type ?? ""]?.fields.find((name) => name === "to" || name === "city");
    editor.editCity(city, (closeWith) => {
      if (!targetField) return null;
      const setTarget = () => closeWith(() => changeMove({ ...move, [targetField]: city }));
      return createButton("aim", `${getName(move.type)} → ${getName(city)}`, setTarget, "primary");
    });
  }

  await editor.ask();
  const resetButton = createButton("reset", t("new_dispute"), () =>
    pushDispute({ position: { rules: position.rules }, move: {} }),
  );
  const toolbar = h("div.row.even", {}, undoButton, resetButton);
  const results = [verdictSlot, playerSlot, alternativeSlot, citationSlot, createButton("copy-link", t("copy_link"), shareLink)];
  const editorHeading = h("h2", {}, t("position"), h("small", {}, t("position_hint")));
  return h(
    "div.columns.dispute",
    {},
    h("div.stack", {}, createNavigation("dispute"), toolbar, moveSlot, results),
    h("div.stack", {}, map.element, h("div.stack.slot-editor", {}, editorHeading, editor.fields, verdictShortcut)),
    h("div.dock", {}, editor.faults),
  );
}

/**
 * Create the heading that names who makes `move`: its `player`, or else the holder of its card, or else the active player.
 * @param {Position} position
 * @param {DraftMove} move
 */
function createMoveHeading({ players, turn }, move) {
  const card = move.type === "discard" ? move.card : move.type;
  const holder = card && players.find((/** @type {State} */ { hand, stored }) => [...hand, stored].includes(card));
  const activePlayer = players[turn.player] ?? players[0];
  const { role } = players[move.player] ?? (holder || activePlayer);
  const turnText = `${t("on_turn_of", { role: getName(activePlayer.role) })} · ${getName(turn.phase)}`;
  return h("h2", {}, roleLabel(role), h("small", {}, turnText));
}

/** Copy the page's URL and also show it, because an insecure origin has no clipboard. */
async function shareLink() {
  const isCopied = await navigator.clipboard?.writeText(location.href).then(
    () => true,
    () => false,
  );
  const onfocus = (/** @type {{target: HTMLInputElement}} */ { target }) => target.select();
  sheet(isCopied ? t("link_copied") : t("copy_link"), () => [
    h("p", {}, t("link_hint")),
    h("input", { key: "link", readonly: true, value: location.href, "aria-label": t("copy_link"), "data-start": true, onfocus }),
  ]);
}
