// The canvas: it fills the window, in as many of the screen's own pixels as can be drawn in time.
import { element } from "./elements.js";
import { Resolution } from "./resolution.js";

/** @import { Module } from "./module.js" */

const LEAST_PIXELS = 320; // Along the shorter side. With fewer, the text would not fit.

export class Display {
    #module;
    #canvas = /** @type {HTMLCanvasElement} */ (element("picture"));
    #context = /** @type {CanvasRenderingContext2D} */ (this.#canvas.getContext("2d", { alpha: false }));
    #resolution = new Resolution();
    #box = element("stage").getBoundingClientRect();
    #size = "";

    /** @param {Module} module */
    constructor(module) {
        this.#module = module;
        new ResizeObserver(() => (this.#box = element("stage").getBoundingClientRect())).observe(element("stage"));
    }

    /** Tells the module the size to draw at, and returns whether that is new. */
    fit() {
        const scale = devicePixelRatio * this.#resolution.scale;
        const size = [Math.round(this.#box.width * scale), Math.round(this.#box.height * scale)];
        const changed = this.#size !== String(size);
        this.#size = String(size);
        this.#module.exports.resize(...size);
        return changed;
    }

    /** @param {number} periodMs From the frame before, or 0 if this one's time is to go unjudged */
    draw(periodMs) {
        const startMs = performance.now();
        this.#module.exports.draw();
        const leastScale = LEAST_PIXELS / (Math.min(this.#box.width, this.#box.height) * devicePixelRatio);
        if (periodMs) this.#resolution.measure(performance.now() - startMs, periodMs, leastScale);
    }

    /**
     * @param {number} address
     * @param {number} width
     * @param {number} height
     */
    show(address, width, height) {
        if (this.#canvas.width !== width || this.#canvas.height !== height) {
            Object.assign(this.#canvas, { width, height });
        }
        const pixels = new Uint8ClampedArray(this.#module.buffer, address, width * height * 4);
        this.#context.putImageData(new ImageData(pixels, width, height), 0, 0);
    }

    /**
     * In the picture's pixels. The panel's picture has bars beside it.
     * @param {MouseEvent} event
     */
    placeOf({ clientX, clientY }) {
        const [box, { width, height }] = [this.#box, this.#canvas];
        const zoom = Math.min(box.width / width, box.height / height);
        const fromCentre = [clientX - box.left - box.width / 2, clientY - box.top - box.height / 2];
        return [width / 2 + fromCentre[0] / zoom, height / 2 + fromCentre[1] / zoom];
    }
}
