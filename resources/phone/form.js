// The player's own card: the laptop's questions, and the answers that have been changed so far.

import { control } from "./controls.js";
import { button, calm, element, write } from "./dom.js";

/** @import {Answers, CardForm, Move, Page, Question, Reply} from "./types.js" */
/** @import {Control, Setter} from "./controls.js" */

const TYPING_PAUSE_MS = 250;

export class FormSheet {
  /** @type {Answers} The latest change is last. */
  #changed = {};
  /** @type {Map<string, Control>} */
  #controls = new Map();
  /** @type {Map<string, HTMLElement>} */
  #rows = new Map();
  #problem = element("p", { class: "problem", role: "alert" });
  /** @type {Promise<unknown>} */
  #sending = Promise.resolve();
  #draftWaits = false;
  #typing = "";
  #paused = 0;
  #touched = false;
  #page;
  #form;
  #saved;
  #foot;

  /**
   * @param {Page} page
   * @param {CardForm} form
   * @param {(news: string) => void} saved
   * @param {() => void} leave
   */
  constructor(page, form, saved, leave) {
    this.#page = page;
    this.#saved = saved;
    this.#form = form;
    this.key = form.key;
    this.opens = form.opens;
    const stakes = element("p", { class: "stakes" }, form.stakes);
    const questions = form.questions.map((question) => this.#row(question));
    const save = calm(button({ class: "gold" }, () => this.#save(), form.save));
    const foot = element(
      "div",
      { class: "foot" },
      !form.opens && calm(button({}, () => this.#back(leave), "Back")),
      save,
    );
    const others = form.buttons.map((each) => page.button(each));
    // A yes to the stakes comes after the last question, so that every one has been in sight.
    const scrolled = element(
      "div",
      { class: "questions" },
      ...others,
      stakes,
      ...questions,
      form.due && foot,
    );
    this.root = element("div", { class: "scene" }, scrolled, !form.due && foot);
    this.#foot = foot;
    this.follow(form);
  }

  /**
   * Shows what saving would keep, once the laptop has heard of every change.
   * @param {CardForm} form
   */
  follow(form) {
    this.#form = form;
    // What the page sent as it was reloaded may arrive only after this one has opened.
    if (!this.#touched) this.#changed = { ...form.draft };
    if (JSON.stringify(form.draft) !== JSON.stringify(this.#draft)) return;
    for (const [id, each] of this.#controls) each.show(form.shown[id] ?? "");
    for (const { id, note } of form.questions) {
      const about = this.#rows.get(id)?.querySelector(".about");
      if (about) write(about, note);
    }
  }

  get #draft() {
    return this.changed ? { ...this.#changed } : {};
  }

  get changed() {
    return Object.entries(this.#changed).some(([id, answer]) => answer !== this.#form.saved[id]);
  }

  /** The laptop keeps it through a reload, and applies what it lowers if the game cannot wait. */
  sendDraft() {
    clearTimeout(this.#paused);
    if (this.#draftWaits) return;
    this.#draftWaits = true;
    this.#inTurn(() => {
      this.#draftWaits = false;
      return this.#draftMove;
      // A draft that changes nothing brings no new view, and a refused count must still go back.
    }).then(() => this.follow(this.#form));
  }

  /** For a page that is closing, and cannot wait for its earlier requests. */
  sendDraftNow() {
    if (this.changed) this.#page.consult(this.#draftMove);
  }

  /** @returns {Move} */
  get #draftMove() {
    return { type: "draft", key: this.key, answers: this.#draft, typing: this.#typing };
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
      this.#touched = true;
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
      element("p", { class: "line" }, "A lower limit that holds already stays as it is."),
      calm(button({ class: "gold" }, save, form.save)),
      calm(button({}, closing(drop), "Drop the changes")),
    );
  }

  /**
   * @param {number} read_s The longest time that stood in what the player has just read.
   * @param {string[]} yes_to The raises that they have just agreed to.
   */
  async #save(read_s = 0, yes_to = []) {
    clearTimeout(this.#paused);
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
    if (!reply.done) this.sendDraft();
  }

  /**
   * @param {Reply} reply
   * @param {number} read_s
   */
  #askForYes({ message, detail, raises, labels }, read_s) {
    const agree = () => {
      this.#page.close();
      this.#save(read_s, raises);
    };
    this.#page.open(
      message,
      ...raises.map((line) => element("p", { class: "read" }, line)),
      element("p", { class: "about" }, detail),
      calm(button({}, agree, labels[0])),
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
  #read({ message, question, read, read_s, labels }) {
    /** @param {boolean} yes */
    const answer = (yes) => {
      this.#page.close();
      if (!yes) this.#rows.get(question)?.querySelector("button")?.click();
      this.#save(yes ? read_s : 0);
    };
    this.#page.open(
      message,
      ...read.map((line) => element("p", { class: "read" }, line)),
      calm(button({}, () => answer(true), labels[0])),
      calm(button({}, () => answer(false), labels[1])),
    );
  }

  /** @param {Question} question */
  #row(question) {
    const { id, kind, label, note, heading } = question;
    /** @type {Setter} */
    const set = (answer, typing = false) => {
      this.#touched = true;
      delete this.#changed[id];
      this.#changed[id] = answer;
      answering.show(answer);
      // Half a number may be a lower one, which could not be taken back.
      this.#typing = typing ? id : "";
      clearTimeout(this.#paused);
      if (typing) this.#paused = setTimeout(() => this.sendDraft(), TYPING_PAUSE_MS);
      else this.sendDraft();
      if (this.#problem.parentElement === row) this.#problem.remove();
    };
    const answering = control(question, set);
    answering.show(this.#form.shown[id] ?? "");
    this.#controls.set(id, answering);
    const row = element(
      "div",
      { class: "question" },
      heading && element("p", { class: "heading" }, heading),
      kind !== "tick" && element("p", { class: "label", "aria-hidden": "true" }, label),
      answering.root,
      note && element("p", { class: "about" }, note),
    );
    this.#rows.set(id, row);
    return row;
  }
}
