// The board's squares. They are too small for a thumb, so the first tap on one also zooms in.

import { button, element, write } from "./dom.js";
import { SIZE, same } from "./draft.js";

/** @import {Board} from "./types.js" */
/** @import {Draft} from "./draft.js" */

/** @type {Record<string, [number, number]>} */
const ARROWS = { ArrowLeft: [0, -1], ArrowRight: [0, 1], ArrowUp: [-1, 0], ArrowDown: [1, 0] };

export class Squares {
  #cells;
  root = element("div", { class: "board" });

  /** @param {(square: {row: number, column: number}) => void} point */
  constructor(point) {
    this.#cells = Array.from({ length: SIZE * SIZE }, (_, at) =>
      button({ tabindex: "-1" }, () => point(squareAt(at))),
    );
    const grid = element("div", { role: "group", "aria-label": "The board" }, ...this.#cells);
    grid.addEventListener("keydown", (event) => this.#walk(event));
    this.root.append(grid);
  }

  get zoomed() {
    return this.root.classList.contains("zoomed");
  }

  /**
   * Keeps the square where it is on the screen, so a second tap lands on the same one.
   * @param {boolean} wanted
   * @param {{row: number, column: number} | null} about
   */
  zoom(wanted, about) {
    const cell = this.#cells[about ? about.row * SIZE + about.column : (SIZE * SIZE - 1) / 2];
    const before = centreOf(cell);
    this.root.classList.toggle("zoomed", wanted);
    const after = centreOf(cell);
    this.root.scrollBy(after.x - before.x, after.y - before.y);
  }

  /** @param {{row: number, column: number} | null} square */
  keepInSight(square) {
    const cell = square && this.#cells[square.row * SIZE + square.column];
    if (this.zoomed) cell?.scrollIntoView({ block: "nearest", inline: "nearest" });
  }

  /**
   * @param {Board} scene
   * @param {Draft | null} draft None while the rack is hidden.
   */
  show(scene, draft) {
    const laid = new Map(scene.tiles.map((tile) => [tile.row * SIZE + tile.column, tile]));
    const entry = draft?.cursor ?? squareAt((SIZE * SIZE - 1) / 2);
    this.#cells.forEach((cell, at) => {
      const square = squareAt(at);
      const tried = draft?.tiles.find((each) => same(each, square));
      const tile = tried ?? laid.get(at);
      const premium = scene.premiums[at] ?? "";
      const pointed = draft?.cursor && same(draft.cursor, square);
      let [look, text, said] = [`p${premium.replace("★", "2W")}`, premium, premium || "empty"];
      if (tile) {
        const age = tried ? "tried" : laid.get(at)?.latest && "latest";
        look = ["tile", age, tile.blank && "blank"].filter(Boolean).join(" ");
        text = tile.letter;
        said = `${tile.blank ? "blank " : ""}${tile.letter}${tried ? ", yours" : ""}`;
      } else if (pointed) {
        look += " cursor";
        [text, said] = draft.across ? ["→", "next, across"] : ["↓", "next, down"];
      }
      cell.className = look;
      cell.tabIndex = same(entry, square) ? 0 : -1;
      cell.setAttribute("aria-label", `${nameOf(square)}, ${said}`);
      write(cell, text);
    });
  }

  /** @param {KeyboardEvent} event */
  #walk(event) {
    const [down, across] = ARROWS[event.key] ?? [];
    const at = this.#cells.findIndex((cell) => cell.matches(":focus"));
    if (down === undefined || across === undefined) return;
    event.preventDefault();
    this.#cells[at + down * SIZE + across]?.focus();
  }
}

/** @param {number} at */
function squareAt(at) {
  return { row: Math.floor(at / SIZE), column: at % SIZE };
}

/** @param {{row: number, column: number}} square */
function nameOf({ row, column }) {
  return `${String.fromCharCode("A".charCodeAt(0) + column)}${row + 1}`;
}

/** @param {Element | undefined} cell */
function centreOf(cell) {
  const { x = 0, y = 0, width = 0, height = 0 } = cell?.getBoundingClientRect() ?? {};
  return { x: x + width / 2, y: y + height / 2 };
}
