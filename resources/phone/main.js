// The page: a header, then a sheet or the card or the scene, and under them all Stop.

import { Alarm } from "./alarm.js";
import { BoardScene } from "./board.js";
import { button, calm, element, Slot, showOnly, write } from "./dom.js";
import { FormSheet } from "./form.js";
import { HandScene } from "./hand.js";
import { languages, loadMessages, switchTo, tr } from "./language.js";
import { Link } from "./link.js";
import { StopButton } from "./stop.js";
import { CareScene, WordsScene } from "./words.js";

/** @import {Button, Move, News, Page, PhoneView, Reply} from "./types.js" */

const MESSAGE_MS = 5000;
// A phone that is out of reach never hears of the cover or the end, so it blanks itself.
const BLANK_AFTER_MS = 10_000;
const COLOURS = 10;

/** @implements {Page} */
class Phone {
  #link = new Link(
    (view) => this.#show(view),
    (why) => this.#show(onlyWords(why)),
    (forMs) => this.#noteSilence(forMs),
  );
  #view = onlyWords("");
  /** @type {"no" | "lately" | "long"} */
  #silent = "no";
  #away = false;
  #busy = false;
  #message = { words: "", refused: false };
  #clearing = 0;
  #scenes = this.#newScenes();
  /** @type {FormSheet | null} */
  #form = null;
  #formKey = "";
  /** @type {{root: HTMLElement, stays: () => boolean, outlastsTheDraw?: boolean} | null} */
  #sheet = null;
  #me = new Slot("me");
  #aside = element("p", { class: "aside" });
  #menu = button({ class: "menu", "aria-label": tr("Menu") }, () => this.#openMenu(), "☰");
  #language = button(
    { class: "menu language", "aria-label": tr("Language") },
    () => this.#openLanguages(),
    languages().now.toUpperCase(),
  );
  #notice = element("p", { class: "notice", role: "alert" });
  #news = new Slot("news");
  #alarm = new Alarm(() => this.#draw());
  #main = element("main", {});
  #stop = new StopButton((ends, id) => this.#link.stop(ends, id));

  get veiled() {
    return this.#away || history.state === "veiled";
  }

  /** The player's own choice is kept in the page's entry in the history, to outlast a reload. */
  set veiled(wanted) {
    this.#away = false;
    history.replaceState(wanted ? "veiled" : null, "");
  }

  start() {
    const header = element("header", {}, this.#me.root, this.#aside, this.#language, this.#menu);
    document.body.append(header, this.#notice, this.#main, this.#stop.root);
    this.#news.root.setAttribute("aria-live", "polite");
    document.addEventListener("visibilitychange", () => document.hidden && this.#putAway());
    addEventListener("pagehide", () => this.#putAway());
    this.#draw();
    this.#link.start();
    const unconfirmed = this.#link.unconfirmedStop;
    if (unconfirmed) this.#stop.press(unconfirmed.ends, unconfirmed.id);
  }

  /** @param {Move} move */
  consult(move) {
    return this.#link.send(move, this.#view.step);
  }

  /**
   * One at a time, so that two quick taps are one move.
   * @param {Move} move
   * @returns {Promise<Reply | null>}
   */
  async act(move, step = this.#view.step) {
    if (this.#busy) return null;
    this.#busy = true;
    const reply = await this.#link.send(move, step);
    this.#busy = false;
    this.#say(reply.done ? "" : reply.message, true);
    return reply;
  }

  /** @param {Button} offered */
  button(offered) {
    /** @param {number} step */
    const press = (step) => {
      this.close();
      if (offered.ends) this.#stop.press(offered.ends);
      else this.act({ type: "press", button: offered.id }, step);
    };
    const run = () => {
      const step = this.#view.step;
      if (offered.id === "card") return this.#showCard();
      if (!offered.ask) return press(step);
      const look = offered.look === "red" ? "red" : "gold";
      const yes = calm(button({ class: look }, () => press(step), tr("Confirm")));
      const ask = element("p", { class: "read" }, offered.ask);
      this.#open(() => this.#offers(offered), offered.label, ask, yes);
      if (this.#sheet) this.#sheet.outlastsTheDraw = Boolean(offered.ends);
    };
    return calm(button({ class: offered.look }, run, offered.label));
  }

  /**
   * @param {string} title
   * @param {Node[]} body
   */
  open(title, ...body) {
    // It belongs to the card or to the scene, and outlasts the steps of other players.
    const [form, { type }] = [this.#form, this.#view.scene];
    const stays = () => (form ? this.#form === form : this.#view.scene.type === type);
    this.#open(stays, title, ...body);
  }

  close() {
    this.#sheet = null;
    this.#draw();
  }

  /**
   * @param {() => boolean} stays
   * @param {string} title
   * @param {Node[]} body
   */
  #open(stays, title, ...body) {
    const heading = element(
      "h1",
      { tabindex: "-1", class: title.length > 36 ? "long" : "" },
      title,
    );
    const back = calm(button({}, () => this.close(), tr("Back")));
    const inner = element("div", { class: "sheet" }, heading, ...body);
    this.#sheet = {
      root: element("div", { class: "scene", role: "dialog", "aria-label": title }, inner, back),
      stays,
    };
    this.#draw();
    heading.focus({ preventScroll: true });
  }

  #openMenu() {
    if (this.#sheet) return this.close();
    const { form, menu } = this.#view;
    const same = JSON.stringify(menu);
    const buttons = menu.map((each) => this.button(each));
    if (form) buttons.unshift(button({}, () => this.#showCard(), tr("My card and limits")));
    // In English too, for whoever has been given a language that they cannot read.
    const language = new Set([tr("Language"), "Language"]);
    const switching = button({}, () => this.#openLanguages(), [...language].join(" · "));
    if (this.#maySwitch) buttons.push(switching);
    this.#open(() => JSON.stringify(this.#view.menu) === same, tr("Menu"), ...buttons);
  }

  /** A switch loads the page again, which must never take Stop or a watcher's alarm away. */
  get #maySwitch() {
    return !this.#view.stop && this.#silent === "no";
  }

  #openLanguages() {
    const { now, names } = languages();
    const buttons = names.map(([code, name]) => {
      const pick = () =>
        code === now || !this.#maySwitch ? this.close() : switchTo(code, () => this.#maySwitch);
      return button(
        { lang: code, "aria-pressed": String(code === now) },
        pick,
        code === now ? `${name} ✓` : name,
      );
    });
    const note = tr(
      "The translations are written by an AI model. No native speaker has checked them.",
    );
    const grid = element("div", { class: "languages" }, ...buttons);
    this.#open(() => true, tr("Language"), grid, element("p", { class: "about" }, note));
  }

  #showCard() {
    // “Your card is saved” must not stand over new changes.
    this.#say("", false);
    this.#openForm();
    this.close();
  }

  #openForm() {
    const form = this.#view.form;
    if (!form || this.#form?.key === form.key) return;
    const leave = () => {
      // After a proposal, the card that waited under it may be open again already.
      if (this.#form?.key === form.key) this.#form = null;
      this.#followForm();
      this.#draw();
    };
    /** @param {string} news */
    const saved = (news) => {
      leave();
      this.#say(news, false);
    };
    this.#form = new FormSheet(this, form, saved, leave);
  }

  #followForm() {
    const form = this.#view.form;
    // Under the cover there is no form, and what has been typed waits unseen.
    if (!form) return;
    if (this.#form?.key !== form.key || this.#form.opens !== form.opens) this.#form = null;
    // After a reload, a change of stakes or a question between, the card opens as it was left.
    const draft = form.key !== this.#formKey && Object.keys(form.draft).length;
    if (form.opens || (draft && (!this.#view.stop || isInCare(this.#view)))) this.#openForm();
    this.#form?.follow(form);
    this.#formKey = form.key;
  }

  /** @param {Button} offered */
  #offers(offered) {
    const { menu, scene } = this.#view;
    // Decline gets another label at Go, and is still the same button.
    return [...menu, ...scene.buttons].some((each) =>
      offered.ends ? each.ends === offered.ends : JSON.stringify(each) === JSON.stringify(offered),
    );
  }

  /** @param {PhoneView} view */
  #show(view) {
    const [careBegins, covered] = [view.stop && !this.#view.stop, !view.me && !view.form];
    const wasUncovered = Boolean(this.#view.me || this.#view.form);
    const alarmBegins = view.ringing && !this.#view.ringing;
    // A card that care has put away comes back after it.
    if (this.#view.stop && !view.stop) this.#formKey = "";
    this.#view = view;
    if (view.over) {
      this.#scenes = this.#newScenes();
      this.#form = null;
      this.veiled = false;
    }
    if ((careBegins || alarmBegins) && this.#form) {
      this.#form.sendDraft();
      // Only the player in care goes on with their changes. The others must see the signal.
      if (!view.form?.opens && !(this.#form.changed && isInCare(view))) this.#form = null;
    }
    this.#followForm();
    const interrupted = careBegins && !this.#sheet?.outlastsTheDraw;
    if (interrupted || (covered && wasUncovered) || !this.#sheet?.stays()) this.#sheet = null;
    this.#draw();
  }

  #putAway() {
    this.#form?.sendDraftNow();
    this.#away = true;
    this.close();
  }

  /** @param {number} forMs */
  #noteSilence(forMs) {
    const lately = forMs ? "lately" : "no";
    const silent = forMs > BLANK_AFTER_MS ? "long" : lately;
    if (silent === this.#silent) return;
    this.#silent = silent;
    this.#draw();
  }

  /**
   * @param {string} words
   * @param {boolean} refused
   */
  #say(words, refused) {
    clearTimeout(this.#clearing);
    this.#message = { words, refused };
    if (words) this.#clearing = setTimeout(() => this.#say("", false), MESSAGE_MS);
    this.#draw();
  }

  #draw() {
    const blank = this.#silent === "long";
    const view = blank
      ? {
          ...onlyWords(
            tr("If the laptop was restarted, scan its new code. If all is over, close this page."),
          ),
          stop: this.#view.stop,
        }
      : this.#view;
    const form = view.form ? this.#form : null;
    const sheet = blank ? null : this.#sheet;
    const scene = this.#drawScene(view);
    this.#drawNews(view.news, scene);
    this.#alarm.follow(this.#view.watching, view.ringing);
    const inSight = sheet?.root ?? form?.root ?? scene;
    showOnly(this.#main, inSight);
    const me = view.me;
    this.#me.show(me, () => [
      me && element("span", { class: `badge c${(me.number - 1) % COLOURS}` }, me.initial),
      me && element("bdi", {}, me.name),
    ]);
    write(this.#aside, form && me ? tr("Your card") : view.aside);
    this.#menu.hidden = !me || !(view.form || view.menu.length);
    this.#language.hidden = !this.#menu.hidden || !this.#maySwitch;
    const { words, refused } = this.#message;
    const trouble =
      this.#silent === "no"
        ? refused && words
        : tr("No answer from the laptop. To stop anything, say so aloud.");
    // Under the cover there is no form, and no word of one.
    const said = [
      view.form && words,
      view.notice,
      view.me &&
        this.#alarm.needsATap &&
        tr("Tap here once, so that this phone stays lit and can ring."),
    ];
    write(this.#notice, trouble || said.filter(Boolean).join(" "));
    this.#notice.classList.toggle("trouble", Boolean(trouble));
    this.#stop.show(view.stop);
    // It goes by the last view that came, so Stop stays put while the laptop is silent.
    const inCare = this.#view.scene.type === "care" && inSight === scene;
    document.body.classList.toggle("in-care", inCare);
  }

  /**
   * @param {News} news
   * @param {HTMLElement} scene Each has the news as its first row.
   */
  #drawNews(news, scene) {
    const [headline, reason, consequence] = news;
    this.#news.show(news, () => [
      headline && element("h1", {}, headline),
      reason && element("p", {}, reason),
      consequence && element("p", { class: "consequence" }, consequence),
    ]);
    if (scene.firstChild !== this.#news.root) scene.prepend(this.#news.root);
  }

  /** @param {PhoneView} view */
  #drawScene({ scene }) {
    const scenes = this.#scenes;
    if (scene.type === "board") {
      if (scenes.board?.key !== scene.key) scenes.board = new BoardScene(this, scene);
      scenes.board.show(scene);
      return scenes.board.root;
    }
    if (scene.type === "hand") scenes.hand.show(scene);
    else if (scene.type === "care") scenes.care.show(scene, this.#silent === "no");
    else scenes.words.show(scene);
    return scenes[scene.type].root;
  }

  #newScenes() {
    return {
      words: new WordsScene(this),
      hand: new HandScene(this),
      board: /** @type {BoardScene | null} */ (null),
      care: new CareScene(this),
    };
  }
}

/**
 * @param {string} line
 * @returns {PhoneView}
 */
function onlyWords(line) {
  return {
    scene: {
      type: "words",
      headline: "",
      lines: [line],
      buttons: [],
      big: "",
      fan: null,
      card: "",
      panels: [],
    },
    step: 0,
    me: null,
    aside: "",
    notice: "",
    form: null,
    menu: [],
    stop: false,
    over: true,
    news: ["", "", ""],
    watching: false,
    ringing: false,
  };
}

/**
 * Whether this phone's own player is the one in care.
 * @param {PhoneView} view
 */
function isInCare({ scene }) {
  return scene.type === "care" && scene.buttons.length > 0;
}

loadMessages().then(() => new Phone().start());
