// The Stop button. It is one element for the life of the page, so no redrawing can lose a press.

import { element, write } from "./dom.js";
import { tr } from "./language.js";

/** @import {Reply} from "./types.js" */

const TOLD_MS = 4000;

export class StopButton {
  #button = element("button", { type: "button", class: "stop" }, tr("Stop"));
  #told = element("p", { class: "told", role: "alert" });
  #send;
  #waiting = 0;
  #ending = "";
  #clearing = 0;
  root = element("section", { class: "stopping" }, this.#told, this.#button);

  /** @param {(ends: string, id?: string) => Promise<Reply>} send */
  constructor(send) {
    this.#send = send;
    this.show(false);
    this.#button.addEventListener("pointerdown", () => this.press());
    // A keyboard or a screen reader clicks without a pointer.
    this.#button.addEventListener("click", (event) => event.detail === 0 && this.press());
    this.#button.addEventListener("contextmenu", (event) => event.preventDefault());
  }

  /** @param {boolean} wanted */
  show(wanted) {
    this.#button.hidden = !wanted;
    this.root.classList.toggle("armed", wanted);
  }

  /**
   * @param {string} ends The key of what the player declines or ends, or nothing for a plain Stop.
   * @param {string} [id] That of an earlier press which is being sent again.
   */
  async press(ends = "", id = undefined) {
    // A browser has six connections, and each unconfirmed Stop may hold three.
    if (ends ? this.#ending === ends : this.#waiting > 1) return;
    if (ends) this.#ending = ends;
    clearTimeout(this.#clearing);
    write(this.#told, tr("Not confirmed. Say stop aloud."));
    this.#told.classList.remove("confirmed");
    this.#waiting++;
    const reply = await this.#send(ends, id);
    if (ends) this.#ending = "";
    if (--this.#waiting) return;
    if (reply.done) write(this.#told, `${reply.message} ${reply.detail}`.trim());
    const heard = reply.done && !reply.detail;
    this.#told.classList.toggle("confirmed", heard);
    this.#clearing = setTimeout(() => write(this.#told, ""), heard ? TOLD_MS : 4 * TOLD_MS);
  }
}
