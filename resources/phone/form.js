// The player's own card: the laptop's questions, and the answers that have been changed so far.

import { button, calm, element, write } from "./dom.js";

/** @import {Form, Page, Question, Reply} from "./types.js" */

const LONGEST_ANSWER = "400";

export class FormSheet {
  /** @type {Record<string, string>} */
  #changed = {};
  /** @type {Map<string, HTMLElement>} */
  #rows = new Map();
  #problem = element("p", { class: "problem", role: "alert" });
  #page;
  #saved;
  #foot;

  /**
   * @param {Page} page
   * @param {Form} form
   * @param {(news: string) => void} saved
   * @param {() => void} leave
   */
  constructor(page, form, saved, leave) {
    this.#page = page;
    this.#saved = saved;
    this.key = form.key;
    const stakes = element("p", { class: "stakes" }, form.stakes);
    const questions = form.questions.map((question) => this.#row(question));
    const save = calm(button({ class: "gold" }, () => this.#save(0), form.save));
    const foot = element(
      "div",
      { class: "foot" },
      !form.opens && calm(button({}, () => this.#back(form, leave), "Back")),
      save,
    );
    // A yes to the stakes comes after the last question, so that every one has been in sight.
    const scrolled = element("div", { class: "questions" }, stakes, ...questions, form.due && foot);
    this.root = element("div", { class: "scene" }, scrolled, !form.due && foot);
    this.#foot = foot;
  }

  /**
   * Nobody may believe that a limit is lowered when it is not.
   * @param {Form} form
   * @param {() => void} leave
   */
  #back(form, leave) {
    const same = form.questions.every(({ id, value }) => (this.#changed[id] ?? value) === value);
    if (same) return leave();
    /** @param {() => void} then */
    const closing = (then) => () => {
      this.#page.close();
      then();
    };
    const save = closing(() => this.#save(0));
    this.#page.open(
      "Your changes are not saved",
      calm(button({ class: "gold" }, save, form.save)),
      calm(button({}, closing(leave), "Drop the changes")),
    );
  }

  /** @param {number} read_s The longest time that stood in what the player has just read. */
  async #save(read_s) {
    this.#problem.remove();
    const reply = await this.#page.consult({
      type: "answer",
      key: this.key,
      answers: this.#changed,
      read_s,
    });
    if (reply.done) this.#saved(reply.message);
    else if (reply.read.length) this.#read(reply);
    else this.#complain(reply);
  }

  /** @param {Reply} reply */
  #complain({ message, question }) {
    write(this.#problem, message);
    const row = this.#rows.get(question);
    if (row) row.append(this.#problem);
    else this.#foot.before(this.#problem);
    this.#problem.scrollIntoView({ block: "center" });
  }

  /** @param {Reply} reply */
  #read({ message, question, read, read_s }) {
    /** @param {boolean} yes */
    const answer = (yes) => {
      this.#page.close();
      if (!yes) this.#rows.get(question)?.querySelector("button")?.click();
      this.#save(yes ? read_s : 0);
    };
    this.#page.open(
      message,
      ...read.map((line) => element("p", { class: "read" }, line)),
      calm(button({}, () => answer(true), "I opt in")),
      calm(button({}, () => answer(false), "No, thank you")),
    );
  }

  /** @param {Question} question */
  #row(question) {
    const { id, kind, label, note, heading } = question;
    /** @param {string} value */
    const set = (value) => {
      this.#changed[id] = value;
      if (this.#problem.parentElement === row) this.#problem.remove();
    };
    const control = { text: field, tick, count, choice }[kind] ?? field;
    const row = element(
      "div",
      { class: "question" },
      heading && element("p", { class: "heading" }, heading),
      kind !== "tick" && element("p", { class: "label", "aria-hidden": "true" }, label),
      control(question, set),
      note && element("p", { class: "about" }, note),
    );
    this.#rows.set(id, row);
    return row;
  }
}

/** @typedef {(question: Question, set: (value: string) => void) => HTMLElement} Control */

/** @type {(question: Question, set: (value: string) => void) => HTMLInputElement} */
function field({ label, value, hint }, set) {
  // Nothing typed here may enter the browser's suggestions, or go out to be spell-checked.
  const unkept = { autocomplete: "off", autocorrect: "off", spellcheck: "false" };
  const named = { "aria-label": label, placeholder: hint, maxlength: LONGEST_ANSWER };
  const input = element("input", {
    type: "text",
    enterkeyhint: "done",
    value,
    ...unkept,
    ...named,
  });
  input.addEventListener("input", () => set(input.value));
  input.addEventListener("keydown", (event) => event.key === "Enter" && input.blur());
  return input;
}

/** @type {Control} */
function tick({ label }, set) {
  const box = element("input", { type: "checkbox" });
  box.addEventListener("change", () => set(box.checked ? "yes" : "no"));
  return element("label", { class: "tick" }, box, label);
}

/** @type {Control} */
function count({ label, value, most }, set) {
  const shown = element("output", { "aria-label": label }, value);
  /** @param {number} by */
  const step = (by) => {
    const number = String(Math.min(most, Math.max(0, Number(shown.textContent) + by)));
    write(shown, number);
    set(number);
  };
  const fewer = button({ "aria-label": `${label}: fewer` }, () => step(-1), "−");
  const more = button({ "aria-label": `${label}: more` }, () => step(1), "+");
  return element("div", { class: "options" }, fewer, shown, more);
}

/** @type {Control} */
function choice(question, set) {
  const { label, value, hint, options } = question;
  /** @param {string} picked */
  const mark = (picked) => {
    buttons.forEach((each, at) => {
      each.setAttribute("aria-checked", String(options[at]?.[0] === picked));
    });
  };
  /** @param {string} picked */
  const pick = (picked) => {
    set(picked);
    mark(picked);
  };
  const buttons = options.map(([option, words]) => {
    const run = () => {
      other.value = "";
      pick(option);
    };
    return button({ role: "radio", class: words.length > 5 ? "wide" : "" }, run, words);
  });
  const typed = options.some(([option]) => option === value) ? "" : value;
  const other = field({ ...question, label: `${label}: ${hint}`, value: typed }, pick);
  mark(value);
  const group = { class: "options", role: "radiogroup", "aria-label": label };
  return element("div", group, ...buttons, hint && other);
}
