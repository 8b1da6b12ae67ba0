// The board with the player's rack. The laptop scores whatever is tried on it.

import { button, calm, element, Slot, write } from "./dom.js";
import { BLANK, Draft } from "./draft.js";
import { Squares } from "./squares.js";

/** @import {Board, Page, Piece, Reply} from "./types.js" */

export class BoardScene {
  #draft = new Draft();
  #squares = new Squares((square) => this.#point(square));
  #headline = element("p", { class: "trying", role: "status" });
  #detail = element("p", { class: "line" });
  #rack = new Slot("rack");
  #tools = new Slot("tools");
  #moves = new Slot("moves");
  #play = button({ class: "gold" }, () => this.#send());
  /** @type {Board | null} */
  #scene = null;
  /** @type {Reply | null} */
  #score = null;
  #asked = "";
  #hint = "";
  #page;

  /** @param {Page} page */
  constructor(page) {
    this.#page = page;
    const words = element("div", { class: "told-of" }, this.#headline, this.#detail);
    const foot = element("div", { class: "foot" }, this.#moves.root, this.#play);
    const parts = [this.#squares.root, words, this.#rack.root, this.#tools.root, foot];
    this.root = element("div", { class: "scene at-board" }, ...parts);
  }

  /** @param {Board} scene */
  show(scene) {
    const tried = this.#draft.tiles.length;
    if (scene.key !== this.#scene?.key) this.#draft = new Draft();
    if (!scene.waiting && this.#scene?.waiting !== "") calm(this.#play);
    this.#scene = scene;
    this.#draft.follow(scene);
    if (tried && !this.#draft.tiles.length) this.#squares.zoom(false, null);
    this.#draw();
  }

  #draw() {
    const [scene, draft] = [this.#scene, this.#draft];
    if (!scene) return;
    this.#askForTheScore(scene);
    const veiled = this.#page.veiled && !scene.real_tiles && scene.rack.length > 0;
    const score = draft.tiles.length && !veiled ? this.#score : null;
    this.#squares.show(scene, veiled ? null : draft);
    write(this.#headline, this.#hint || (score?.message ?? scene.headline));
    write(this.#detail, score?.detail ?? scene.status);
    this.#headline.classList.toggle("scored", Boolean(score));
    this.#hint = "";
    this.#rack.root.classList.toggle("alphabet", scene.real_tiles);
    const laid = draft.rack.map((piece) => draft.isLaid(piece));
    this.#rack.show([draft.rack, laid, veiled], () =>
      draft.rack.map((piece, at) => (veiled ? this.#back() : this.#tile(piece, at))),
    );
    const begun = draft.tiles.length > 0;
    this.#tools.show(
      [veiled, begun, this.#squares.zoomed, scene.real_tiles, !scene.rack.length],
      () => this.#drawTools(scene, veiled, begun),
    );
    this.#moves.show([scene.buttons, scene.may_exchange, veiled], () => [
      scene.may_exchange && !veiled && calm(button({}, () => this.#exchange(scene), "Exchange")),
      ...scene.buttons.map((each) => this.#page.button(each)),
    ]);
    write(this.#play, scene.waiting || "Play");
    this.#play.disabled = Boolean(scene.waiting) || !score?.done;
    this.#play.hidden = !scene.rack.length;
  }

  /**
   * Each keeps its place, so that a second tap does the same again.
   * @param {Board} scene
   * @param {boolean} veiled
   * @param {boolean} begun
   */
  #drawTools(scene, veiled, begun) {
    const [draft, squares, page] = [this.#draft, this.#squares, this.#page];
    /** @type {(label: string, run: () => unknown, usable?: boolean) => HTMLElement} */
    const tool = (label, run, usable = true) => {
      const made = button({}, () => this.#change(run), label);
      made.disabled = !usable;
      return made;
    };
    const zoom = tool(squares.zoomed ? "Zoom out" : "Zoom in", () =>
      squares.zoom(!squares.zoomed, this.#draft.cursor),
    );
    if (!scene.rack.length) return [zoom];
    const flip = () => {
      page.veiled = !veiled;
    };
    return [
      zoom,
      !scene.real_tiles && (veiled ? calm(tool("Show", flip)) : tool("Hide", flip)),
      !scene.real_tiles && tool("Shuffle", () => this.#draft.shuffle(), !veiled),
      tool("Take back", () => this.#draft.takeBack(), begun && !veiled && draft.rack.length > 0),
    ];
  }

  /** @param {() => unknown} change */
  #change(change) {
    change();
    this.#draw();
  }

  /** @param {Board} scene */
  async #askForTheScore(scene) {
    const tiles = this.#draft.placed;
    const asked = JSON.stringify([tiles, scene.tiles.length]);
    if (asked === this.#asked) return;
    this.#asked = asked;
    // The old words stay for the moment, but they no longer allow a play.
    this.#score = tiles.length && this.#score ? { ...this.#score, done: false } : null;
    if (!tiles.length) return;
    const score = await this.#page.consult({ type: "lay", tiles, play: false });
    if (asked !== this.#asked) return;
    this.#score = score;
    this.#draw();
    // No answer came, so the next change asks again.
    if (!score.detail) this.#asked = "";
  }

  /** @param {{row: number, column: number}} square */
  #point(square) {
    this.#change(() => {
      if (this.#scene?.rack.length && (!this.#page.veiled || this.#scene.real_tiles))
        this.#draft.point(square);
      this.#squares.zoom(true, square);
    });
  }

  #back() {
    const show = () =>
      this.#change(() => {
        this.#page.veiled = false;
      });
    return calm(button({ class: "piece hidden", "aria-label": "A hidden tile" }, show));
  }

  /**
   * @param {Piece} piece
   * @param {number} at Its place on the rack. Two alike may change places unseen.
   */
  #tile(piece, at) {
    const tile = drawn(piece, () => this.#pick(this.#draft.rack[at] ?? piece));
    tile.setAttribute("aria-pressed", String(this.#draft.isLaid(piece)));
    return tile;
  }

  /** @param {Piece} piece */
  #pick(piece) {
    const draft = this.#draft;
    if (draft.isLaid(piece)) {
      draft.takeBack(piece);
    } else if (!draft.canLay) {
      this.#hint = draft.cursor
        ? "That is seven tiles."
        : "Tap a square first. A second tap turns the arrow.";
    } else if (piece.letter === BLANK) {
      this.#nameTheBlank(piece);
    } else {
      draft.lay(piece, piece.letter);
    }
    this.#draw();
    this.#squares.keepInSight(draft.cursor);
  }

  /** @param {Piece} piece */
  #nameTheBlank(piece) {
    const letters = (this.#scene?.letters ?? []).map((letter) => {
      const name = () => {
        this.#page.close();
        if (this.#draft.rack.includes(piece)) this.#change(() => this.#draft.lay(piece, letter));
      };
      return calm(button({ class: "piece" }, name, letter));
    });
    this.#page.open("The blank stands for", element("div", { class: "letters" }, ...letters));
  }

  /** @param {Board} scene */
  #exchange(scene) {
    /** @type {Set<Piece>} */
    const going = new Set();
    const send = () => {
      this.#page.close();
      this.#page.act({
        type: "swap",
        key: scene.key,
        faces: [...going].map((each) => each.letter),
      });
    };
    const swap = button({ class: "gold", disabled: "" }, send, "Exchange them");
    const tiles = this.#draft.rack.map((piece) => {
      const tile = drawn(piece, () => {
        if (!going.delete(piece)) going.add(piece);
        tile.setAttribute("aria-pressed", String(going.has(piece)));
        swap.disabled = !going.size;
      });
      tile.setAttribute("aria-pressed", "false");
      return tile;
    });
    const cost = element("p", { class: "line" }, "An exchange scores 0 this round.");
    this.#page.open(
      "Tap the tiles to exchange",
      cost,
      element("div", { class: "rack going" }, ...tiles),
      swap,
    );
  }

  #send() {
    this.#page.act({ type: "lay", tiles: this.#draft.placed, play: true });
  }
}

/**
 * @param {Piece} piece
 * @param {() => unknown} run
 */
function drawn({ letter, value }, run) {
  if (letter === BLANK) return button({ class: "piece", "aria-label": "Blank tile" }, run);
  const name = `${letter} tile, worth ${value}`;
  return button(
    { class: "piece", "aria-label": name },
    run,
    letter,
    element("small", {}, String(value)),
  );
}
