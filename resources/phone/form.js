// The player's own card: the laptop's questions, and the answers that have been changed so far.

import { button, calm, element, write } from "./dom.js";

/** @import {Form, Move, Page, Question, Reply} from "./types.js" */

const LONGEST_ANSWER = "400";

export class FormSheet {
  /** @type {Record<string, string>} */
  #changed = {};
  /** @type {Map<string, HTMLElement>} */
  #rows = new Map();
  #problem = element("p", { class: "problem", role: "alert" });
  /** @type {Promise<unknown>} */
  #sending = Promise.resolve();
  #draftWaits = false;
  #typing = "";
  #page;
  #form;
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
    this.#form = form;
    this.#changed = { ...form.draft };
    this.key = form.key;
    const stakes = element("p", { class: "stakes" }, form.stakes);
    const questions = form.questions.map((question) => this.#row(question));
    const save = calm(button({ class: "gold" }, () => this.#save(), form.save));
    const foot = element(
      "div",
      { class: "foot" },
      !form.opens && calm(button({}, () => this.#back(leave), "Back")),
      save,
    );
    // A yes to the stakes comes after the last question, so that every one has been in sight.
    const scrolled = element("div", { class: "questions" }, stakes, ...questions, form.due && foot);
    this.root = element("div", { class: "scene" }, scrolled, !form.due && foot);
    this.#foot = foot;
  }

  get changed() {
    return this.#form.questions.some(({ id, value }) => (this.#changed[id] ?? value) !== value);
  }

  /** The laptop keeps it through a reload, and applies what it lowers if the game cannot wait. */
  sendDraft() {
    if (this.#draftWaits) return;
    this.#draftWaits = true;
    this.#inTurn(() => {
      this.#draftWaits = false;
      const answers = this.changed ? { ...this.#changed } : {};
      return { type: "draft", key: this.key, answers, typing: this.#typing };
    });
  }

  /**
   * One request after another, so that no old draft can arrive after a save.
   * @param {() => Move} move
   */
  #inTurn(move) {
    const sent = this.#sending.then(() => this.#page.consult(move()));
    this.#sending = sent;
    return sent;
  }

  /**
   * Nobody may believe that a limit is lowered when it is not.
   * @param {() => void} leave
   */
  #back(leave) {
    const form = this.#form;
    const drop = () => {
      this.#changed = {};
      this.sendDraft();
      leave();
    };
    if (!this.changed) return drop();
    /** @param {() => void} then */
    const closing = (then) => () => {
      this.#page.close();
      then();
    };
    const save = closing(() => this.#save());
    this.#page.open(
      "Your changes are not saved",
      calm(button({ class: "gold" }, save, form.save)),
      calm(button({}, closing(drop), "Drop the changes")),
    );
  }

  /**
   * @param {number} read_s The longest time that stood in what the player has just read.
   * @param {string[]} yes_to The raises that they have just agreed to.
   */
  async #save(read_s = 0, yes_to = []) {
    this.#problem.remove();
    const answers = { ...this.#changed };
    const reply = await this.#inTurn(() => ({
      type: "answer",
      key: this.key,
      answers,
      read_s,
      yes_to,
    }));
    if (reply.done) {
      this.#changed = {};
      this.#saved(reply.message);
    } else if (reply.read.length) this.#read(reply);
    else if (reply.raises.length) this.#askForYes(reply, read_s);
    else this.#complain(reply);
  }

  /**
   * @param {Reply} reply
   * @param {number} read_s
   */
  #askForYes({ message, raises }, read_s) {
    const agree = () => {
      this.#page.close();
      this.#save(read_s, raises);
    };
    const told = "The room is told that your card allows more, but not what.";
    this.#page.open(
      message,
      ...raises.map((line) => element("p", { class: "read" }, line)),
      element("p", { class: "about" }, told),
      calm(button({}, agree, "Yes: I agree to this")),
    );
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
    /** @type {Setter} */
    const set = (value, typing = false) => {
      this.#changed[id] = value;
      // Half a number may be a lower one, which could not be taken back.
      this.#typing = typing ? id : "";
      if (!typing) this.sendDraft();
      if (this.#problem.parentElement === row) this.#problem.remove();
    };
    const control = { text: field, tick, count, choice }[kind] ?? field;
    const row = element(
      "div",
      { class: "question" },
      heading && element("p", { class: "heading" }, heading),
      kind !== "tick" && element("p", { class: "label", "aria-hidden": "true" }, label),
      control({ ...question, value: this.#changed[id] ?? question.value }, set),
      note && element("p", { class: "about" }, note),
    );
    this.#rows.set(id, row);
    return row;
  }
}

/** @typedef {(value: string, typing?: boolean) => void} Setter */
/** @typedef {(question: Question, set: Setter) => HTMLElement} Control */

/** @type {(question: Question, set: Setter) => HTMLInputElement} */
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
  input.addEventListener("input", () => set(input.value, true));
  input.addEventListener("change", () => set(input.value));
  input.addEventListener("keydown", (event) => event.key === "Enter" && input.blur());
  return input;
}

/** @type {Control} */
function tick({ label, value }, set) {
  const box = element("input", { type: "checkbox" });
  box.checked = value === "yes";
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
  /** @type {Setter} */
  const pick = (picked, typing) => {
    set(picked, typing);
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
