// The tiles that a player is trying on the board, and the order of their rack. It judges nothing.

/** @import {Board, Piece, Placed} from "./types.js" */
/** @typedef {Placed & {piece: Piece}} Tried */

export const SIZE = 15;
export const BLANK = "?";
const MOST = 7;
const CENTRE = 7;

export class Draft {
  /** @type {Piece[]} */
  rack = [];
  /** @type {Tried[]} */
  tiles = [];
  /** @type {{row: number, column: number} | null} */
  cursor = null;
  across = true;
  /** @type {Set<number>} */
  #taken = new Set();
  #endless = false;

  /**
   * Keeps the rack's order, and any tiles that still have a place.
   * @param {Board} scene
   */
  follow(scene) {
    const played = this.tiles.some((tile) => scene.tiles.some((laid) => same(laid, tile)));
    const spent = new Set(played ? this.tiles.map((tile) => tile.piece) : []);
    const spare = [...scene.rack];
    const inTurn = [...this.rack].sort((a, b) => Number(spent.has(a)) - Number(spent.has(b)));
    const kept = new Set(
      inTurn.filter((piece) => {
        const at = spare.findIndex((each) => each.letter === piece.letter);
        return at >= 0 && spare.splice(at, 1).length;
      }),
    );
    this.rack = [...this.rack.filter((piece) => kept.has(piece)), ...spare];
    this.#endless = scene.real_tiles;
    this.#taken = new Set(scene.tiles.map((tile) => tile.row * SIZE + tile.column));
    if (played || this.tiles.some((tile) => !kept.has(tile.piece))) this.clear();
    if (this.cursor && !this.#isFree(this.cursor)) this.#moveOn();
  }

  /** @returns {Placed[]} */
  get placed() {
    return this.tiles.map(({ row, column, letter, blank }) => ({ row, column, letter, blank }));
  }

  /** @param {Piece} piece */
  isLaid(piece) {
    return !this.#endless && this.tiles.some((tile) => tile.piece === piece);
  }

  /** On an empty board the first tile needs no square picked. */
  get canLay() {
    return this.tiles.length < MOST && (this.cursor !== null || !this.#taken.size);
  }

  /**
   * A tap on a tried tile takes it back, and one on the cursor turns it.
   * @param {{row: number, column: number}} square
   */
  point(square) {
    if (this.cursor && same(this.cursor, square)) {
      this.turn();
      return;
    }
    this.tiles = this.tiles.filter((tile) => !same(tile, square));
    if (this.#isFree(square)) this.cursor = square;
  }

  /** Tiles that are already laid turn with it, about the first of them. */
  turn() {
    const [first] = this.tiles;
    const again = this.tiles;
    this.across = !this.across;
    if (!first) return;
    this.tiles = [];
    this.cursor = { row: first.row, column: first.column };
    for (const tile of again) if (this.cursor) this.lay(tile.piece, tile.letter);
  }

  /**
   * @param {Piece} piece
   * @param {string} letter
   */
  lay(piece, letter) {
    if (!this.canLay) return;
    const square = this.cursor ?? { row: CENTRE, column: CENTRE };
    if (!this.#isFree(square)) return;
    this.tiles.push({ ...square, letter, blank: piece.letter === BLANK, piece });
    this.cursor = square;
    this.#moveOn();
  }

  /** @param {Piece} [piece] Without it, the latest. */
  takeBack(piece) {
    const at = piece ? this.tiles.findIndex((tile) => tile.piece === piece) : this.tiles.length - 1;
    const [tile] = at < 0 ? [] : this.tiles.splice(at, 1);
    if (tile) this.cursor = { row: tile.row, column: tile.column };
  }

  clear() {
    this.tiles = [];
    this.cursor = null;
  }

  shuffle() {
    const drawn = this.rack.map((piece) => ({ piece, place: Math.random() }));
    this.rack = drawn.sort((a, b) => a.place - b.place).map((each) => each.piece);
  }

  #moveOn() {
    let square = this.cursor;
    while (square && !this.#isFree(square)) {
      const row = square.row + Number(!this.across);
      const column = square.column + Number(this.across);
      square = row < SIZE && column < SIZE ? { row, column } : null;
    }
    this.cursor = square;
  }

  /** @param {{row: number, column: number}} square */
  #isFree(square) {
    const taken = this.#taken.has(square.row * SIZE + square.column);
    return !taken && !this.tiles.some((tile) => same(tile, square));
  }
}

/**
 * @param {{row: number, column: number}} one
 * @param {{row: number, column: number}} other
 */
export function same(one, other) {
  return one.row === other.row && one.column === other.column;
}
