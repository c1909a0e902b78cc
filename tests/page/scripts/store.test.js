import assert from "node:assert/strict";
import { beforeEach, test } from "node:test";
import { Store } from "../../../referee/web/static/core/store.js";

const [FIRST, SECOND, THIRD] = [{ moves: [] }, { moves: ["a"] }, { moves: ["a", "b"] }];

/** Replace the global storage `area` with an empty one, and return it. */
function installStorage(area) {
  const items = new Map();
  const value = { getItem: (key) => items.get(key) ?? null, setItem: (key, text) => items.set(key, text) };
  Object.defineProperty(globalThis, area, { value, configurable: true, writable: true });
  return value;
}

let store;
beforeEach(() => {
  installStorage("localStorage");
  installStorage("sessionStorage");
  store = new Store("game", assert.fail);
  store.write(null, FIRST);
});

test("a write based on an outdated document is rejected", () => {
  assert.equal(store.write(FIRST, SECOND), true);
  assert.equal(store.write(FIRST, THIRD), false);
  assert.deepEqual(store.read(), { value: SECOND, pending: null });
});

test("an entry stays pending until it is resolved, and resolves only once", () => {
  store.write(FIRST, FIRST, "a");
  const { id, entry, isLocal } = new Store("game").read().pending;
  assert.deepEqual([entry, isLocal], ["a", true]);
  assert.deepEqual([store.resolve(id, SECOND), store.resolve(id, THIRD)], [true, false]);
  assert.deepEqual(store.read(), { value: SECOND, pending: null });
});

test("an entry that another tab overtakes is never applied, and is reported once in its own tab", () => {
  const firstTab = sessionStorage;
  store.write(FIRST, FIRST, "b");
  const { id } = store.read().pending;
  installStorage("sessionStorage");
  store.write(FIRST, FIRST, "a");
  assert.equal(store.takeDroppedEntry(), undefined);
  globalThis.sessionStorage = firstTab;
  assert.equal(store.resolve(id, THIRD), false);
  assert.deepEqual([store.takeDroppedEntry(), store.takeDroppedEntry()], ["b", undefined]);
  assert.equal(store.read().pending.entry, "a");
});

test("a full storage is reported once, and the document stays in memory", (context) => {
  const onSaveError = context.mock.fn();
  const fullStore = new Store("full", onSaveError);
  localStorage.setItem = () => assert.fail("quota exceeded");
  assert.ok(fullStore.write(null, FIRST) && fullStore.write(FIRST, SECOND));
  assert.deepEqual([fullStore.read().value, onSaveError.mock.callCount()], [SECOND, 1]);
});
