// Steering by tilting the phone, through the skateboard's own filter and calibration.
import { Filter, mayUseSensors, Status } from "../../../skateboard/phone/page/filter.js";
import { tell } from "./elements.js";

/** @import { Exports } from "./module.js" */

const SENSOR_PATIENCE_MS = 3000;
const ADVICE = {
    [Status.HOLD_STILL]: "Hold the phone as you will play, and keep it still.",
    [Status.LEAN_RIGHT]: "Now tip it to the right, and hold it there.",
    [Status.READY]: "Tilt steers. Menus stay with touch.",
};

export class Tilt {
    #app;
    #filter;
    /** @type {AbortController | null} */
    #listening = null;

    /** @param {WebAssembly.Instance} instance */
    constructor(instance) {
        this.#app = /** @type {Exports} */ (instance.exports);
        this.#filter = new Filter(instance);
    }

    static get isOffered() {
        return "DeviceMotionEvent" in window && matchMedia("(any-pointer: coarse)").matches;
    }

    get isOn() {
        return this.#listening != null;
    }

    /** Call it in answer to a tap. */
    async start() {
        if (!(await mayUseSensors())) return tell("Motion is blocked. Allow motion sensors for this site.");
        this.stop();
        const { signal } = (this.#listening = new AbortController());
        let shown = Status.NO_SENSOR;
        const complaint = setTimeout(() => {
            if (signal.aborted) return;
            this.stop();
            tell("No motion sensor answers. Allow motion sensors for this site, or steer by touch.");
        }, SENSOR_PATIENCE_MS);

        /** @param {DeviceMotionEvent} event */
        const follow = (event) => {
            const status = this.#filter.update(event);
            if (status === Status.NO_SENSOR) return;
            clearTimeout(complaint);
            this.#app.tilt(status, this.#filter.degrees);
            if (status !== shown) tell(ADVICE[status], status !== Status.READY);
            shown = status;
        };
        this.#filter.calibrate();
        addEventListener("devicemotion", follow, { signal });
        // Turned another way up, the phone has a new straight ahead and a new right.
        screen.orientation?.addEventListener("change", () => this.#filter.calibrate(), { signal });
    }

    stop() {
        this.#listening?.abort();
        this.#listening = null;
        this.#app.tilt(Status.NO_SENSOR, 0);
        tell("");
    }
}
