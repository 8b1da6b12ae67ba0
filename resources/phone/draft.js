// The tiles that a player is trying on the board, and the order of their rack. It judges nothing.

/** @import {Board, Piece, Placed, Square} from "./types.js" */
/** @typedef {Placed & {piece: Piece}} Tried */

const VOWEL = /[AEIOUYÄÖÜĄĘÓ]/;

export class Draft {
  /** @type {Piece[]} */
  rack = [];
  /** @type {Tried[]} */
  tiles = [];
  /** @type {Square | null} */
  cursor = null;
  across = true;
  // A letter had no square, so the tiles are not the word that was meant.
  cutOff = false;
  /** @type {{start: Square, said: {piece: Piece, letter: string}[]} | null} Until it is turned. */
  #word = null;
  /** @type {Piece[]} The rack before the latest play, which may yet come back. */
  #before = [];
  #scene;

  /** @param {Board} scene */
  constructor(scene) {
    this.#scene = scene;
  }

  /**
   * Keeps the rack's order, and the tiles if they all still have a place. Says whether they had to
   * go back to the rack unplayed.
   * @param {Board} scene
   */
  follow(scene) {
    this.#scene = scene;
    const played = this.tiles.every((tile) => this.#onBoard(tile)?.letter === tile.letter);
    const spent = new Set(played ? this.tiles.map((tile) => tile.piece) : []);
    const spare = [...scene.rack];
    const inTurn = [...this.rack].sort((a, b) => Number(spent.has(a)) - Number(spent.has(b)));
    const kept = new Set(
      inTurn.filter((piece) => {
        const at = spare.findIndex((each) => each.letter === piece.letter);
        return at >= 0 && spare.splice(at, 1).length;
      }),
    );
    const letters = (/** @type {Piece[]} */ rack) => String(rack.map((each) => each.letter).sort());
    const [was, isBack] = [this.rack, letters(this.#before) === letters(scene.rack)];
    this.rack = [...this.rack.filter((piece) => kept.has(piece)), ...spare];
    if (letters(was) !== letters(scene.rack)) {
      if (isBack) this.rack = this.#before;
      this.#before = was;
    }
    const held = new Set(this.rack);
    const displaced = this.tiles.some((tile) => this.#onBoard(tile) || !held.has(tile.piece));
    if (displaced) this.clear();
    return displaced && !played;
  }

  /**
   * Takes up the tiles that the laptop has kept, as after a reload.
   * @param {Placed[]} placed
   */
  resume(placed) {
    this.clear();
    for (const tile of placed) {
      const fits = this.rack.filter((each) =>
        tile.blank ? each.blank : each.letter === tile.letter,
      );
      const piece = fits.find((each) => !this.isLaid(each));
      if (piece) this.tiles.push({ ...tile, piece });
    }
    const [first, last] = [placed[0], placed.at(-1)];
    // One tile shows no direction, so the player points again.
    if (!first || !last || first === last) return;
    this.across = first.row === last.row;
    this.#moveOnFrom(last);
  }

  /** @returns {Placed[]} None of a word that is cut off, which nobody may play. */
  get placed() {
    if (this.cutOff) return [];
    return this.tiles.map(({ row, column, letter, blank }) => ({ row, column, letter, blank }));
  }

  /** @param {Piece} piece */
  isLaid(piece) {
    return !this.#scene.real_tiles && this.tiles.some((tile) => tile.piece === piece);
  }

  /** Where the next tile goes. On an empty board the first needs no square picked. */
  get next() {
    const [row, column] = this.#scene.centre;
    const empty = !this.#scene.tiles.length && !this.tiles.length;
    return this.#freeFrom(this.cursor ?? (empty ? { row, column } : null));
  }

  /**
   * A tap on a tried tile takes it back, and one on the cursor turns it. Says whether it could.
   * @param {Square} square
   */
  point(square) {
    if (this.cursor && same(this.cursor, square)) return this.#turn();
    this.tiles = this.tiles.filter((tile) => !same(tile, square));
    this.cursor = square;
    this.cutOff &&= this.tiles.length > 0;
    this.#word = this.tiles.length ? null : { start: square, said: [] };
    return true;
  }

  /**
   * Until the player turns it, a word goes the way in which it fits as given. Says whether the
   * letter had a place.
   * @param {Piece} piece
   * @param {string} letter
   */
  give(piece, letter) {
    const word = this.#word;
    if (!word) return this.#place(piece, letter);
    const said = [...word.said, { piece, letter }];
    const before = this.across;
    const [across, down] = [true, false].map((way) => this.#spell(word.start, said, way));
    const fits = across || down;
    this.#spell(
      word.start,
      fits ? said : word.said,
      fits ? (across ?? "") >= (down ?? "") : before,
    );
    if (fits) word.said = said;
    return Boolean(fits);
  }

  /**
   * @param {Piece} piece
   * @param {string} letter
   */
  #place(piece, letter) {
    if (this.#stepsOver(piece)) return true;
    if (!this.next || this.tiles.length >= this.#scene.most) return false;
    this.#lay(piece, letter);
    return true;
  }

  /**
   * Lays the letters that way. Gives how well they fit, as `Speller.fit` does at the laptop, in
   * digits that compare, or nothing if they do not.
   * @param {Square} start
   * @param {{piece: Piece, letter: string}[]} said
   * @param {boolean} across
   */
  #spell(start, said, across) {
    Object.assign(this, { tiles: [], cursor: start, across });
    if (!said.every(({ piece, letter }) => this.#place(piece, letter))) return "";
    /** @type {(square: Square, along: boolean, by: number) => Square} */
    const moved = ({ row, column }, along, by) =>
      along ? { row, column: column + by } : { row: row + by, column };
    const [typed, last] = [this.#scene.real_tiles, this.tiles.at(-1) ?? start];
    const crossings = this.tiles.map((tile) => {
      const letters = [tile.letter];
      for (const by of [-1, 1]) {
        for (
          let at = this.#onBoard(moved(tile, !across, by));
          at;
          at = this.#onBoard(moved(at, !across, by))
        )
          letters.push(at.letter);
      }
      return letters;
    });
    const sayable = crossings
      .filter((each) => each.length > 1)
      .map((each) => VOWEL.test(each.join("")));
    const span = last.row - start.row + last.column - start.column + 1;
    const follows = this.#onBoard(moved(start, across, -1));
    const runsOn = this.cursor && this.#onBoard(this.cursor);
    const meets = span > this.tiles.length || this.#onBoard(moved(last, across, 1));
    const axis = across ? "column" : "row";
    const skips = (this.cursor?.[axis] ?? this.#scene.columns.length) - start[axis] > said.length;
    const fit = [
      sayable.length || follows || meets || !this.#scene.tiles.length,
      !follows || !(typed || this.#onBoard(start)),
      !(typed && (skips || runsOn)),
      this.tiles.length,
    ].map((each) => Number(Boolean(each)));
    const unsayable = sayable.filter((each) => !each).length;
    return [...fit, 9 - unsayable, sayable.length - unsayable].join("");
  }

  /**
   * With real tiles a word may be given as it is said, so the board's own letter is stepped over.
   * Says whether the piece was that letter.
   * @param {Piece} piece
   */
  #stepsOver(piece) {
    const there = this.#scene.real_tiles && this.cursor && this.#onBoard(this.cursor);
    if (!there || there.letter !== piece.letter) return false;
    this.cursor = this.#after(there);
    return true;
  }

  /**
   * @param {Piece} piece
   * @param {string} letter
   */
  #lay(piece, letter) {
    const square = this.next;
    if (!square) return;
    this.tiles.push({ row: square.row, column: square.column, letter, blank: piece.blank, piece });
    this.#moveOnFrom(square);
  }

  /** @param {Piece} [piece] Without it, the latest. */
  takeBack(piece) {
    if (this.cutOff && !piece) {
      this.cutOff = false;
      return;
    }
    const at = piece ? this.tiles.findIndex((tile) => tile.piece === piece) : this.tiles.length - 1;
    const [tile] = at < 0 ? [] : this.tiles.splice(at, 1);
    if (tile) this.cursor = { row: tile.row, column: tile.column };
    this.cutOff = false;
    this.#word = this.cursor && !this.tiles.length ? { start: this.cursor, said: [] } : null;
  }

  clear() {
    this.tiles = [];
    this.cursor = null;
    this.cutOff = false;
    this.#word = null;
  }

  shuffle() {
    const drawn = this.rack.map((piece) => ({ piece, place: Math.random() }));
    this.rack = drawn.sort((a, b) => a.place - b.place).map((each) => each.piece);
  }

  /** Tiles that are laid turn about the first of them. If they would not fit, nothing changes. */
  #turn() {
    const { tiles, cursor, across } = this;
    const word = this.#word;
    this.#word = null;
    if (word?.said.length) {
      if (this.#spell(word.start, word.said, !across)) return true;
      this.#spell(word.start, word.said, across);
      return false;
    }
    this.across = !across;
    this.tiles = [];
    this.cursor = tiles[0] ?? cursor;
    for (const tile of tiles) this.#lay(tile.piece, tile.letter);
    if (this.tiles.length === tiles.length) return true;
    Object.assign(this, { tiles, cursor, across });
    return false;
  }

  /** @param {Square} square */
  #moveOnFrom(square) {
    this.cursor = this.#scene.real_tiles ? this.#after(square) : this.#freeFrom(square);
  }

  /** @param {Square} square */
  #after(square) {
    const [row, column] = [square.row + Number(!this.across), square.column + Number(this.across)];
    return Math.max(row, column) < this.#scene.columns.length ? { row, column } : null;
  }

  /**
   * @param {Square | null} square
   * @returns {Square | null}
   */
  #freeFrom(square) {
    if (!square) return null;
    const taken = this.#onBoard(square) || this.tiles.some((tile) => same(tile, square));
    return taken ? this.#freeFrom(this.#after(square)) : square;
  }

  /** @param {Square} square */
  #onBoard(square) {
    return this.#scene.tiles.find((tile) => same(tile, square));
  }
}

/**
 * @param {Square} one
 * @param {Square} other
 */
export function same(one, other) {
  return one.row === other.row && one.column === other.column;
}
