// Builds elements. All text goes in as text nodes, so a nickname can never become markup.

/** @typedef {Node | string | false | null | undefined} Child */

// As at the laptop. Taps that come closer together were meant for what was there before.
const CALM_MS = 600;
let touchedAt = 0;
addEventListener("pointerdown", noteTouch, true);

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Record<string, string>} attributes
 * @param {Child[]} children
 */
export function element(tag, attributes, ...children) {
  const made = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, value);
  fill(made, ...children);
  return made;
}

/**
 * @param {Element} parent
 * @param {Child[]} children
 */
function fill(parent, ...children) {
  parent.replaceChildren(...children.flatMap((child) => (child ? [child] : [])));
}

/** @type {WeakMap<Element, [number, number]>} */
const scrolled = new WeakMap();

/**
 * Makes it the parent's only child. A browser forgets how far an element was scrolled once it
 * leaves the page, so that is kept here.
 * @param {Element} parent
 * @param {Element} child
 */
export function showOnly(parent, child) {
  if (parent.firstChild === child) return;
  for (const each of parent.querySelectorAll("div")) {
    scrolled.set(each, [each.scrollLeft, each.scrollTop]);
  }
  fill(parent, child);
  for (const each of parent.querySelectorAll("div")) {
    each.scrollTo(...(scrolled.get(each) ?? [0, 0]));
  }
}

/**
 * Leaves unchanged text alone, so that a screen reader does not say it again.
 * @param {Element} parent
 * @param {string} text
 */
export function write(parent, text) {
  if (parent.textContent !== text) parent.textContent = text;
}

/**
 * @param {Record<string, string>} attributes
 * @param {() => unknown} run
 * @param {Child[]} children
 */
export function button(attributes, run, ...children) {
  const made = element("button", { type: "button", ...attributes }, ...children);
  made.addEventListener("click", () => {
    if (made.getAttribute("aria-disabled") !== "true") run();
  });
  return made;
}

/**
 * Makes a button deaf until the screen has been left alone for a moment.
 * @template {HTMLElement} Control
 * @param {Control} control
 */
export function calm(control) {
  control.setAttribute("aria-disabled", "true");
  const listen = () => {
    const leftMs = touchedAt + CALM_MS - performance.now();
    if (leftMs > 0) setTimeout(listen, leftMs);
    else control.removeAttribute("aria-disabled");
  };
  setTimeout(listen, CALM_MS);
  return control;
}

function noteTouch() {
  touchedAt = performance.now();
}

/** An element that is drawn again only when what it shows differs, so no tap on it is lost. */
export class Slot {
  #shown = "";

  /** @param {string} name Its class. */
  constructor(name) {
    this.root = element("div", { class: name });
  }

  /**
   * @param {unknown} shown
   * @param {() => Child[]} draw
   */
  show(shown, draw) {
    const json = JSON.stringify([shown]);
    if (json === this.#shown) return;
    this.#shown = json;
    const focused = [...this.root.children].findIndex((each) => each.matches(":focus"));
    fill(this.root, ...draw());
    const again = this.root.children[focused];
    if (again instanceof HTMLElement) again.focus({ preventScroll: true });
  }
}
