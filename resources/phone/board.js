// The board with the player's rack. The laptop scores whatever is tried on it.

import { button, calm, element, Slot, write } from "./dom.js";
import { Draft } from "./draft.js";
import { tr } from "./language.js";
import { Squares } from "./squares.js";

/** @import {Board, Button, Page, Piece, Square} from "./types.js" */

const AGAIN_MS = 500;
const KEY_ROWS = 3;

export class BoardScene {
  #squares = new Squares((square) => this.#point(square));
  #totals = element("p", { class: "totals" });
  #headline = element("b", {});
  #detail = element("span", {});
  #rack = new Slot("rack");
  #tools = new Slot("tools");
  #moves = new Slot("moves");
  #play = button({ class: "gold" }, () => this.#send());
  // The tiles that the laptop is known to have on trial.
  #sent = "[]";
  #sending = false;
  #hint = "";
  #page;
  #scene;
  #draft;

  /**
   * @param {Page} page
   * @param {Board} scene That of the game which it lasts for.
   */
  constructor(page, scene) {
    this.#page = page;
    this.#scene = { ...scene, on_turn: false };
    this.#draft = new Draft(scene);
    this.key = scene.key;
    const trying = element("p", { class: "trying", role: "status" }, this.#headline, this.#detail);
    const foot = element("div", { class: "foot" }, this.#moves.root, this.#play);
    const parts = [this.#squares.root, this.#tools.root, trying, this.#rack.root, foot];
    this.root = element("div", { class: "scene at-board" }, this.#totals, ...parts);
  }

  /** @param {Board} scene */
  show(scene) {
    const [draft, kept] = [this.#draft, scene.trial?.tiles ?? []];
    const tried = draft.tiles.length;
    if (scene.on_turn && !this.#scene.on_turn) calm(this.#play);
    if (scene.tiles.length !== this.#scene.tiles.length) this.#hint = "";
    this.#scene = scene;
    let displaced = draft.follow(scene);
    if (!this.#sending && this.#tiles === this.#sent && JSON.stringify(kept) !== this.#sent) {
      this.#sent = JSON.stringify(kept);
      draft.resume(kept);
      displaced ||= draft.follow(scene);
    }
    if (displaced && scene.rack.length)
      this.#hint = tr("The board or your rack has changed, so your word was taken back.");
    if (tried && !draft.tiles.length) this.#squares.zoom(false, null);
    this.#draw();
  }

  get #tiles() {
    return JSON.stringify(this.#draft.placed);
  }

  #draw() {
    const [scene, draft] = [this.#scene, this.#draft];
    this.#sendTrial();
    const veiled = this.#page.veiled && !scene.real_tiles && scene.rack.length > 0;
    const begun = draft.tiles.length > 0;
    // The words for the tiles before stay for the moment, but they allow no play.
    const trial = begun && !veiled ? scene.trial : null;
    this.#squares.show(scene, veiled ? null : draft);
    write(this.#totals, scene.totals);
    const hint = draft.cutOff ? tr("The last letter has no square. Take it back.") : this.#hint;
    write(this.#headline, hint ? "" : (trial?.headline ?? ""));
    write(this.#detail, hint || (trial?.detail ?? ""));
    this.#rack.root.classList.toggle("alphabet", scene.real_tiles);
    this.#rack.root.style.setProperty("--keys", String(Math.ceil(scene.rack.length / KEY_ROWS)));
    const laid = draft.rack.map((piece) => draft.isLaid(piece));
    this.#rack.show([draft.rack, laid, veiled], () =>
      draft.rack.map((piece, at) => (veiled ? this.#back() : this.#tile(piece, at))),
    );
    this.#tools.show(
      [veiled, begun, this.#squares.zoomed, scene.real_tiles, !scene.rack.length],
      () => this.#drawTools(scene, veiled, begun),
    );
    const { exchange } = scene;
    this.#moves.show([scene.buttons, exchange, veiled], () => [
      exchange && !veiled && calm(button({}, () => this.#exchange(exchange), exchange.label)),
      ...scene.buttons.map((each) => this.#page.button(each)),
    ]);
    write(this.#play, scene.play);
    const judged = JSON.stringify(trial?.tiles) === this.#tiles;
    this.#play.disabled = !(scene.on_turn && judged && trial?.legal);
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
    const zoom = tool(squares.zoomed ? tr("Zoom out") : tr("Zoom in"), () =>
      squares.zoom(!squares.zoomed, this.#draft.cursor),
    );
    if (!scene.rack.length) return [zoom];
    const flip = () => {
      page.veiled = !veiled;
    };
    return [
      zoom,
      !scene.real_tiles && (veiled ? calm(tool(tr("Show"), flip)) : tool(tr("Hide"), flip)),
      !scene.real_tiles && tool(tr("Shuffle"), () => this.#draft.shuffle(), !veiled),
      tool(
        tr("Take back"),
        () => this.#draft.takeBack(),
        begun && !veiled && draft.rack.length > 0,
      ),
    ];
  }

  /** @param {() => unknown} change */
  #change(change) {
    this.#hint = "";
    change();
    this.#draw();
  }

  /** The laptop keeps the tiles, and judges them afresh in every view. */
  async #sendTrial() {
    const tiles = this.#tiles;
    if (this.#sending || tiles === this.#sent) return;
    this.#sending = true;
    const { done } = await this.#page.consult({
      type: "lay",
      tiles: this.#draft.placed,
      play: false,
    });
    this.#sending = false;
    if (done) this.#sent = tiles;
    setTimeout(() => this.root.isConnected && this.#draw(), done ? 0 : AGAIN_MS);
  }

  /** @param {Square} square */
  #point(square) {
    const { rack, real_tiles } = this.#scene;
    this.#change(() => {
      const laying = rack.length && (real_tiles || !this.#page.veiled);
      if (laying && !this.#draft.point(square))
        this.#hint = tr("Turned, it would run off the board.");
      this.#squares.zoom(true, square);
    });
  }

  #back() {
    const show = () =>
      this.#change(() => {
        this.#page.veiled = false;
      });
    return calm(button({ class: "piece hidden", "aria-label": tr("A hidden tile") }, show));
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
    this.#change(() => {
      if (draft.isLaid(piece)) draft.takeBack(piece);
      else if (!(draft.next || draft.cursor || draft.tiles.length))
        this.#hint = tr("Tap a square first. A second tap turns the arrow.");
      else if (piece.blank) this.#nameTheBlank(piece);
      else this.#give(piece, piece.letter);
    });
    this.#squares.keepInSight(draft.cursor);
  }

  /**
   * @param {Piece} piece
   * @param {string} letter
   */
  #give(piece, letter) {
    const draft = this.#draft;
    if (draft.give(piece, letter)) return;
    const full = draft.tiles.length >= this.#scene.most;
    this.#hint = full ? tr("A play has no more tiles.") : tr("There is no square for that letter.");
    // A tile off the rack that is refused is still in sight there, and so is not missed.
    draft.cutOff = this.#scene.real_tiles && draft.tiles.length > 0;
  }

  /** @param {Piece} piece */
  #nameTheBlank(piece) {
    const letters = this.#scene.letters.map((letter) => {
      const name = () => {
        this.#page.close();
        if (this.#draft.rack.includes(piece)) this.#change(() => this.#give(piece, letter));
      };
      return calm(button({ class: "piece" }, name, letter));
    });
    this.#page.open(tr("The blank stands for"), element("div", { class: "letters" }, ...letters));
  }

  /** @param {Button} offered */
  #exchange(offered) {
    /** @type {Set<Piece>} */
    const going = new Set();
    const send = async () => {
      this.#page.close();
      const reply = await this.#page.act({
        type: "swap",
        key: this.key,
        faces: [...going].map((each) => each.letter),
      });
      if (reply?.done) this.#change(() => this.#draft.clear());
    };
    const swap = button({ class: "gold", disabled: "" }, send, tr("Exchange them"));
    const tiles = this.#draft.rack.map((piece) => {
      const tile = drawn(piece, () => {
        if (!going.delete(piece)) going.add(piece);
        tile.setAttribute("aria-pressed", String(going.has(piece)));
        swap.disabled = !going.size;
      });
      tile.setAttribute("aria-pressed", "false");
      return tile;
    });
    const cost = element("p", { class: "line" }, offered.ask);
    this.#page.open(
      tr("Tap the tiles to exchange"),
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
function drawn({ letter, value, blank }, run) {
  if (blank) return button({ class: "piece", "aria-label": tr("Blank tile") }, run);
  const name = tr("{letter} tile, worth {value}", { letter, value });
  return button(
    { class: "piece", "aria-label": name },
    run,
    letter,
    element("small", {}, String(value)),
  );
}
