// The Stop button. It is one element for the life of the page, so no redrawing can lose a press.

import { element, write } from "./dom.js";

/** @import {Reply} from "./types.js" */

const ALOUD = "Not confirmed. Say stop aloud.";
const TOLD_MS = 4000;

export class StopButton {
  #button = element("button", { type: "button", class: "stop" }, "Stop");
  #told = element("p", { class: "told", role: "alert" });
  #send;
  #waiting = 0;
  #clearing = 0;
  root = element("section", { class: "stopping" }, this.#told, this.#button);

  /** @param {() => Promise<Reply>} send */
  constructor(send) {
    this.#send = send;
    this.show(false);
    this.#button.addEventListener("pointerdown", () => this.#press());
    // A keyboard or a screen reader clicks without a pointer.
    this.#button.addEventListener("click", (event) => event.detail === 0 && this.#press());
    this.#button.addEventListener("contextmenu", (event) => event.preventDefault());
  }

  /** @param {boolean} wanted */
  show(wanted) {
    this.#button.hidden = !wanted;
    this.root.classList.toggle("armed", wanted);
  }

  async #press() {
    // A browser has six connections, and each unconfirmed Stop may hold three.
    if (this.#waiting > 1) return;
    clearTimeout(this.#clearing);
    write(this.#told, ALOUD);
    this.#told.classList.remove("confirmed");
    this.#waiting++;
    const reply = await this.#send();
    if (--this.#waiting) return;
    if (reply.done) write(this.#told, `${reply.message} ${reply.detail}`.trim());
    const heard = reply.done && !reply.detail;
    this.#told.classList.toggle("confirmed", heard);
    this.#clearing = setTimeout(() => write(this.#told, ""), heard ? TOLD_MS : 4 * TOLD_MS);
  }
}
