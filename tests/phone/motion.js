// What an ideal phone's sensors read, by the DeviceOrientation specification: x is to the right of
// the screen, y to its top and z out of it, and at rest the acceleration points up.

/** @typedef {{up: number[], right: number[]}} Pose The rider's directions in the phone's axes */

const GRAVITY = 9.81;

/** @type {Record<string, Pose>} */
export const POSES = {
    "flat, top first": { up: [0, 0, 1], right: [1, 0, 0] },
    "flat, top last": { up: [0, 0, 1], right: [-1, 0, 0] },
    "flat, across": { up: [0, 0, 1], right: [0, 1, 0] },
    "face down": { up: [0, 0, -1], right: [0.6, 0.8, 0] },
    upright: { up: [0, 1, 0], right: [1, 0, 0] },
    "as a wheel": { up: [0.8, 0, 0.6], right: [0, -1, 0] },
};

/**
 * Leaning right is a right-handed turn about the rider's forward direction.
 * @param {Pose} pose
 * @param {number} degrees
 * @param {number} degreesPerSecond
 */
export function readings({ up, right }, degrees, degreesPerSecond) {
    const angle = (degrees * Math.PI) / 180;
    const forward = [0, 1, 2].map((i) => up[(i + 1) % 3] * right[(i + 2) % 3] - up[(i + 2) % 3] * right[(i + 1) % 3]);
    const [x, y, z] = up.map((part, i) => GRAVITY * (part * Math.cos(angle) - right[i] * Math.sin(angle)));
    const [alpha, beta, gamma] = forward.map((part) => part * degreesPerSecond);
    return { accelerationIncludingGravity: { x, y, z }, rotationRate: { alpha, beta, gamma } };
}
