// From a browser's motion events to a lean, through the skateboard's own filter.
//
// Browsers agree that alpha, beta and gamma are degrees a second about x, y and z. On iOS the
// acceleration has the opposite sign to the specification's. That needs no correction: the filter
// then follows down instead of up, and measures the same angle from the same calibration.

/** As TiltStatus in tilt/tilt.h */
export const Status = { NO_SENSOR: 0, HOLD_STILL: 1, LEAN_RIGHT: 2, READY: 3 };

/** iOS asks its user, and only in answer to a tap. */
export async function mayUseSensors() {
    const events = /** @type {{requestPermission?: () => Promise<string>}} */ (DeviceMotionEvent);
    const answer = await events.requestPermission?.().catch(() => "denied");
    return answer !== "denied";
}

/**
 * @typedef {object} Exports
 * @property {() => void} calibrate
 * @property {(elapsedMs: number, hasGyro: boolean, ...motion: number[]) => number} update
 * @property {() => number} degrees
 */

export class Filter {
    #wasm;
    #lastMs = -Infinity;

    /** @param {WebAssembly.Instance} instance */
    constructor(instance) {
        this.#wasm = /** @type {Exports} */ (instance.exports);
        this.calibrate();
    }

    calibrate() {
        this.#wasm.calibrate();
        this.#lastMs = -Infinity;
    }

    /**
     * @param {Pick<DeviceMotionEvent, "timeStamp" | "rotationRate" | "accelerationIncludingGravity">} event
     * @returns {number} A Status
     */
    update({ timeStamp, rotationRate: rate, accelerationIncludingGravity: accel }) {
        if (accel?.x == null || accel.y == null || accel.z == null) return Status.NO_SENSOR;
        const elapsedMs = Math.max(timeStamp - this.#lastMs, 0);
        this.#lastMs = timeStamp;
        // The filter's x axis is the nose until it is shown otherwise: here, the phone's top.
        const gyro = [rate?.beta ?? 0, -(rate?.alpha ?? 0), rate?.gamma ?? 0];
        return this.#wasm.update(elapsedMs, rate?.alpha != null, ...gyro, accel.y, -accel.x, accel.z);
    }

    /** Positive to the right */
    get degrees() {
        return this.#wasm.degrees();
    }
}
