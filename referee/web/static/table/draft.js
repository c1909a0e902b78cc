// The data of the setup form. It keeps all that was entered, so that a changed rule or role can be changed back without loss.

/**
 * @typedef {object} Draft
 * @property {"real" | "dealt" | "join"} mode
 * @property {import("../core/ruleset.js").Rules} rules
 * @property {string[]} roles
 * @property {number} players  How many seats the referee deals.
 * @property {string} seed
 * @property {(string | null)[]} infected  In the order drawn, with null where a card was taken back.
 * @property {Record<string, string[]>} hands  By role.
 * @property {string | number | null} first  A role, or the seat of one that is yet to be dealt.
 */

/** @type {Pick<Draft, "seed" | "infected" | "hands" | "first">} */
export const EMPTY_CARD_FIELDS = { seed: "", infected: [], hands: {}, first: null };

/**
 * Return the draft in `saved`, with defaults for its missing fields.
 * @param {Record<string, any> | null} saved  Release 1.0 stored the rules as separate fields, and `first` as a seat.
 * @returns {Draft}
 */
export function restoreDraft(saved) {
  const { edition, epidemics = 5, houseRules = [], ...rest } = saved ?? {};
  /** @type {Draft} */
  const draft = {
    mode: "real",
    roles: [],
    players: 4,
    rules: { edition, epidemics, house_rules: houseRules },
    ...EMPTY_CARD_FIELDS,
    ...rest,
  };
  return typeof draft.first === "number" ? { ...draft, first: draft.roles[draft.first] ?? draft.first } : draft;
}

/**
 * Return the part of `draft` that `ruleset` allows.
 * @param {Draft} draft
 * @param {import("../core/ruleset.js").Ruleset} ruleset
 * @returns {Draft}
 */
export function restrictDraft(draft, { limits, roles: knownRoles, cities, event_cards: eventCards }) {
  /** @type {(value: number, span: import("../core/ruleset.js").Span) => number} */
  const clamp = (value, { least, most }) => Math.max(least, Math.min(most, value));
  const players = clamp(draft.players, limits.seats);
  const roles = draft.roles.filter((role) => role in knownRoles).slice(0, draft.mode === "dealt" ? players : limits.seats.most);
  const availableCards = new Set([...cities, ...eventCards]);
  const hands = Object.fromEntries(
    roles.map((role) => [role, (draft.hands[role] ?? []).filter((card) => availableCards.delete(card))]),
  );
  const infected = draft.infected.map((city) => (city && cities.includes(city) ? city : null));
  const rules = { ...draft.rules, epidemics: clamp(draft.rules.epidemics ?? 0, limits.epidemics) };
  const restricted = { ...draft, rules, roles, players, hands, infected };
  return { ...restricted, first: listSeats(restricted).find((seat) => seat === draft.first) ?? null };
}

/**
 * Return each seat's role, or its index if the server is to deal it one.
 * @param {Draft} draft
 */
export function listSeats({ mode, roles, players }) {
  return mode === "dealt" ? Array.from({ length: players }, (_, seat) => roles[seat] ?? seat) : roles;
}
