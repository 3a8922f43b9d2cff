// Mixes the app's sound whenever sound_queue.js asks for more. The synthesiser shares its memory
// with the game, and a static site cannot share memory between threads, so it runs on this one.

/** @import { Module } from "./module.js" */

const RATE_HZ = 48000; // As APP_RUN_SOUND_RATE_HZ
const CHANNELS = 2;
const TAIL_MS = 1000; // For the last notes to die away
const REST_MS = 500; // Longer than the queue
const PLAIN_HTTP_FRAMES = 4096;

export class Speaker {
    #module;
    #queueAddress;
    #samples;
    /** @type {AudioContext | null} */
    #context = null;
    /** @type {MessagePort | null} */
    #port = null;
    #askedFrames = 0;
    #wasResting = true;
    #heardMs = -Infinity;
    #restTimer = 0;

    /**
     * @param {Module} module
     * @param {string} queueAddress Of sound_queue.js
     */
    constructor(module, queueAddress) {
        this.#module = module;
        this.#queueAddress = queueAddress;
        this.#samples = module.exports.allocate(RATE_HZ * CHANNELS * Int16Array.BYTES_PER_ELEMENT);
        for (const gesture of ["keydown", "mousedown", "pointerup", "touchend"]) {
            addEventListener(gesture, () => this.#wake(), { capture: true });
        }
    }

    /**
     * Call it each frame. Once the app is silent, or the page hidden, the speaker fades and rests.
     * @param {boolean} silent
     */
    feed(silent) {
        if (!silent) this.#heardMs = performance.now();
        // A gamepad's button may count as a gesture, and has no event.
        if (this.#isWanted && (this.#context || navigator.userActivation?.hasBeenActive)) this.#wake();
        this.#answer();
    }

    get #isWanted() {
        return performance.now() - this.#heardMs < TAIL_MS && !document.hidden;
    }

    /** A browser lets sound start only in answer to a gesture. */
    #wake() {
        const context = (this.#context ??= this.#open());
        if (context.state !== "running") void context.resume();
        clearTimeout(this.#restTimer);
        this.#restTimer = setTimeout(() => this.#restIfUnwanted(context), REST_MS);
    }

    /** @param {AudioContext} context */
    #restIfUnwanted(context) {
        if (this.#isWanted) this.#wake(); // The page has only stalled.
        else void context.suspend();
    }

    #open() {
        const context = new AudioContext({ sampleRate: RATE_HZ });
        if (context.audioWorklet) void this.#connectQueue(context);
        else this.#connectDirectly(context);
        return context;
    }

    /** @param {AudioContext} context */
    async #connectQueue(context) {
        await context.audioWorklet.addModule(this.#queueAddress);
        const queue = new AudioWorkletNode(context, "sound-queue", { outputChannelCount: [CHANNELS] });
        queue.connect(context.destination);
        this.#port = queue.port;
        this.#port.onmessage = ({ data }) => {
            this.#askedFrames = data;
            this.#answer();
        };
    }

    /**
     * A page that came over plain HTTP, from another machine, is given no audio thread.
     * @param {AudioContext} context
     */
    #connectDirectly(context) {
        const processor = context.createScriptProcessor(PLAIN_HTTP_FRAMES, 0, CHANNELS);
        processor.onaudioprocess = ({ outputBuffer }) => {
            const channels = [outputBuffer.getChannelData(0), outputBuffer.getChannelData(1)];
            this.#mix(PLAIN_HTTP_FRAMES).forEach((sample, i) => (channels[i % CHANNELS][i >> 1] = sample / 32768));
        };
        processor.connect(context.destination);
    }

    #answer() {
        this.#wasResting ||= !this.#isWanted;
        if (!this.#askedFrames || !this.#isWanted) return;
        const samples = this.#mix(this.#askedFrames).slice();
        this.#port?.postMessage({ samples, wasResting: this.#wasResting }, [samples.buffer]);
        this.#askedFrames = 0;
        this.#wasResting = false;
    }

    /** @param {number} frames */
    #mix(frames) {
        this.#module.exports.mix(this.#samples, frames);
        return new Int16Array(this.#module.buffer, this.#samples, frames * CHANNELS);
    }
}
