// Keeps a little of the app's sound queued ahead of the speaker.
//
// The synthesiser shares its memory with the game, and a static site cannot share memory between
// threads. So each frame mixes a piece and schedules it to follow the last, to the sample. A fade
// always waits at the queue's end: a stall gives a short silence instead of a click, and the queue
// is longer from then on.

/** @import { Module } from "./module.js" */

const RATE_HZ = 48000; // As APP_RUN_SOUND_RATE_HZ
const CHANNELS = 2;
const BLOCK_S = 1 / 128; // Pieces are whole blocks, so their times are exact in frames and in binary.
const FADE_S = 0.005;
const LEAST_AHEAD_S = 0.06;
const MOST_AHEAD_S = 0.3;
const SHORTENING_S_A_FRAME = 0.00003; // So that one stall does not delay the sound for good
const TAIL_MS = 1000; // For the last notes to die away
const REST_MS = 500;

export class Speaker {
    #module;
    /** @type {{context: AudioContext, gain: GainNode} | null} */
    #output = null;
    #samples;
    #aheadS = LEAST_AHEAD_S;
    #endS = 0; // Of what is queued, on the context's clock
    #flowing = false;
    #heardMs = 0;
    #restTimer = 0;

    /** @param {Module} module */
    constructor(module) {
        this.#module = module;
        this.#samples = module.exports.allocate(RATE_HZ * CHANNELS * Int16Array.BYTES_PER_ELEMENT);
        for (const gesture of ["keydown", "mousedown", "pointerup", "touchend"]) {
            addEventListener(gesture, () => this.#unlock(), { capture: true });
        }
    }

    /** A browser lets sound start only in answer to a gesture. */
    #unlock() {
        if (!this.#output) {
            const context = new AudioContext({ sampleRate: RATE_HZ });
            this.#output = { context, gain: new GainNode(context, { gain: 0 }) };
            this.#output.gain.connect(context.destination);
        }
        this.#wake(this.#output.context);
    }

    /** @param {AudioContext} context */
    #wake(context) {
        if (context.state !== "running") void context.resume();
        clearTimeout(this.#restTimer);
        this.#restTimer = setTimeout(() => {
            this.#flowing = false;
            void context.suspend();
        }, REST_MS);
    }

    /**
     * Call it each frame. When the calls stop, as on a hidden page, the speaker fades and rests.
     * @param {boolean} silent
     */
    feed(silent) {
        // A gamepad's button may count as a gesture, and has no event.
        if (!this.#output && navigator.userActivation?.hasBeenActive) this.#unlock();
        if (!silent) this.#heardMs = performance.now();
        if (!this.#output || performance.now() - this.#heardMs > TAIL_MS) return;
        const { context, gain } = this.#output;
        this.#wake(context);
        if (context.state !== "running") return;

        const safeS = context.currentTime + context.baseLatency; // All before it may be on its way.
        this.#aheadS = Math.max(this.#aheadS - SHORTENING_S_A_FRAME, LEAST_AHEAD_S);
        const restarts = this.#endS - FADE_S <= safeS;
        if (restarts) {
            if (this.#flowing) this.#aheadS = Math.min(this.#aheadS * 1.5, MOST_AHEAD_S);
            this.#endS = Math.max(this.#endS, Math.ceil(safeS / BLOCK_S + 1) * BLOCK_S);
        }
        const blocks = Math.ceil((safeS + this.#aheadS - this.#endS) / BLOCK_S);
        if (blocks < 2) return;
        const buffer = this.#mix(blocks * BLOCK_S * RATE_HZ);
        // The mixing took time too. A piece that is late is dropped, and the fade stands.
        if (context.currentTime > this.#endS - (restarts ? 0 : FADE_S)) return;

        if (restarts) gain.gain.setValueAtTime(0, this.#endS).linearRampToValueAtTime(1, this.#endS + FADE_S);
        else gain.gain.cancelScheduledValues(this.#endS - FADE_S);
        const piece = new AudioBufferSourceNode(context, { buffer });
        piece.connect(gain);
        piece.start(this.#endS);
        this.#endS += blocks * BLOCK_S;
        gain.gain.setValueAtTime(1, this.#endS - FADE_S).linearRampToValueAtTime(0, this.#endS);
        this.#flowing = true;
    }

    /** @param {number} frames */
    #mix(frames) {
        this.#module.exports.mix(this.#samples, frames);
        const samples = new Int16Array(this.#module.buffer, this.#samples, frames * CHANNELS);
        const buffer = new AudioBuffer({ length: frames, numberOfChannels: CHANNELS, sampleRate: RATE_HZ });
        for (let channel = 0; channel < CHANNELS; channel++) {
            const levels = buffer.getChannelData(channel);
            for (let i = 0; i < frames; i++) levels[i] = samples[i * CHANNELS + channel] / 32768;
        }
        return buffer;
    }
}
