// Chooses what share of the screen's resolution a device can draw in time.

const FRAMES_A_JUDGEMENT = 20;
const MS_A_JUDGEMENT = 500; // A very slow device gets its answer sooner,
const LEAST_FRAMES = 5; // though never from a single stall.
const FASTEST_PERIOD_MS = 1000 / 120; // Sharpness is not given up for more frames than this,
const SLOWEST_PERIOD_MS = 1000 / 60; // and always is for fewer than this.
const SHARE_OF_PERIOD = 0.7; // The rest is for the ticks, the sound and the browser.
const AIM = 0.8; // Of that budget, after lowering
const ROOM_TO_RAISE = 0.55;
const RAISE = 1.15;

/**
 * @param {number[]} values
 * @param {number} share
 */
const quantile = (values, share) => [...values].sort((a, b) => a - b)[Math.floor(values.length * share)];

export class Resolution {
    /** Of the width and of the height */
    scale = 1;
    /** @type {number[]} */
    #drawMs = [];
    /** @type {number[]} */
    #periodMs = [];

    /**
     * @param {number} drawMs What a frame took to draw
     * @param {number} periodMs From the frame before
     * @param {number} leastScale
     */
    measure(drawMs, periodMs, leastScale) {
        const frames = this.#drawMs.push(drawMs);
        this.#periodMs.push(periodMs);
        const spentMs = this.#periodMs.reduce((sum, ms) => sum + ms);
        if (frames < (spentMs < MS_A_JUDGEMENT ? FRAMES_A_JUDGEMENT : LEAST_FRAMES)) return;

        const refreshMs = Math.min(Math.max(quantile(this.#periodMs, 0.25), FASTEST_PERIOD_MS), SLOWEST_PERIOD_MS);
        const load = quantile(this.#drawMs, 0.5) / (SHARE_OF_PERIOD * refreshMs);
        if (load > 1) this.scale *= Math.sqrt(AIM / load);
        else if (load < ROOM_TO_RAISE) this.scale *= RAISE;
        this.scale = Math.min(Math.max(this.scale, leastScale), 1);
        this.#drawMs = [];
        this.#periodMs = [];
    }
}
