// The line to the laptop: ordinary requests, each with a deadline, and a long poll for news.

import { ACCEPTED, tr } from "./language.js";

/** @import {Move, PhoneView, Reply} from "./types.js" */
/** @typedef {{reply?: Reply, version?: number, view?: PhoneView | null, age_ms?: number}} Answer */

const AGAIN_MS = 500;
const QUICK_MS = 1500;
const POLL_MS = 3500;
// The laptop beats every second and a half.
const DOUBTFUL_MS = 2000;
const SILENT_MS = 4000;
// A phone that slept through the end never hears of it. A laptop that has stopped serving refuses
// at once, while a lost Wi-Fi or a frozen laptop gives no answer and may come back.
const GIVE_UP_REFUSED_MS = 30_000;
const GIVE_UP_UNANSWERED_MS = 300_000;
const TRIES = 3;
const STORED = "seat";
const STORED_STOP = "stop";

/** @returns {Reply} */
const unanswered = () => ({
  done: false,
  message: tr("No answer from the laptop. Look at it before you try again."),
  detail: "",
  question: "",
  read: [],
  read_s: 0,
  raises: [],
  labels: [],
  secret: "",
});

export class Link {
  #secret = remembered(STORED);
  #code = "";
  #joinId = "";
  #joining = false;
  #version = 0;
  #heardAt = Date.now();
  #failingSince = 0;
  #inCare = false;
  /** @type {AbortController | null} */
  #polling = null;
  #show;
  #out;
  #silent;

  /**
   * @param {(view: PhoneView) => void} show
   * @param {(why: string) => void} out The phone holds no seat, and is asking for none.
   * @param {(forMs: number) => void} silent How long the laptop has been silent, or 0.
   */
  constructor(show, out, silent) {
    this.#show = show;
    this.#out = out;
    this.#silent = silent;
  }

  start() {
    setInterval(() => this.#tick(), AGAIN_MS);
    // After a lock the old connection is dead, and no event says so.
    const wake = () => {
      this.#failingSince = 0;
      this.#polling?.abort();
      this.#polling = null;
      this.#tick();
    };
    document.addEventListener("visibilitychange", () => document.hidden || wake());
    addEventListener("pageshow", wake);
    addEventListener("online", wake);
    addEventListener("hashchange", () => this.#readCode());
    this.#readCode();
  }

  /**
   * Each try has the same ID, so the laptop does the move once.
   * @param {Move} move
   * @param {number} step
   * @returns {Promise<Reply>}
   */
  async send(move, step) {
    const body = { id: newId(), step, move };
    for (let tried = 0; tried < TRIES; tried++) {
      const pause = sleep(AGAIN_MS);
      const answer = await this.#ask("/act", body, QUICK_MS);
      if (answer?.reply) return answer.reply;
      await pause;
    }
    return unanswered();
  }

  /** The Stop or Decline that an earlier load of this page never had confirmed. */
  get unconfirmedStop() {
    const [id = "", ...key] = (this.#secret ? remembered(STORED_STOP) : "").split(" ");
    return id ? { id, ends: key.join(" ") } : null;
  }

  /**
   * It is sent again and again, without waiting, until the laptop's own thread has done it.
   * Until then it is kept in the browser's storage, so that a reload sends it again.
   * @param {string} ends The key of what the player declines or ends, or nothing for a plain Stop.
   * @returns {Promise<Reply>}
   */
  stop(ends, id = newId()) {
    const [body, kept] = [{ id, ends }, `${id} ${ends}`];
    // A plain Stop must not take the place of a Decline, which does all that it does.
    if (ends || !this.unconfirmedStop?.ends) remember(STORED_STOP, kept);
    return new Promise((resolve) => {
      const attempt = async () => {
        const answer = this.#secret ? await this.#ask("/stop", body, QUICK_MS) : {};
        if (!answer || (this.#secret && answer.version === undefined)) return;
        clearInterval(again);
        if (remembered(STORED_STOP) === kept) remember(STORED_STOP, "");
        resolve(answer.reply ?? unanswered());
      };
      const again = setInterval(attempt, AGAIN_MS);
      attempt();
    });
  }

  /** The code leaves the address bar at once. A phone that has a seat keeps it. */
  #readCode() {
    this.#code = location.hash.slice(1);
    this.#joinId = newId();
    if (this.#code) history.replaceState(null, "", `/${location.search}`);
    if (!this.#code && !this.#secret) this.#out(tr("Scan the code on the laptop."));
    this.#polling?.abort();
    this.#polling = null;
    this.#tick();
  }

  #tick() {
    if (!this.#secret && !this.#code) {
      this.#heardAt = Date.now();
    } else if (!this.#secret) {
      this.#join();
    } else if (!this.#polling || Date.now() - this.#heardAt > DOUBTFUL_MS) {
      this.#probe();
    }
    this.#tellSilence();
  }

  #tellSilence() {
    const quiet = Date.now() - this.#heardAt;
    this.#silent(quiet >= SILENT_MS ? quiet : 0);
  }

  async #join() {
    if (this.#joining) return;
    this.#joining = true;
    const sent = await post("/join", "", { id: this.#joinId, code: this.#code }, QUICK_MS);
    this.#joining = false;
    const reply = sent && sent.status < 429 ? sent.answer.reply : null;
    if (!reply) return;
    this.#code = "";
    this.#hold(reply.secret);
    if (reply.secret) this.#tick();
    else this.#out(reply.message);
  }

  /** Asks for the whole view, which is answered at once, and then listens for news. */
  async #probe() {
    if (!(await this.#ask("/view", { version: 0 }, QUICK_MS))?.version) return;
    this.#polling?.abort();
    const mine = new AbortController();
    this.#polling = mine;
    while (this.#secret && !mine.signal.aborted) {
      const answer = await this.#ask("/view", { version: this.#version }, POLL_MS, mine.signal);
      if (!answer?.version) break;
    }
    if (this.#polling === mine) this.#polling = null;
  }

  /**
   * Gives null where it is worth asking again.
   * @param {string} path
   * @param {object} body
   * @param {number} deadlineMs
   * @param {AbortSignal} [signal]
   */
  async #ask(path, body, deadlineMs, signal) {
    const secret = this.#secret;
    const began = Date.now();
    const sent = await post(path, secret, body, deadlineMs, signal);
    if (sent) this.#failingSince = 0;
    else if (!signal?.aborted) this.#noteFailure(Date.now() - began < QUICK_MS / 2);
    if (!sent || sent.status >= 429 || secret !== this.#secret) return null;
    const { version, view, age_ms, reply } = sent.answer;
    if (sent.status === 401 || view?.over) {
      this.#hold("");
      if (this.#code) this.#tick();
      else if (view) this.#show(view);
      else this.#out(reply?.message ?? "");
    } else if (version) {
      this.#code = "";
      this.#heardAt = Math.max(this.#heardAt, Date.now() - (age_ms ?? 0));
      if (view && version > this.#version) {
        this.#version = version;
        this.#inCare = view.stop;
        this.#show(view);
      }
    }
    this.#tellSilence();
    return sent.answer;
  }

  /**
   * Only time in which the page was awake and on a network counts.
   * @param {boolean} refused
   */
  #noteFailure(refused) {
    if (!this.#failingSince || document.hidden || !navigator.onLine)
      this.#failingSince = Date.now();
    const hasty = refused && !this.#inCare && !this.unconfirmedStop;
    const limitMs = hasty ? GIVE_UP_REFUSED_MS : GIVE_UP_UNANSWERED_MS;
    if (!this.#secret || Date.now() - this.#failingSince < limitMs) return;
    this.#hold("");
    this.#tellSilence();
    if (!this.#code)
      this.#out(
        tr("The laptop no longer answers here. If the evening goes on, scan its code again."),
      );
  }

  /** @param {string} secret */
  #hold(secret) {
    const old = this.#secret;
    this.#secret = secret;
    this.#version = this.#failingSince = 0;
    this.#heardAt = Date.now();
    // Another tab may have joined anew.
    if (!secret && remembered(STORED) !== old) return;
    remember(STORED, secret);
    remember(STORED_STOP, "");
  }
}

/**
 * @param {string} path
 * @param {string} secret
 * @param {object} body
 * @param {number} deadlineMs
 * @param {AbortSignal} [signal]
 * @returns {Promise<{status: number, answer: Answer} | null>}
 */
async function post(path, secret, body, deadlineMs, signal) {
  const ending = new AbortController();
  const end = () => ending.abort();
  const deadline = setTimeout(end, deadlineMs);
  signal?.addEventListener("abort", end);
  try {
    const response = await fetch(path, {
      method: "POST",
      headers: {
        Authorization: `Bearer ${secret}`,
        "Content-Type": "application/json",
        "Accept-Language": ACCEPTED,
      },
      body: JSON.stringify(body),
      signal: ending.signal,
      // So that a draft which is sent as the page closes still arrives.
      keepalive: path === "/act",
    });
    return { status: response.status, answer: await response.json() };
  } catch {
    return null;
  } finally {
    clearTimeout(deadline);
    signal?.removeEventListener("abort", end);
  }
}

/**
 * @param {string} name
 * @param {string} value
 */
function remember(name, value) {
  try {
    if (value) localStorage.setItem(name, value);
    else localStorage.removeItem(name);
  } catch {
    // Without storage it lasts as long as the page.
  }
}

/** @param {string} name */
function remembered(name) {
  try {
    return localStorage.getItem(name) ?? "";
  } catch {
    return "";
  }
}

/** `randomUUID` is missing from a page that is served over plain http. */
function newId() {
  const bytes = crypto.getRandomValues(new Uint8Array(16));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}

/** @param {number} ms */
function sleep(ms) {
  return new Promise((resolve) => setTimeout(resolve, ms));
}
