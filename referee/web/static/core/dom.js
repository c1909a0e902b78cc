// Element construction and focus management. A string is always inserted as text, never as markup.

const rootClasses = document.documentElement.classList;
addEventListener("keydown", () => rootClasses.add("by-keyboard"), true);
addEventListener("pointerdown", () => rootClasses.remove("by-keyboard"), true);

/**
 * Create an element, hyperscript style: `h("p.hint", {key: "x", onclick}, ...children)`.
 * An element with a `key` keeps the focus across `replaceContent`.
 * @param {string} selector
 * @param {Record<string, any>} [attributes]
 * @param {...unknown} children
 * @returns {any}
 */
export function h(selector, attributes = {}, ...children) {
  const [tag, ...classes] = selector.split(".");
  const element = document.createElement(tag);
  element.classList.add(...classes.filter(Boolean));
  for (const [name, value] of Object.entries(attributes)) {
    if (value === false || value === null || value === undefined) continue;
    if (name.startsWith("on")) element.addEventListener(name.slice(2), value);
    else element.setAttribute(name === "key" ? "data-key" : name, value === true ? "" : value);
  }
  element.append(...flattenChildren(children));
  return element;
}

/** @param {any[]} children */
function flattenChildren(children) {
  return children.flat(Infinity).filter((child) => child || child === 0);
}

/**
 * Create a button. `classNames` are separated by dots.
 * @param {string} key
 * @param {unknown} label
 * @param {unknown} onclick
 * @param {Record<string, unknown>} [attributes]
 */
export function createButton(key, label, onclick, classNames = "", attributes = {}) {
  return h(`button.${classNames}`, { type: "button", key, onclick, ...attributes }, label);
}

/**
 * Replace the children of `parent`. If one had the focus, it moves to the same key, or else to the initial control.
 * @param {Element} parent
 * @param {...unknown} children
 */
export function replaceContent(parent, ...children) {
  const focused = /** @type {HTMLElement} */ (document.activeElement);
  const hadFocus = parent.contains(focused);
  parent.replaceChildren(...flattenChildren(children));
  if (!hadFocus || focused === document.activeElement) return;
  if (!focusByKey(focused.dataset.key, parent)) focusInitialControl(parent);
}

/**
 * Focus the enabled control with `key` in `container`, and return whether there is one.
 * @param {string | undefined} key
 * @param {ParentNode} [container]
 */
export function focusByKey(key, container = document) {
  /** @type {HTMLElement | null} */
  const element = key ? container.querySelector(`[data-key="${CSS.escape(key)}"]:not(:disabled)`) : null;
  element?.focus({ preventScroll: true });
  return Boolean(element);
}

/**
 * Focus the `data-start` control of `container`, or else its heading.
 * A text field is skipped after a tap, because the on-screen keyboard would cover the choices.
 * @param {ParentNode} [container]
 */
export function focusInitialControl(container = document) {
  const isUsingKeyboard = rootClasses.contains("by-keyboard");
  /** @type {HTMLElement | null} */
  const control =
    container.querySelector(isUsingKeyboard ? "[data-start]" : "[data-start]:not(input)") ??
    container.querySelector("h2") ??
    document.querySelector("main h2");
  if (!control) return;
  if (control.matches("h2")) control.tabIndex = -1;
  control.focus({ preventScroll: !isUsingKeyboard });
}

/** Cancel the open dialog, if there is one. */
export function closeDialog() {
  document.querySelector("dialog")?.dispatchEvent(new Event("cancel"));
}

/**
 * Return the element of index.html that has `id`.
 * @param {string} id
 */
export function getElement(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}

/**
 * Write `sentences` to the live region, for screen readers.
 * @param {...unknown} sentences
 */
export function announce(...sentences) {
  getElement("live").replaceChildren(h("p", {}, flattenChildren(sentences).join(" ")));
}

/**
 * Return the integers from `first` to `last`, inclusive.
 * @param {number} first
 * @param {number} last
 */
export function range(first, last) {
  return Array.from({ length: Math.max(0, last - first + 1) }, (_, index) => first + index);
}
