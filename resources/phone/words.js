// The two scenes that are mostly words: a message with buttons, and the clock.

import { element, Slot, write } from "./dom.js";
import { tr } from "./language.js";
import { panel } from "./pictures.js";

/** @import {Button, Care, Page, Words} from "./types.js" */

const FAN = 5;

export class WordsScene {
  #words = new Slot("middle");
  #buttons = new Slot("buttons");
  #page;
  root = element("div", { class: "scene at-words" }, this.#words.root, this.#buttons.root);

  /** @param {Page} page */
  constructor(page) {
    this.#page = page;
    this.#words.root.setAttribute("aria-live", "polite");
  }

  /** @param {Words} scene */
  show(scene) {
    const { headline, big, lines, fan, card, panels, buttons } = scene;
    this.#words.show([headline, big, lines, fan, card, panels], () => [
      headline && element("h1", { class: headline.length > 36 ? "long" : "" }, headline),
      big && element("p", { class: "big" }, big),
      card &&
        element("p", { class: card.length > 48 ? "turned long" : "turned", dir: "auto" }, card),
      fan && this.#fan(fan),
      ...lines.map((line) => element("p", { class: "line" }, line)),
      ...panels.map(panel),
    ]);
    this.root.classList.toggle("with-panels", panels.length > 0);
    this.#buttons.show(buttons, () => buttons.map((each) => this.#page.button(each)));
  }

  /** @param {Button} pick */
  #fan(pick) {
    const backs = Array.from({ length: FAN }, (_, at) => {
      const back = this.#page.button({ ...pick, label: "" });
      back.className = "back";
      const which = tr("{number} of {count}", { number: at + 1, count: FAN });
      back.setAttribute("aria-label", `${pick.label}: ${which}`);
      back.style.setProperty("--turn", String(at - (FAN - 1) / 2));
      return back;
    });
    return element("div", { class: "fan" }, ...backs);
  }
}

export class CareScene {
  #name = element("h1", {});
  #clock = element("p", { class: "clock", role: "timer" });
  #state = element("p", { class: "state", role: "status" });
  #lines = new Slot("lines");
  #warnings = new Slot("warnings");
  #buttons = new Slot("buttons");
  #page;
  root = element(
    "div",
    { class: "scene care" },
    this.#warnings.root,
    this.#name,
    this.#clock,
    this.#state,
    this.#lines.root,
    this.#buttons.root,
  );

  /** @param {Page} page */
  constructor(page) {
    this.#page = page;
  }

  /**
   * @param {Care} scene
   * @param {boolean} trusted Whether the laptop is answering. If not, it may have moved on.
   */
  show(scene, trusted) {
    write(this.#name, scene.name);
    write(this.#clock, trusted ? scene.clock : "");
    write(this.#state, trusted ? scene.state : "");
    this.#clock.classList.toggle("still", !scene.running);
    this.#clock.classList.toggle("long", scene.clock.length > 5);
    this.#state.classList.toggle("running", scene.running);
    const { warnings } = scene;
    this.#warnings.show(warnings, () =>
      warnings.map((line) => element("p", { role: "alert" }, line)),
    );
    const advice = trusted ? scene.advice : "";
    this.#lines.show([scene.lines, advice], () => [
      ...scene.lines.map((line) => element("p", {}, line)),
      advice && element("p", { class: "line" }, advice),
    ]);
    this.#buttons.show(scene.buttons, () => scene.buttons.map((each) => this.#page.button(each)));
  }
}
