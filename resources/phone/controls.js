// The control for each kind of question on the card.

import { button, element, write } from "./dom.js";
import { tr } from "./language.js";

/** @import {Question} from "./types.js" */
/** @typedef {(answer: string, typing?: boolean) => void} Setter */
/** @typedef {{root: HTMLElement, show: (answer: string) => void}} Control */
/** @typedef {(question: Question, set: Setter) => Control} Kind */

const LONGEST_ANSWER = "500";

/** @type {Kind} */
export function control(question, set) {
  return ({ tick, count, choice }[question.kind] ?? field)(question, set);
}

/** @type {Kind} */
function field({ label, hint }, set) {
  // Nothing typed here may enter the browser's suggestions, or go out to be spell-checked.
  const unkept = { autocomplete: "off", autocorrect: "off", spellcheck: "false" };
  const named = { "aria-label": label, placeholder: hint, maxlength: LONGEST_ANSWER };
  const root = element("input", { type: "text", enterkeyhint: "done", ...unkept, ...named });
  root.addEventListener("input", () => set(root.value, true));
  root.addEventListener("change", () => set(root.value));
  root.addEventListener("keydown", (event) => event.key === "Enter" && root.blur());
  return {
    root,
    show(answer) {
      if (root.value !== answer) root.value = answer;
    },
  };
}

/** @type {Kind} */
function tick({ label }, set) {
  const box = element("input", { type: "checkbox" });
  box.addEventListener("change", () => set(box.checked ? "yes" : "no"));
  return {
    root: element("label", { class: "tick" }, box, label),
    show(answer) {
      box.checked = answer === "yes";
    },
  };
}

/** @type {Kind} */
function count({ label, most }, set) {
  const shown = element("output", { "aria-label": label });
  /** @param {number} by */
  const step = (by) => set(String(Math.min(most, Math.max(0, Number(shown.textContent) + by))));
  const fewer = button({ "aria-label": tr("{label}: fewer", { label }) }, () => step(-1), "−");
  const more = button({ "aria-label": tr("{label}: more", { label }) }, () => step(1), "+");
  return {
    root: element("div", { class: "options" }, fewer, shown, more),
    show: (answer) => write(shown, answer),
  };
}

/** @type {Kind} */
function choice(question, set) {
  const { label, hint, options } = question;
  const other = field({ ...question, label: `${label}: ${hint}` }, set);
  const buttons = options.map(([option, words]) => {
    const pick = () => {
      other.show("");
      set(option);
    };
    return button({ role: "radio", class: words.length > 5 ? "wide" : "" }, pick, words);
  });
  const group = { class: "options", role: "radiogroup", "aria-label": label };
  return {
    root: element("div", group, ...buttons, hint && other.root),
    show(answer) {
      buttons.forEach((each, at) => {
        each.setAttribute("aria-checked", String(options[at]?.[0] === answer));
      });
      if (!options.some(([option]) => option === answer)) other.show(answer);
    },
  };
}
