// Form controls.

import { createButton, h } from "../core/dom.js";

export function field(label, ...content) {
  return h("div.field", { role: "group", "aria-label": label }, h("span.label", { "aria-hidden": "true" }, label), content);
}

/** One of a few values, side by side. */
export function segments(key, values, chosen, onChoose, label = (value) => String(value)) {
  const segment = (value) =>
    createButton(`${key}-${value}`, label(value), () => onChoose(value), "", { "aria-pressed": String(value === chosen) });
  return h("div.segments", {}, values.map(segment));
}

/** One of many values, in the browser's own list. */
export function menu(key, title, values, chosen, onChoose, label = (value) => String(value)) {
  const options = values.map((value) => h("option", { value: String(value), selected: value === chosen }, label(value)));
  const select = h("select", { key, onchange: () => onChoose(values[select.selectedIndex]) }, options);
  return h("label.field", {}, h("span.label", {}, title), select);
}

export function checkbox(key, label, checked, onChange) {
  const onkeydown = (event) => event.key === "Enter" && !event.repeat && event.target.click();
  return h("label.check", {}, h("input", { type: "checkbox", key, checked, onkeydown, onchange: ({ target }) => onChange(target.checked) }), label);
}

/** A section that folds away, and stays as it was left when it is rebuilt. */
export function fold(key, title, ...content) {
  const open = Boolean(document.querySelector(`details[open] > [data-key="${key}"]`));
  return h("details", { open }, h("summary", { key }, title), h("div.stack", {}, content));
}

export function toggled(list, item) {
  return list.includes(item) ? list.filter((each) => each !== item) : [...list, item];
}
