// What the laptop sends and takes, for the type checker. This file is never served.
// `tabletop/phones/views.py` and `requests.py` say what each field means.

/**
 * @typedef {{id: string, label: string, look: string, ask: string, ends: string}} Button
 * @typedef {{type: "words", headline: string, lines: string[], buttons: Button[], big: string,
 *   fan: Button | null, card: string, panels: Panel[]}} Words
 * @typedef {{title: string, text: string, icon: string, cards: Face[], tiles: Piece[]}} Panel
 * @typedef {{code: string, index: string, suit: string, ink: string, name: string,
 *   note: string, figure: [fill: string, path: string][]}} Face
 * @typedef {{type: "hand", key: string, prompt: string, caption: string, cards: Face[],
 *   board: Face[], labels: string[], picked: string[], mark: string, status: string,
 *   hint: string, hinted: string[], buttons: Button[]}} Hand
 * @typedef {{letter: string, value: number, blank: boolean}} Piece
 * @typedef {{row: number, column: number}} Square
 * @typedef {Placed & {latest: boolean}} Laid
 * @typedef {{tiles: Placed[], headline: string, detail: string, legal: boolean}} Trial
 * @typedef {{type: "board", key: string, columns: string[], premiums: string[],
 *   centre: [number, number], most: number, tiles: Laid[], rack: Piece[], real_tiles: boolean,
 *   letters: string[], totals: string, trial: Trial | null, play: string, on_turn: boolean,
 *   exchange: Button | null, buttons: Button[], mates: Placed[]}} Board
 * @typedef {{type: "care", name: string, clock: string, running: boolean, state: string,
 *   advice: string, lines: string[], warnings: string[], buttons: Button[]}} Care
 * @typedef {Words | Hand | Board | Care} Scene
 * @typedef {{id: string, kind: string, label: string, note: string, hint: string,
 *   options: [string, string][], most: number, heading: string, step: string,
 *   more: boolean}} Question
 * @typedef {{id: string, title: string, tab: string}} CardStep
 * @typedef {Record<string, string>} Answers
 * @typedef {{key: string, due: boolean, steps: CardStep[], questions: Question[], saved: Answers,
 *   save: string, opens: boolean, draft: Answers, shown: Answers, buttons: Button[],
 *   panels: Record<string, Panel[]>, more: string, onward: string, note: string}} CardForm
 * @typedef {{number: number, name: string, initial: string}} Me
 * @typedef {[headline: string, reason: string, consequence: string]} News
 * @typedef {{scene: Scene, step: number, me: Me | null, aside: string, notice: string,
 *   form: CardForm | null, menu: Button[], stop: boolean, over: boolean, news: News,
 *   watching: boolean, ringing: boolean}} PhoneView
 * @typedef {{done: boolean, message: string, detail: string, question: string, read: string[],
 *   read_s: number, raises: string[], labels: string[], secret: string}} Reply
 */

/**
 * @typedef {{row: number, column: number, letter: string, blank: boolean}} Placed
 * @typedef {{type: "press", button: string}
 *   | {type: "answer", key: string, answers: Record<string, string>, read_s: number,
 *      yes_to: string[], step: string | null}
 *   | {type: "draft", key: string, answers: Record<string, string>, typing: string}
 *   | {type: "swap", key: string, faces: string[]}
 *   | {type: "lay", tiles: Placed[], play: boolean}} Move
 */

/**
 * What a scene may ask of the page round it.
 * @typedef {object} Page
 * @property {(move: Move) => Promise<Reply | null>} act Sends a move, and shows any refusal.
 * @property {(move: Move) => Promise<Reply>} consult Sends a move, and leaves its reply to the caller.
 * @property {(button: Button) => HTMLElement} button Draws one of the laptop's buttons.
 * @property {(title: string, ...body: Node[]) => void} open Lays a sheet over the scene.
 * @property {() => void} close Takes that sheet away.
 * @property {boolean} veiled Whether the player's own cards or tiles are hidden.
 */

export {};
