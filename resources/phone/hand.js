// A hand of cards, which a tap hides. While the player may pick some, a tap on one picks it.

import { button, calm, element, Slot, write } from "./dom.js";
import { tr } from "./language.js";
import { drawn, stillCard } from "./pictures.js";

/** @import {Face, Hand, Page} from "./types.js" */

export class HandScene {
  #prompt = element("p", { class: "line", role: "status" });
  #caption = element("h2", {});
  #board = new Slot("shared");
  #cards = new Slot("cards");
  #status = element("p", { class: "line", role: "status" });
  #buttons = new Slot("buttons");
  #veil = button({ class: "plain" }, () => this.#flip());
  /** @type {HTMLButtonElement | null} */
  #send = null;
  /** @type {Set<string>} */
  #picked = new Set();
  /** @type {Hand | null} */
  #scene = null;
  #page;

  /** @param {Page} page */
  constructor(page) {
    this.#page = page;
    const words = [this.#board.root, this.#caption, this.#cards.root, this.#prompt, this.#status];
    const middle = element("div", { class: "middle" }, ...words);
    middle.addEventListener("click", (event) => {
      const onACard = event.composedPath().some((each) => each instanceof HTMLButtonElement);
      // A stray tap between two cards hides them. Only a tap on a card shows them again.
      if (!onACard && !page.veiled) this.#flip();
    });
    const foot = element("div", { class: "foot" }, this.#veil, this.#buttons.root);
    this.root = element("div", { class: "scene at-hand" }, middle, foot);
  }

  /** @param {Hand} scene */
  show(scene) {
    const same = scene.key === this.#scene?.key && scene.labels.length > 0;
    if (!same || scene.picked.length) this.#picked = new Set(scene.picked);
    if (scene.hint && scene.hint !== this.#scene?.hint) this.#picked = new Set(scene.hinted);
    this.#scene = scene;
    const veiled = this.#page.veiled;
    write(this.#prompt, veiled ? tr("Tap a card to look") : scene.hint || scene.prompt);
    write(this.#caption, veiled ? tr("Hidden") : scene.caption);
    write(this.#status, scene.status);
    write(this.#veil, veiled ? tr("Show my hand") : tr("Hide my hand"));
    this.#board.show(scene.board, () => scene.board.map(stillCard));
    const picking = scene.labels.length > 0;
    this.#cards.root.style.setProperty("--count", String(scene.cards.length));
    this.#cards.root.classList.toggle("many", scene.cards.length > 6);
    this.#cards.root.classList.toggle(
      "few",
      scene.cards.length % 2 === 0 && scene.cards.length < 5,
    );
    this.#cards.show([scene.cards, veiled, picking, [...this.#picked]], () =>
      scene.cards.map((face) => (veiled ? this.#back() : this.#card(face, picking))),
    );
    this.#buttons.show([scene.key, scene.buttons, picking], () => {
      // It moves to where the button below it was.
      calm(this.#veil);
      this.#send = picking ? calm(button({ class: "gold" }, () => this.#swap())) : null;
      return [...scene.buttons.map((each) => this.#page.button(each)), this.#send];
    });
    if (this.#send) {
      write(this.#send, veiled ? tr("Look first") : (scene.labels[this.#picked.size] ?? ""));
      this.#send.disabled = veiled;
      // Keeping everything is a choice like any other, unless the hint says so.
      const advised = scene.hint !== "" && scene.hinted.length === 0;
      this.#send.classList.toggle("gold", this.#picked.size > 0 || advised);
    }
  }

  #back() {
    return calm(button({ class: "back", "aria-label": tr("A hidden card") }, () => this.#flip()));
  }

  /**
   * @param {Face} face
   * @param {boolean} picking
   */
  #card(face, picking) {
    const picked = this.#picked.has(face.code);
    const note = picked ? this.#scene?.mark : face.note;
    const card = button(
      { class: picked ? "card picked" : "card", "aria-label": face.name },
      () => (picking ? this.#pick(face.code) : this.#flip()),
      ...drawn({ ...face, note: note ?? "" }),
    );
    if (picking) card.setAttribute("aria-pressed", String(picked));
    return card;
  }

  /** @param {string} code */
  #pick(code) {
    if (!this.#scene) return;
    const room = this.#picked.size < this.#scene.labels.length - 1;
    if (!room && this.#picked.size === 1 && !this.#picked.has(code)) this.#picked = new Set([code]);
    else if (!this.#picked.delete(code) && room) this.#picked.add(code);
    this.show(this.#scene);
  }

  #flip() {
    this.#page.veiled = !this.#page.veiled;
    if (this.#page.veiled) calm(this.#veil);
    if (this.#scene) this.show(this.#scene);
  }

  #swap() {
    if (this.#scene)
      this.#page.act({ type: "swap", key: this.#scene.key, faces: [...this.#picked] });
  }
}
