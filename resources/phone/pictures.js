// Draws playing cards, and the panels that put a few words with a picture.

import { element } from "./dom.js";

/** @import {Face, Panel} from "./types.js" */

const SVG = "http://www.w3.org/2000/svg";
/** @type {Record<string, string>} Drawn, since a phone may show a suit's character as an emoji. */
const SUITS = {
  h: "M50 94C34 72 4 56 4 30A24 24 0 0 1 50 22A24 24 0 0 1 96 30C96 56 66 72 50 94Z",
  d: "M50 2Q68 30 88 50Q68 70 50 98Q32 70 12 50Q32 30 50 2Z",
  s: "M50 2C66 24 94 38 94 60A21 21 0 0 1 55 70Q56 88 68 97H32Q44 88 45 70A21 21 0 0 1 6 60C6 38 34 24 50 2Z",
  c: "M35 41A22 22 0 1 1 65 41A22 22 0 1 1 55 70Q56 88 68 97H32Q44 88 45 70A22 22 0 1 1 35 41Z",
  J: "M50 3L62 36L97 38L69 60L79 94L50 74L21 94L31 60L3 38L38 36Z",
};

/**
 * @param {string} name Its class.
 * @param {string} size Its width and height, in the units of its paths.
 * @param {[fill: string, path: string][]} shapes Without a fill, one has the colour of the text.
 */
function picture(name, size, shapes) {
  const whole = document.createElementNS(SVG, "svg");
  whole.setAttribute("viewBox", `0 0 ${size}`);
  whole.setAttribute("class", name);
  whole.setAttribute("aria-hidden", "true");
  for (const [fill, path] of shapes) {
    const outline = whole.appendChild(document.createElementNS(SVG, "path"));
    outline.setAttribute("d", path);
    if (fill) outline.setAttribute("fill", fill);
  }
  return whole;
}

/**
 * @param {string} path In a square of 100.
 * @param {string} name Its class.
 */
function shape(path, name) {
  return picture(name, "100 100", [["", path]]);
}

/** @param {Face} face */
export function drawn(face) {
  const [index, suit] = [face.index || face.name, SUITS[face.suit] ?? ""];
  const isCourt = face.figure.length > 0;
  return [
    isCourt && picture("figure", "100 140", face.figure),
    element("span", { class: `${face.index ? "index" : "named"} ${face.ink}` }, index),
    face.index && shape(suit, `suit corner ${face.ink}`),
    shape(suit, isCourt ? "suit emblem" : `suit ${face.ink}`),
    face.note && element("span", { class: "note" }, face.note),
  ];
}

/** @param {Face} face */
export function stillCard(face) {
  const name = `${face.name} ${face.note}`.trim();
  return element("div", { class: "card", role: "img", "aria-label": name }, ...drawn(face));
}

/** @param {Panel} shown */
export function panel({ title, text, icon, cards, tiles }) {
  const words = element("p", {}, title && element("b", {}, title), text);
  const row = [...cards.map(stillCard), ...tiles.map(({ letter }) => element("i", {}, letter))];
  return element(
    "div",
    { class: icon ? "panel beside" : "panel" },
    icon && shape(icon, "icon"),
    words,
    row.length > 0 && element("div", { class: "row" }, ...row),
  );
}
