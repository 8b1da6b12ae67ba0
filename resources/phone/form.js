// The player's own card: the laptop's questions, and the answers that have been changed so far.

import { control } from "./controls.js";
import { button, calm, element, Slot, write } from "./dom.js";
import { tr } from "./language.js";
import { panel } from "./pictures.js";
import { Steps } from "./steps.js";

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
  #leave;
  #steps;
  #foot = element("div", { class: "foot" });
  /** @type {Map<string, Slot>} The panels that follow each question. */
  #panels = new Map();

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
    this.#leave = leave;
    this.#steps = new Steps(
      form,
      (question) => this.#row(question),
      () => this.#drawFoot(),
    );
    const note = form.note && element("p", { class: "about" }, form.note);
    this.root = element("div", { class: "scene" }, ...this.#steps.parts, note, this.#foot);
    this.#drawFoot();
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
    // In care a lower limit is saved at once, and the laptop still has it as a draft.
    const sent = [this.#draft, this.#changed].map((each) => JSON.stringify(each));
    if (!sent.includes(JSON.stringify(form.draft))) return;
    for (const [id, each] of this.#controls) each.show(form.shown[id] ?? "");
    this.#steps.follow(form);
    for (const [id, slot] of this.#panels) {
      const panels = form.panels[id] ?? [];
      slot.show(panels, () => panels.map(panel));
    }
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

  /** A card that is due is saved from its last step, so that every question has been in sight. */
  #drawFoot() {
    const [form, steps] = [this.#form, this.#steps];
    const goesOn = form.due && !steps.isLast;
    const onward = goesOn ? () => this.#goOn() : () => this.#save();
    const stepBack = form.due && steps.at > 0;
    const back = stepBack ? () => steps.show(steps.at - 1) : () => this.#back();
    this.#foot.replaceChildren(
      ...(steps.at === 0 ? form.buttons.map((each) => this.#page.button(each)) : []),
      ...(stepBack || !form.opens ? [calm(button({}, back, tr("Back")))] : []),
      calm(button({ class: "gold" }, onward, goesOn ? form.onward : form.save)),
    );
  }

  async #goOn() {
    const at = this.#steps.at;
    const reply = await this.#answer(0, [], this.#steps.id);
    if (this.#steps.at !== at) return;
    if (!reply.done) return this.#complain(reply);
    this.#steps.show(at + 1);
    if (reply.message) {
      this.#steps.page?.prepend(element("p", { class: "told confirmed" }, reply.message));
    }
  }

  /**
   * @param {number} read_s
   * @param {string[]} yes_to
   * @param {string | null} step With one, nothing is saved, and only that step's answers are checked.
   */
  #answer(read_s, yes_to, step) {
    if (step) this.sendDraft();
    clearTimeout(this.#paused);
    this.#problem.remove();
    this.root.querySelector(".told")?.remove();
    const answers = { ...this.#changed };
    return this.#inTurn(() => ({ type: "answer", key: this.key, answers, read_s, yes_to, step }));
  }

  /** Nobody may believe that a limit is lowered when it is not. */
  #back() {
    const form = this.#form;
    const drop = () => {
      this.#touched = true;
      this.#changed = {};
      this.sendDraft();
      this.#leave();
    };
    if (!this.changed) return drop();
    /** @param {() => void} then */
    const closing = (then) => () => {
      this.#page.close();
      then();
    };
    const save = closing(() => this.#save());
    this.#page.open(
      tr("Your changes are not saved"),
      element("p", { class: "line" }, tr("A lower limit that holds already stays as it is.")),
      calm(button({ class: "gold" }, save, form.save)),
      calm(button({}, closing(drop), tr("Drop the changes"))),
    );
  }

  /**
   * @param {number} read_s The longest time that stood in what the player has just read.
   * @param {string[]} yes_to The raises that they have just agreed to.
   */
  async #save(read_s = 0, yes_to = []) {
    const reply = await this.#answer(read_s, yes_to, null);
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
    if (row) this.#steps.turnTo(row);
    if (row) row.querySelector(".felt")?.before(this.#problem);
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
    const panels = new Slot("felt");
    this.#panels.set(id, panels);
    const row = element(
      "div",
      { class: "question" },
      heading && element("p", { class: "heading" }, heading),
      kind !== "tick" &&
        label !== question.hint &&
        element("p", { class: "label", "aria-hidden": "true" }, label),
      answering.root,
      note && element("p", { class: "about" }, note),
      panels.root,
    );
    this.#rows.set(id, row);
    return row;
  }
}
