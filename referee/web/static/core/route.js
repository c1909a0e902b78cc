// Routes in the URL's fragment, `#screen?parameters`, which a browser never sends to the server.

import { replaceFragment } from "./history.js";

/** @typedef {{position: any, move: any}} Dispute */

/** Return the current screen's name and parameters. */
export function getRoute() {
  const [name, ...query] = location.hash.slice(1).split("?");
  return { name, parameters: new URLSearchParams(query.join("?")) };
}

/**
 * Return the fragment of the screen `name` with `parameters`.
 * @param {string} name
 * @param {Record<string, any>} [parameters]
 */
export function buildFragment(name, parameters = {}) {
  const query = String(new URLSearchParams(parameters));
  return query ? `#${name}?${query}` : `#${name}`;
}

/**
 * Write `parameters` to the fragment, unless the user has left the screen `name`.
 * @param {string} name
 * @param {Record<string, any>} parameters
 */
export function rewriteFragment(name, parameters) {
  if (getRoute().name === name) replaceFragment(buildFragment(name, parameters));
}

/**
 * Return the fragment that opens `dispute`.
 * @param {Dispute} dispute
 */
export function buildDisputeFragment(dispute) {
  return buildFragment("dispute", encodeDispute(dispute));
}

/**
 * Return the route parameters that hold `dispute`, as base64url JSON.
 * @param {Dispute} dispute
 */
export function encodeDispute({ position, move }) {
  const bytes = new TextEncoder().encode(JSON.stringify({ position, move }));
  const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
  return { case: base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "") };
}

/**
 * Return the dispute in `encoded`, or null if it is malformed.
 * @param {string} encoded
 * @returns {Dispute | null}
 */
export function decodeDispute(encoded) {
  try {
    const bytes = Uint8Array.from(atob(encoded.replaceAll("-", "+").replaceAll("_", "/")), (char) => char.charCodeAt(0));
    const { position, move } = JSON.parse(new TextDecoder().decode(bytes));
    return position && move ? { position, move } : null;
  } catch {
    return null;
  }
}
