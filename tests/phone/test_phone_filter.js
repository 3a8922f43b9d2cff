// The page's filter, as WebAssembly, on each browser's kind of motion event.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { Filter, Status } from "../../skateboard/phone/page/filter.js";
import { programs } from "../support/browser.js";
import { POSES, readings } from "./motion.js";

const module = new WebAssembly.Module(readFileSync(`${programs}/../skateboard/phone/filter/filter.wasm`));

/**
 * @param {Record<string, number>} vector
 * @param {(part: number) => number | null} change
 */
const each = (vector, change) => Object.fromEntries(Object.entries(vector).map(([key, part]) => [key, change(part)]));

const tenths = (/** @type {number} */ part) => Math.round(part * 10) / 10;

/** @type {Record<string, {hz: number, accel?: (part: number) => number, gyro?: (part: number) => number | null}>} */
const BROWSERS = {
    "Chrome, which rounds to tenths": { hz: 60, accel: tenths, gyro: tenths },
    "iOS, whose acceleration points down": { hz: 60, accel: (part) => -part },
    "a fast sensor with an offset": { hz: 400, gyro: (part) => part + 1.5 },
    "a slow sensor": { hz: 20 },
    "a phone with no gyro": { hz: 60, accel: tenths, gyro: () => null },
};

class Rider {
    filter = new Filter(new WebAssembly.Instance(module));
    timeMs = 0;
    degrees = 0;
    status = Status.NO_SENSOR;

    /**
     * @param {import("./motion.js").Pose} pose
     * @param {(typeof BROWSERS)[string]} browser
     */
    constructor(pose, { hz, accel = Number, gyro = Number }) {
        Object.assign(this, { pose, hz, accel, gyro });
    }

    /**
     * @param {number} degrees
     * @param {number} seconds
     */
    leanTo(degrees, seconds) {
        const rate = (degrees - this.degrees) / seconds;
        for (let i = 0; i < Math.round(seconds * this.hz); i++) {
            this.timeMs += 1000 / this.hz;
            this.degrees += rate / this.hz;
            const ideal = readings(this.pose, this.degrees, rate);
            this.status = this.filter.update({
                timeStamp: this.timeMs,
                rotationRate: each(ideal.rotationRate, this.gyro),
                accelerationIncludingGravity: each(ideal.accelerationIncludingGravity, this.accel),
            });
        }
    }

    calibrate() {
        this.leanTo(0, 0.5);
        assert.equal(this.status, Status.HOLD_STILL);
        this.leanTo(0, 1);
        assert.equal(this.status, Status.LEAN_RIGHT);
        this.leanTo(15, 0.3);
        this.leanTo(15, 1);
        assert.equal(this.status, Status.READY);
    }

    /** @param {number} tolerance */
    check(tolerance) {
        const { degrees } = this.filter;
        assert.ok(Math.abs(degrees - this.degrees) < tolerance, `${degrees}° for ${this.degrees}°`);
    }
}

for (const [name, browser] of Object.entries(BROWSERS)) {
    test(`${name}: the lean is right in every pose`, () => {
        for (const pose of Object.values(POSES)) {
            const rider = new Rider(pose, browser);
            rider.calibrate();
            for (const degrees of [-12, 0, 25, -4]) {
                rider.leanTo(degrees, 0.3);
                if (browser.gyro?.(0) !== null) rider.check(1.5); // Only a gyro keeps up.
                rider.leanTo(degrees, 0.3);
                rider.check(1);
            }
        }
    });
}

test("jerks that last one event leave no error behind", () => {
    const rider = new Rider(POSES.upright, { hz: 60 });
    rider.calibrate();
    for (let i = 0; i < 30; i++) {
        rider.leanTo(i % 2 ? 8 : 0, 1 / 60);
        rider.leanTo(rider.degrees, (10 + (i % 5)) / 60);
        rider.check(0.5);
    }
});

test("a phone that was moved while its page was hidden finds its lean at once", () => {
    const rider = new Rider(POSES.upright, { hz: 60 });
    rider.calibrate();
    rider.timeMs += 60000;
    rider.degrees = -20;
    rider.leanTo(-20, 0.1);
    rider.check(1);
});

test("the one empty event of a machine with no sensors is no reading", () => {
    const { filter } = new Rider(POSES.upright, { hz: 60 });
    const event = { timeStamp: 1, rotationRate: null, accelerationIncludingGravity: { x: null, y: null, z: null } };
    assert.equal(filter.update(event), Status.NO_SENSOR);
});
