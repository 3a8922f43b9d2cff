// Each device, through the browser's own events. A drive's state hash shows what reached the car.
import assert from "node:assert/strict";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { POSES, readings } from "../phone/motion.js";
import { until } from "../support/browser.js";
import { DESKTOP, PHONE, picture, press, skip, totals, useTool } from "./site.js";
import { site } from "./suite.js";

/** @import { Page } from "playwright-core" */

const SLOPE = "?game=slope&seed=3";

/**
 * The state after holding something for the first seconds of a run.
 * @param {Page} page
 * @param {(page: Page) => Promise<unknown>} hold
 */
async function drive(page, hold) {
    await skip(page, 0.1);
    await hold(page);
    await skip(page, 5);
    return (await totals(page)).state_hash;
}

/** @param {...string} keys */
const driveByKeys = async (...keys) =>
    drive(await site.open(SLOPE), (page) => Promise.all(keys.map((key) => page.keyboard.down(key))));

/** @type {Record<string, string>} */
const by = {};

test("arrows and WASD steer", async () => {
    by.nothing = await driveByKeys();
    by.left = await driveByKeys("ArrowLeft");
    by.right = await driveByKeys("ArrowRight");
    assert.equal(new Set(Object.values(by)).size, 3);
    assert.equal(await driveByKeys("KeyA"), by.left);
});

test("each half of a touch screen steers, and its button pauses", async () => {
    for (const [x, hash] of [[40, by.left], [320, by.right]]) {
        const page = await site.open(SLOPE, PHONE);
        const devtools = await page.context().newCDPSession(page);
        const touch = () => devtools.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [{ x, y: 500 }] });
        assert.equal(await drive(page, touch), hash);
    }
    const page = await site.open("?game=race", PHONE);
    await skip(page, 1);
    await page.getByRole("button", { name: "Pause" }).tap();
    await skip(page, 0.1);
    assert.equal(await page.title(), "Camber - Paused");
});

test("a gamepad steers and rumbles, and losing it pauses", async () => {
    /** @param {Page} page */
    const plugIn = (page) =>
        page.evaluate(() => {
            const buttons = Array.from({ length: 17 }, (_, i) => ({ pressed: i === 14, value: 0 }));
            const vibrationActuator = { playEffect: async () => (window.rumbled = true) };
            window.pads = [null, { connected: true, buttons, axes: [0, 0], vibrationActuator }];
            navigator.getGamepads = () => window.pads;
        });
    assert.equal(await drive(await site.open(SLOPE), plugIn), by.left);
    const page = await site.open("?game=race&seed=3");
    await drive(page, plugIn);
    await skip(page, 3);
    assert.ok(await page.evaluate(() => window.rumbled));
    await page.evaluate(() => window.pads.pop());
    await skip(page, 0.1);
    assert.equal(await page.title(), "Camber - Paused");
});

/**
 * Finds the chosen row of a menu by its colour, in the page's own pixels.
 * @param {Page} page
 */
const chosenRow = (page) =>
    page.locator("canvas").evaluate((canvas) => {
        const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
        const isChosen = (at) => data[4 * at] > 230 && data[4 * at + 1] < 60 && Math.abs(data[4 * at + 2] - 105) < 25;
        for (let at = canvas.width * (canvas.height >> 3), run = 0; at < data.length / 4; at++) {
            run = isChosen(at) ? run + 1 : 0;
            if (run === 80) return [(at % canvas.width) - 10, Math.floor(at / canvas.width) + 6];
        }
    });

test("a mouse and a finger each get from the title into a race", async () => {
    for (const visitor of [DESKTOP, PHONE]) {
        const page = await site.open("?seed=1", visitor);
        for (let menu = 0; menu < 2; menu++) {
            await skip(page, 1);
            assert.equal(await page.title(), "Camber");
            const [x, y] = await chosenRow(page);
            await (visitor.hasTouch ? page.touchscreen.tap(x, y) : page.mouse.click(x, y));
        }
        await skip(page, 1);
        assert.equal(await page.title(), "Camber - Race");
    }
});

test("two players share a keyboard, each with their own keys", async () => {
    const hashes = new Set();
    for (const key of ["ArrowLeft", "KeyA", "KeyX"]) {
        const page = await site.open("?game=race&seed=3&players=2");
        await skip(page, 0.1);
        await press(page, "ArrowUp", "KeyW");
        await skip(page, 4);
        assert.equal(await page.title(), "Camber - Race");
        hashes.add(await drive(page, () => page.keyboard.down(key)));
    }
    assert.equal(hashes.size, 3);
});

test("a finger can take the second place", async () => {
    const page = await site.open("?game=race&seed=3&players=2", PHONE);
    await skip(page, 0.1);
    await press(page, "ArrowUp");
    await skip(page, 1);
    assert.equal(await page.title(), "Camber");
    await page.touchscreen.tap(100, 400);
    await skip(page, 1);
    assert.equal(await page.title(), "Camber - Race");
});

test("hiding the page pauses it, and it then draws nothing", async () => {
    const page = await site.open("?game=race");
    await skip(page, 1);
    await page.evaluate(() => {
        Object.defineProperty(document, "hidden", { value: true });
        document.dispatchEvent(new Event("visibilitychange"));
    });
    assert.equal(await page.title(), "Camber - Paused");
    await skip(page, 2);
    await page.evaluate(() => (CanvasRenderingContext2D.prototype.putImageData = () => (window.drew = true)));
    await skip(page, 1);
    assert.equal(await page.evaluate(() => window.drew), undefined);
});

test("the system's wish for less motion reaches the game", async () => {
    const pictures = [];
    for (const reducedMotion of ["reduce", "no-preference", "no-preference"]) {
        const page = await site.open("?game=race&seed=3&autopilot", { ...DESKTOP, reducedMotion });
        await skip(page, 12);
        pictures.push(await picture(page));
    }
    assert.deepEqual([pictures[0] === pictures[1], pictures[1] === pictures[2]], [false, true]);
});

/**
 * Chromium's own sensor emulation, for a phone in that pose.
 * @param {Page} page
 * @param {import("../phone/motion.js").Pose} pose
 */
async function fitSensors(page, pose) {
    const devtools = await page.context().newCDPSession(page);
    for (const type of ["accelerometer", "linear-acceleration", "gyroscope"])
        await devtools.send("Emulation.setSensorOverrideEnabled", { enabled: true, type });
    let degrees = 0;
    async function sense(rate = 0) {
        const { accelerationIncludingGravity, rotationRate } = readings(pose, degrees, rate);
        const [x, y, z] = Object.values(rotationRate).map((part) => (part * Math.PI) / 180);
        const sensors = { accelerometer: accelerationIncludingGravity, "linear-acceleration": { x: 0, y: 0, z: 0 }, gyroscope: { x, y, z } };
        for (const [type, xyz] of Object.entries(sensors))
            await devtools.send("Emulation.setSensorOverrideReadings", { type, reading: { xyz } });
    }
    await sense();
    return async (/** @type {number} */ target) => {
        const rate = Math.sign(target - degrees) * 60;
        for (let lastMs = performance.now(); (target - degrees) * rate > 0; ) {
            await sense(rate);
            await sleep(10);
            degrees += (rate * (performance.now() - lastMs)) / 1000;
            lastMs = performance.now();
        }
        degrees = target;
        await sense();
    };
}

test("a tilted phone steers, upright or sideways, and leaves the menus alone", async () => {
    const sideways = { ...PHONE, viewport: { width: 640, height: 360 } };
    for (const [visitor, pose, lean] of [[PHONE, POSES.upright, -35], [sideways, POSES["as a wheel"], 35]]) {
        const page = await site.open("?seed=3", { ...visitor, permissions: ["accelerometer", "gyroscope"] });
        const leanTo = await fitSensors(page, pose);
        await skip(page, 0.1);
        await useTool(page, "Turn on");
        await page.getByText("tip it to the right").waitFor();
        await leanTo(15);
        await page.getByText("Tilt steers").waitFor();
        await skip(page, 0.1);
        await leanTo(lean);
        await until(() => page.evaluate((wanted) => Math.abs(window.app.degrees() - wanted) < 4, lean));
        await skip(page, 0.1);
        await press(page, "Enter");
        assert.equal(await page.title(), "Camber");

        // With the lean at full lock, the drive must be that of a held key.
        const keyed = await site.open("?seed=3", visitor);
        await press(keyed, "Enter");
        const hashes = [];
        for (const each of [page, keyed]) {
            await press(each, "Enter");
            if (each === keyed) await each.keyboard.down(lean < 0 ? "ArrowLeft" : "ArrowRight");
            await each.evaluate(async (hasSensors) => {
                for (let piece = 0; piece < 27; piece++) {
                    if (hasSensors) await new Promise((next) => addEventListener("devicemotion", next, { once: true }));
                    for (let tick = 0; tick < 10; tick++) window.app.advance(1000 / 60);
                }
            }, each === page);
            hashes.push({ ...(await totals(each)), ticks: 0 });
        }
        assert.ok(hashes[0].distance > 0);
        assert.deepEqual(hashes[0], hashes[1]);
    }
});

test("tilt says so when iOS refuses it", async () => {
    const page = await site.open("", PHONE);
    await page.evaluate(() => (DeviceMotionEvent.requestPermission = async () => "denied"));
    await useTool(page, "Turn on");
    await page.getByText("Motion is blocked").waitFor();
});
