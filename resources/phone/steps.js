// The steps of the card: which one is in sight, and the row that hides its rarer questions.

import { button, element, write } from "./dom.js";

/** @import {CardForm, Question} from "./types.js" */

export class Steps {
  at = 0;
  #form;
  #turned;
  #title = element("h1", { tabindex: "-1" });
  #marks;
  #pages;
  #more = button({ class: "more", "aria-expanded": "false" }, () => this.#showMore(!this.#isOpen));
  #rarer = element("div", { class: "rarer", hidden: "" });
  #holder = element("div", { class: "step" });

  /**
   * A card that is due is gone through in order. Any other has a tab for each step.
   * @param {CardForm} form
   * @param {(question: Question) => HTMLElement} row
   * @param {() => void} turned
   */
  constructor(form, row, turned) {
    this.#form = form;
    this.#turned = turned;
    this.#pages = form.steps.map(({ id }) => {
      const page = element("div", { class: "questions", "data-step": id });
      for (const question of form.questions.filter(({ step }) => step === id)) {
        if (question.more && !this.#more.parentNode) page.append(this.#more, this.#rarer);
        (question.more ? this.#rarer : page).append(row(question));
      }
      return page;
    });
    const hasTabs = !form.due && form.steps.length > 1;
    this.#marks = form.steps.map(({ tab }, at) =>
      hasTabs ? button({}, () => this.show(at), tab) : element("span", {}),
    );
    const marks = element("div", { class: hasTabs ? "tabs" : "bars" }, ...this.#marks);
    this.#title.hidden = hasTabs;
    this.#holder.append(...this.#pages);
    this.parts = [marks, this.#title, this.#holder];
    this.#showMore(form.questions.some(({ id, more }) => more && form.shown[id] === "yes"));
    this.at = hasTabs ? 1 : 0;
    this.#draw();
  }

  get id() {
    return this.#form.steps[this.at]?.id ?? "";
  }

  get isLast() {
    return this.at === this.#pages.length - 1;
  }

  get page() {
    return this.#pages[this.at];
  }

  get #isOpen() {
    return !this.#rarer.hidden;
  }

  /** @param {CardForm} form */
  follow(form) {
    write(this.#more, form.more);
  }

  /** @param {number} at */
  show(at) {
    this.at = at;
    this.#draw();
    this.#turned();
    this.#title.focus({ preventScroll: true });
  }

  /** @param {HTMLElement} row Brings its step into sight. */
  turnTo(row) {
    if (this.#rarer.contains(row)) this.#showMore(true);
    const at = this.#pages.findIndex((page) => page.contains(row));
    if (at !== this.at) this.show(at);
  }

  #draw() {
    write(this.#title, this.#form.steps[this.at]?.title ?? "");
    this.#pages.forEach((page, at) => {
      page.hidden = at !== this.at;
    });
    this.#marks.forEach((mark, at) => {
      mark.classList.toggle("reached", this.#form.due ? at <= this.at : at === this.at);
      mark.setAttribute("aria-current", at === this.at ? "step" : "false");
    });
  }

  /** @param {boolean} wanted */
  #showMore(wanted) {
    this.#rarer.hidden = !wanted;
    this.#more.setAttribute("aria-expanded", String(wanted));
    if (wanted && this.#more.isConnected) this.#more.scrollIntoView({ block: "start" });
  }
}
