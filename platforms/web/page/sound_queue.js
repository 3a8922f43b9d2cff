// On the browser's audio thread: plays what speaker.js mixes, and asks for more in good time.
// When the page stalls, the sound fades out instead of clicking, and the queue is longer from then on.

/** @type {{AudioWorkletProcessor: new () => {port: MessagePort}, registerProcessor: Function, sampleRate: number}} */
// @ts-expect-error TypeScript has no types for the audio thread.
const { AudioWorkletProcessor, registerProcessor, sampleRate } = globalThis;

const CHANNELS = 2;
const FADE_FRAMES = 0.005 * sampleRate;
const LEAST_ASKED_FRAMES = 0.01 * sampleRate;
const SHORTEST_FRAMES = 0.06 * sampleRate;
const LONGEST_FRAMES = 0.3 * sampleRate;
const SHORTENING = 0.002; // Of the time that passes, so that one stall does not delay the sound for good

class SoundQueue extends AudioWorkletProcessor {
    #ring = new Int16Array(CHANNELS * sampleRate);
    #played = 0; // Frames, as is the next
    #received = 0;
    #wantedFrames = SHORTEST_FRAMES;
    #hasAsked = false;
    #gain = 0;

    constructor() {
        super();
        this.port.onmessage = ({ data }) => this.#receive(data);
    }

    /** @param {{samples: Int16Array, wasResting: boolean}} piece */
    #receive({ samples, wasResting }) {
        if (this.#received - this.#played < FADE_FRAMES && !wasResting) {
            this.#wantedFrames = Math.min(this.#wantedFrames * 1.5, LONGEST_FRAMES);
        }
        const start = this.#received * CHANNELS;
        for (let i = 0; i < samples.length; i++) this.#ring[(start + i) % this.#ring.length] = samples[i];
        this.#received += samples.length / CHANNELS;
        this.#hasAsked = false;
    }

    /**
     * @param {unknown} inputs
     * @param {Float32Array[][]} outputs
     */
    process(inputs, [[left, right]]) {
        for (let i = 0; i < left.length; i++) {
            const queued = this.#received - this.#played;
            this.#gain = Math.min(this.#gain + 1 / FADE_FRAMES, queued / FADE_FRAMES, 1);
            const at = (this.#played * CHANNELS) % this.#ring.length;
            left[i] = (this.#ring[at] / 32768) * this.#gain;
            right[i] = (this.#ring[at + 1] / 32768) * this.#gain;
            if (queued > 0) this.#played++;
        }
        this.#wantedFrames = Math.max(this.#wantedFrames - SHORTENING * left.length, SHORTEST_FRAMES);
        const lacking = Math.ceil(this.#wantedFrames - (this.#received - this.#played));
        if (lacking >= LEAST_ASKED_FRAMES && !this.#hasAsked) {
            this.port.postMessage(lacking);
            this.#hasAsked = true;
        }
        return true;
    }
}

registerProcessor("sound-queue", SoundQueue);

export {};
