// The board's squares. They are too small for a thumb, so the first tap on one also zooms in.

import { button, element, write } from "./dom.js";
import { same } from "./draft.js";
import { tr } from "./language.js";

/** @import {Board, Square} from "./types.js" */
/** @import {Draft} from "./draft.js" */

/** @type {Record<string, [number, number]>} */
const ARROWS = { ArrowLeft: [0, -1], ArrowRight: [0, 1], ArrowUp: [-1, 0], ArrowDown: [1, 0] };

export class Squares {
  /** @type {HTMLButtonElement[]} */
  #cells = [];
  #size = 0;
  #point;
  root = element("div", { class: "board" });

  /** @param {(square: Square) => void} point */
  constructor(point) {
    this.#point = point;
    this.root.addEventListener("keydown", (event) => this.#walk(event));
  }

  get zoomed() {
    return this.root.classList.contains("zoomed");
  }

  /**
   * Keeps the square where it is on the screen, so a second tap lands on the same one.
   * @param {boolean} wanted
   * @param {Square | null} about
   */
  zoom(wanted, about) {
    const cell = about ? this.#cellAt(about) : this.#cells[this.#cells.length >> 1];
    const before = centreOf(cell);
    this.root.classList.toggle("zoomed", wanted);
    const after = centreOf(cell);
    this.root.scrollBy(after.x - before.x, after.y - before.y);
  }

  /** @param {Square | null} square */
  keepInSight(square) {
    const cell = square && this.#cellAt(square);
    if (this.zoomed) cell?.scrollIntoView({ block: "nearest", inline: "nearest" });
  }

  /**
   * @param {Board} scene
   * @param {Draft | null} draft None while the rack is hidden.
   */
  show(scene, draft) {
    if (scene.columns.length !== this.#size) this.#build(scene.columns);
    const laid = new Map(scene.tiles.map((tile) => [this.#cellAt(tile), tile]));
    const entry = draft?.cursor ?? { row: scene.centre[0], column: scene.centre[1] };
    /** @type {Record<string, string>} */
    const labels = { "2L": tr("2L"), "3L": tr("3L"), "2W": tr("2W"), "3W": tr("3W") };
    this.#cells.forEach((cell, at) => {
      const square = this.#squareAt(at);
      const tried = draft?.tiles.find((each) => same(each, square));
      const tile = tried ?? laid.get(cell);
      const premium = scene.premiums[at] ?? "";
      const label = labels[premium] ?? premium;
      let [look, text, said] = [`p${premium.replace("★", "2W")}`, label, label || tr("empty")];
      if (tile) {
        const age = tried ? "tried" : laid.get(cell)?.latest && "latest";
        look = ["tile", age, tile.blank && "blank"].filter(Boolean).join(" ");
        text = tile.letter;
        said = tried ? tr("{tile}, yours", { tile: aloud(tile) }) : aloud(tile);
      }
      const mates = draft && !draft.tiles.length && scene.mates.find((each) => same(each, square));
      if (mates && !tile) {
        const blank = mates.blank ? "blank " : "";
        [look, text] = [`tile ${blank}mates`, mates.letter];
        said = tr("{tile}, a team-mate’s", { tile: aloud(mates) });
      }
      if (draft?.cursor && same(draft.cursor, square)) {
        const [arrow, way] = draft.across ? ["→", tr("across")] : ["↓", tr("down")];
        look += " cursor";
        cell.dataset.arrow = arrow;
        const next = tr("next, {way}", { way });
        [text, said] = tile ? [text, `${said}, ${next}`] : [arrow, next];
      }
      cell.className = look;
      cell.tabIndex = same(entry, square) ? 0 : -1;
      cell.setAttribute("aria-label", `${scene.columns[square.column]}${square.row + 1}, ${said}`);
      write(cell, text);
    });
  }

  /** @param {string[]} columns */
  #build(columns) {
    const size = columns.length;
    this.#size = size;
    this.#cells = Array.from({ length: size * size }, (_, at) =>
      button({ tabindex: "-1" }, () => this.#point(this.#squareAt(at))),
    );
    /** @type {(side: string, text: string) => HTMLElement} */
    const label = (side, text) => element("span", { class: side, "aria-hidden": "true" }, text);
    const rows = columns.flatMap((_, row) => [
      label("row", String(row + 1)),
      ...this.#cells.slice(row * size, (row + 1) * size),
    ]);
    const heads = ["", ...columns].map((name) => label("column", name));
    const grid = element(
      "div",
      { role: "group", "aria-label": tr("The board") },
      ...heads,
      ...rows,
    );
    grid.style.setProperty("--size", String(size));
    this.root.replaceChildren(grid);
  }

  /** @param {Square} square */
  #cellAt({ row, column }) {
    return this.#cells[row * this.#size + column];
  }

  /** @param {number} at */
  #squareAt(at) {
    return { row: Math.floor(at / this.#size), column: at % this.#size };
  }

  /** @param {KeyboardEvent} event */
  #walk(event) {
    const [down, across] = ARROWS[event.key] ?? [];
    const at = this.#cells.findIndex((cell) => cell.matches(":focus"));
    if (down === undefined || across === undefined) return;
    event.preventDefault();
    this.#cells[at + down * this.#size + across]?.focus();
  }
}

/** @param {Element | undefined} cell */
function centreOf(cell) {
  const { x = 0, y = 0, width = 0, height = 0 } = cell?.getBoundingClientRect() ?? {};
  return { x: x + width / 2, y: y + height / 2 };
}

/** @param {{letter: string, blank: boolean}} tile */
function aloud({ letter, blank }) {
  return blank ? tr("blank {letter}", { letter }) : letter;
}
