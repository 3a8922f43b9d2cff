// The phone's page in Chromium, whose own sensor emulation makes the motion events.
import assert from "node:assert/strict";
import { after, before, test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { launchChromium, until } from "../support/browser.js";
import { POSES, readings } from "./motion.js";
import { Server } from "./server.js";

const server = new Server();
/** @type {import("playwright-core").Browser} */
let browser;

before(async () => ([browser] = await Promise.all([launchChromium(), server.start()])));
after(() => Promise.all([browser.close(), server.remove()]));

/**
 * @param {string} link
 * @param {boolean} hasSensors
 */
async function openPhone(link, hasSensors = true) {
    const context = await browser.newContext({
        ignoreHTTPSErrors: true,
        viewport: { width: 360, height: 700 },
        isMobile: true,
        permissions: ["accelerometer", "gyroscope"],
    });
    const page = await context.newPage();
    const devtools = await context.newCDPSession(page);
    /** @type {Error[]} */
    const errors = [];
    page.on("pageerror", (error) => errors.push(error));
    for (const type of ["accelerometer", "linear-acceleration", "gyroscope"])
        await devtools.send("Emulation.setSensorOverrideEnabled", { enabled: true, type, metadata: { available: hasSensors } });

    /**
     * @param {number} degrees
     * @param {number} degreesPerSecond
     */
    async function sense(degrees, degreesPerSecond = 0) {
        const { accelerationIncludingGravity, rotationRate } = readings(POSES["as a wheel"], degrees, degreesPerSecond);
        const [x, y, z] = Object.values(rotationRate).map((part) => (part * Math.PI) / 180);
        const sensors = { accelerometer: accelerationIncludingGravity, "linear-acceleration": { x: 0, y: 0, z: 0 }, gyroscope: { x, y, z } };
        await Promise.all(
            Object.entries(sensors).map(([type, xyz]) => devtools.send("Emulation.setSensorOverrideReadings", { type, reading: { xyz } })),
        );
    }

    if (hasSensors) await sense(0);
    await page.goto(link);
    const shows = (/** @type {string} */ text) => page.getByText(text).waitFor();
    return { page, sense, shows, errors };
}

test("a phone joins, calibrates, stays awake, steers, and leaves when it is withdrawn", async () => {
    const { page, sense, shows, errors } = await openPhone(await server.invitation());
    const board = server.watch("phone-1");
    await shows("phone-1");
    await page.reload();
    await shows("phone-1");
    await page.evaluate(() => {
        navigator.wakeLock.request = async () => (window.lockCount = (window.lockCount ?? 0) + 1);
    });
    await page.getByText("In my hands").click();
    await shows("Lean right");
    assert.equal(board.lines.length, 0);

    let degrees = 0;
    /** @param {number} target */
    async function leanTo(target) {
        const rate = Math.sign(target - degrees) * 20;
        for (let lastMs = performance.now(); (target - degrees) * rate > 0; ) {
            await sense(degrees, rate);
            await sleep(10);
            degrees += (rate * (performance.now() - lastMs)) / 1000;
            lastMs = performance.now();
        }
        await sense((degrees = target));
        await until(() => Math.abs(board.rotation() - target) < 2);
    }
    await leanTo(15);
    await shows("Ride!");
    await leanTo(-10);

    // Gravity stays, so only the gyro can do this, and only with the right sign and unit.
    await sense(-10, 60);
    await until(() => board.rotation() > 5);
    await sense(-10);

    await page.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));
    assert.equal(await page.evaluate(() => window.lockCount), 2);
    await page.context().setOffline(true);
    await shows("No connection");
    await page.context().setOffline(false);
    await shows("Ride!");
    assert.equal(server.command("remove-board", "phone-1").status, 0);
    await shows("This phone has left");
    assert.deepEqual(errors, []);
    await page.close();
});

test("a phone with no sensors is told so, and so is a second one with the same code", async () => {
    const link = await server.invitation();
    const first = await openPhone(link, false);
    await first.page.getByText("In my hands").click();
    await first.shows("No motion sensor");
    const second = await openPhone(link, false);
    await second.shows("This code is used up");
});

test("iOS is asked for its sensors, and a refusal is explained", async () => {
    const { page, shows } = await openPhone(await server.invitation());
    await page.evaluate(() => (DeviceMotionEvent.requestPermission = async () => "denied"));
    await page.getByText("On a deck").click();
    await shows("Motion is blocked");
    await page.evaluate(() => (DeviceMotionEvent.requestPermission = async () => "granted"));
    await page.getByText("Calibrate again").click();
    await page.getByText("On a deck").click();
    await shows("Put it on the deck");
});
