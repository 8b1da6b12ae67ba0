// Keeps the watcher's phone lit, and rings it with the laptop, as far as a page can.

import { element } from "./dom.js";

const RING_EVERY_MS = 1000;
const BEEP_S = 0.16;
const BEEPS = [880, 1320, 880, 1320];

export class Alarm {
  /** @type {AudioContext | null} */
  #audio = null;
  #canvas = element("canvas", { width: "2", height: "2" });
  #video = element("video", { class: "awake", playsinline: "", "aria-hidden": "true" });
  #watching = false;
  #ringing = false;

  /** @param {() => void} changed Called when the phone becomes able to ring, or unable. */
  constructor(changed) {
    // A browser lets a page make sound only once it has been tapped.
    const allow = () => {
      this.#audio ??= Object.assign(new AudioContext(), { onstatechange: changed });
      this.#audio.resume();
      this.#keepLit();
    };
    addEventListener("click", allow, true);
    setInterval(() => this.#beat(), RING_EVERY_MS);
  }

  get needsATap() {
    return this.#watching && this.#audio?.state !== "running";
  }

  /**
   * @param {boolean} watching
   * @param {boolean} ringing
   */
  follow(watching, ringing) {
    if (watching === this.#watching && ringing === this.#ringing) return;
    [this.#watching, this.#ringing] = [watching, ringing];
    this.#beat();
  }

  #beat() {
    this.#keepLit();
    const audio = this.#audio;
    if (!this.#ringing || !audio) return;
    navigator.vibrate?.([300, 100, 300]);
    if (audio.state !== "running") return;
    BEEPS.forEach((frequency, at) => {
      const beep = new OscillatorNode(audio, { type: "square", frequency });
      beep.connect(audio.destination);
      beep.start(audio.currentTime + at * BEEP_S);
      beep.stop(audio.currentTime + (at + 0.8) * BEEP_S);
    });
  }

  /** The Wake Lock API needs https. A video that plays with a sound track holds the screen too. */
  #keepLit() {
    const video = this.#video;
    if (!this.#watching || !this.#audio) return video.remove();
    // A canvas sends a frame only when it is drawn on.
    this.#canvas.getContext("2d")?.fillRect(0, 0, 2, 2);
    if (!video.srcObject) {
      const silence = this.#audio.createMediaStreamDestination().stream.getTracks();
      video.srcObject = new MediaStream([...this.#canvas.captureStream().getTracks(), ...silence]);
    }
    if (!video.isConnected) document.body.append(video);
    // If the browser refuses, the next beat or tap tries again.
    if (video.paused) video.play().catch(() => {});
  }
}
