// Starting a game: copying a real set-up, letting the referee deal, or joining a game that is under way.

import { post } from "../core/api.js";
import { createButton, replaceContent, focusByKey, h, range } from "../core/dom.js";
import { loadModule } from "../core/loader.js";
import { loadRuleset, listRolesByName } from "../core/ruleset.js";
import { loadItem, saveItem } from "../core/storage.js";
import { Refresher, runAction, waitUntilIdle } from "../core/requests.js";
import { getName, t } from "../core/i18n.js";
import { field, menu, segments, toggled } from "../parts/controls.js";
import { cardList, cubes, roleLabel } from "../parts/pieces.js";
import { ruleFields } from "../parts/rule-fields.js";
import { chooseCards } from "../parts/sheet.js";
import { createDescriptionList, createLazyFold } from "./descriptions.js";
import { EMPTY_CARD_FIELDS, listSeats, restoreDraft, restrictDraft } from "./draft.js";

const MODES = ["real", "dealt", "join"];
const LONGEST_SEED = 128;

// All that was entered, and the part of it that the rules allow.
let entered = restoreDraft(loadItem("setup"));
let draft;
let root, owner, ruleset;
const isFormShown = () => root.isConnected && Boolean(root.querySelector(".setup"));
const rulesRefresher = new Refresher(async () => isFormShown() && loadRules(), { isActive: isFormShown });

/** `handlers` has `onStart(state)`, `onImport` and, if there is a game to go back to, `onBack`. */
export async function showSetup(element, handlers) {
  root = element;
  owner = handlers;
  await loadRules();
  if (draft.mode === "join" && loadItem("join")) await join();
}

/** A group tends to play again by the same rules, but never with the same cards. */
export function clearCards() {
  keep(EMPTY_CARD_FIELDS);
  saveItem("join", null);
}

function keep(changes) {
  entered = { ...entered, ...changes };
  saveItem("setup", entered);
}

function change(changes) {
  keep(changes);
  draw();
}

async function loadRules() {
  const { rules } = entered;
  const loaded = await loadRuleset(rules);
  if (rules !== entered.rules) return loadRules();
  ruleset = loaded;
  draw();
}

function changeRules(rules) {
  keep({ rules });
  rulesRefresher.refresh();
}

function draw() {
  draft = restrictDraft(entered, ruleset);
  const { mode } = draft;
  const modeButton = (each) =>
    createButton(`mode-${each}`, [h("b", {}, t(`mode_${each}`)), h("small", {}, t(`mode_${each}_hint`))], () => change({ mode: each }), "option", {
      "aria-pressed": String(each === mode),
    });
  const aside = owner.onBack ? createButton("back", t("back_to_game"), owner.onBack) : createButton("import", t("import"), owner.onImport, "quiet");
  replaceContent(
    root,
    h(
      "div.narrow.stack.setup", {},
      h("div.heading", {}, h("h2", {}, t("new_game")), aside),
      h("div.modes", {}, MODES.map(modeButton)),
      h("section.panel", {}, ruleFields(draft.rules, ruleset, changeRules)),
      h("section.panel", {}, roleFields()),
      mode === "real" && draft.roles.length >= ruleset.limits.seats.least && h("section.panel", {}, cardFields()),
      h("div.dock", {}, nextButton()),
    ),
  );
}

function roleFields() {
  const { roles, mode, players, first } = draft;
  const { least, most } = ruleset.limits.seats;
  const toggle = (id) => {
    const next = toggled(roles, id);
    change({ roles: next, players: Math.max(entered.players, next.length) });
  };
  const role = (id) =>
    createButton(`role-${id}`, [roleLabel(id), roles.includes(id) && h("b.seat", {}, roles.indexOf(id) + 1)], () => toggle(id), "role", {
      "aria-pressed": String(roles.includes(id)),
      disabled: roles.length === most && !roles.includes(id),
    });
  const seatName = (seat) => (seat === null ? t(`first_${ruleset.board.edition}`) : Number.isInteger(seat) ? t("seat", { number: seat + 1 }) : getName(seat));
  const seed = h("input", {
    key: "seed", value: draft.seed, maxlength: LONGEST_SEED, placeholder: t("seed_hint"), autocomplete: "off", autocapitalize: "off",
    oninput: () => keep({ seed: seed.value }),
  });
  return [
    mode === "dealt" && field(t("players"), segments("players", range(least, most), players, (count) => change({ players: count }))),
    field(mode === "dealt" ? t("roles_optional") : t("roles_in_order"), h("div.choices.wide", {}, listRolesByName(ruleset).map(role))),
    createDescriptionList(roles, roleLabel),
    createLazyFold("all-roles", t("all_roles"), () => createDescriptionList(listRolesByName(ruleset), roleLabel)),
    mode !== "join" && menu("first", t("first_player"), [null, ...listSeats(draft)], first, (seat) => change({ first: seat }), seatName),
    mode === "dealt" && h("label.field", {}, h("span.label", {}, t("seed")), seed),
  ];
}

function cardFields() {
  const { infected, roles, hands } = draft;
  const counts = ruleset.limits.setup_cubes;
  const getting = (count) => infected.filter((city, place) => city && counts[place] === count);
  const row = (count) => getting(count).length > 0 && h("span.named", {}, cubes("plain", count), cardList(getting(count)));
  return [
    draft.rules.challenges?.includes("mutation") && h("p.hint", {}, t("mutation_setup")),
    createButton("infected", [h("b", {}, t("infected_cities")), infected.some(Boolean) ? [...new Set(counts)].map(row) : cardList([])], enterCities, "option"),
    roles.map((role) => createButton(`hand-${role}`, [h("b", {}, roleLabel(role)), cardList(hands[role])], () => enterHand(role), "option")),
  ];
}

function nextButton() {
  const { mode, roles } = draft;
  const { least, most } = ruleset.limits.seats;
  const next = (label, action) => createButton("start", label, action, "primary", { disabled: !action });
  if (mode === "dealt") return next(t("deal"), deal);
  if (roles.length < least) return next(t("choose_roles", { least, most }));
  if (mode === "join") return next(t("describe_board"), () => runAction(join));
  return nextEntry() ? next(t("enter_cards"), enterTheRest) : next(t("start"), copyTable);
}

function handSize() {
  return ruleset.limits.starting_hand[draft.roles.length];
}

/** The function that asks for the next cards still missing, if any are. */
function nextEntry() {
  if (draft.infected.filter(Boolean).length < ruleset.limits.setup_cubes.length) return enterCities;
  const role = draft.roles.find((each) => draft.hands[each].length !== handSize());
  return role && (() => enterHand(role));
}

async function enterTheRest() {
  while (await nextEntry()?.());
  focusByKey("start");
}

/** Each tap is kept at once. Cards that are all there already are being looked over, so they wait for Done. */
async function enter(title, options, changesFor) {
  const confirm = options.chosen.filter(Boolean).length >= options.count ? t("done") : null;
  const cards = await chooseCards(title, { ...options, confirm, onChange: (chosen) => keep(changesFor(chosen)) });
  change(cards && changesFor(cards));
  if (!cards) focusByKey("start");
  return cards;
}

async function enterCities() {
  if (!(await waitUntilIdle())) return undefined;
  const options = { cards: ruleset.cities, count: ruleset.limits.setup_cubes.length, chosen: draft.infected, ordered: true };
  return enter([t("nine_cities"), h("small", {}, t("setup_cubes_hint"))], options, (infected) => ({ infected }));
}

async function enterHand(role) {
  if (!(await waitUntilIdle())) return undefined;
  const { hands, roles } = draft;
  const held = roles.flatMap((other) => (other === role ? [] : hands[other]));
  const cards = [...ruleset.cities, ...ruleset.event_cards].filter((card) => !held.includes(card));
  return enter(t("hand_of", { role: getName(role) }), { cards, count: handSize(), chosen: hands[role] }, (hand) => ({ hands: { ...entered.hands, [role]: hand } }));
}

/** The request is made from the form as it is once its rules have loaded. */
function begin(route, bodyOf) {
  runAction(async () => {
    await loadRules();
    const first = listSeats(draft).indexOf(draft.first);
    const { state } = await post(route, { ...bodyOf(draft), rules: draft.rules, first_player: first < 0 ? undefined : first });
    await owner.onStart(state);
  });
}

function deal() {
  begin("games", ({ players, roles }) => ({ roles: range(0, players - 1).map((seat) => roles[seat] ?? null), seed: entered.seed.trim() || undefined }));
}

function copyTable() {
  begin("tables", ({ roles, hands, infected }) => ({ players: roles.map((role) => ({ role, hand: hands[role] })), infected }));
}

async function join() {
  await loadRules();
  const { showJoin } = await loadModule("table/join.js");
  const rules = { ...draft.rules, edition: ruleset.board.edition };
  return showJoin(root, { rules, players: draft.roles.map((role) => ({ role })) }, { onStart: owner.onStart, onBack: () => runAction(loadRules) });
}
