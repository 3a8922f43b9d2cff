// The picture: its size, its pace, and the console's panel.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { Resolution } from "../../platforms/web/page/resolution.js";
import { until } from "../support/browser.js";
import { camber, DESKTOP, PHONE, picture, pictureSize, skip, totals, useTool } from "./site.js";
import { scratch, site } from "./suite.js";

/** @import { Page } from "playwright-core" */

/**
 * The share of the desktop's screenshot that the top of the canvas shows otherwise.
 * @param {Page} page
 * @param {...string} options
 */
function shareUnlikeDesktop(page, ...options) {
    const file = join(scratch, "desktop.png");
    camber(...options, "--headless", "--screenshot", file);
    return page.evaluate(async (bytes) => {
        const image = await createImageBitmap(new Blob([Uint8Array.from(atob(bytes), (c) => c.charCodeAt(0))]));
        const copy = new OffscreenCanvas(image.width, image.height).getContext("2d");
        copy.drawImage(image, 0, 0);
        const [theirs, ours] = [copy, document.querySelector("canvas").getContext("2d")].map(
            (context) => context.getImageData(0, 0, image.width, image.height).data,
        );
        return theirs.filter((level, i) => Math.abs(level - ours[i]) > 2).length / theirs.length;
    }, readFileSync(file, "base64"));
}

test("the picture and the panel are the desktop's", async () => {
    const query = "?game=race&seed=7&autopilot&frames=200";
    const options = ["race", "--seed=7", "--autopilot", "--frames=200"];
    assert.ok((await shareUnlikeDesktop(await site.open(query), ...options, "--size=640x360")) < 0.001);
    assert.equal(await shareUnlikeDesktop(await site.open(`${query}&panel`), ...options, "--panel"), 0);
});

test("it fills the window in the device's pixels, whichever way that turns", async () => {
    const page = await site.open("", { ...PHONE, deviceScaleFactor: 2 });
    await skip(page, 0.1);
    assert.deepEqual(await pictureSize(page), [720, 1280]);
    await page.setViewportSize({ width: 640, height: 360 });
    await until(() => skip(page, 0).then(async () => String(await pictureSize(page)) === "1280,720"));
    await page.getByRole("button", { name: "Full screen" }).tap();
    await until(() => page.evaluate(() => document.fullscreenElement != null));
});

test("a switch shows the panel, and Tab marks what it was sent", async () => {
    const page = await site.open("");
    await useTool(page, "Show");
    await skip(page, 0.1);
    assert.deepEqual(await pictureSize(page), [320, 264]);
    const plain = await picture(page);
    await page.keyboard.press("Tab");
    await page.evaluate(() => window.app.draw());
    assert.notEqual(await picture(page), plain);
    await useTool(page, "Hide");
    await skip(page, 0.1);
    assert.deepEqual(await pictureSize(page), [640, 360]);
});

test("at any refresh rate a second is sixty ticks, and each refresh has a new picture", async () => {
    for (const hertz of [30, 60, 144]) {
        const page = await site.open("?game=race&seed=7&autopilot", { viewport: { width: 320, height: 240 } });
        await skip(page, 6);
        const before = await totals(page);
        const pictures = await page.evaluate(async (count) => {
            const seen = new Set();
            for (let i = 0; i < count; i++) {
                await window.refresh(1000 / count);
                seen.add(String(document.querySelector("canvas").getContext("2d").getImageData(0, 150, 320, 8).data));
            }
            return seen.size;
        }, hertz);
        assert.equal(pictures, hertz);
        assert.ok(Math.abs((await totals(page)).ticks - before.ticks - 60) <= 1);
    }
});

test("a slow device gets fewer pixels, and gets them back", async () => {
    const page = await site.open("", { ...DESKTOP, deviceScaleFactor: 2 });
    /** @param {number} drawMs What the page's clock says that each frame takes */
    const run = (drawMs) =>
        page.evaluate(async (step) => {
            let nowMs = 0;
            performance.now = () => (nowMs += step);
            for (let frame = 0; frame < 45; frame++) await window.refresh(100);
        }, drawMs);
    await run(40);
    assert.deepEqual(await pictureSize(page), [569, 320]);
    await run(1);
    assert.deepEqual(await pictureSize(page), [1280, 720]);
});

test("the resolution settles where frames fit, and a stall does not move it", () => {
    for (const refreshMs of [1000 / 60, 1000 / 90, 1000 / 240]) {
        for (const fullMs of [2, 7, 15, 40, 100]) {
            const resolution = new Resolution();
            const scales = [];
            const drawMs = () => 0.5 + fullMs * resolution.scale ** 2;
            for (let frame = 0; frame < 1000; frame++) {
                const spentMs = frame % 97 ? drawMs() : 600;
                resolution.measure(spentMs, Math.ceil(spentMs / refreshMs) * refreshMs, 0.1);
                scales.push(resolution.scale);
            }
            assert.equal(new Set(scales.slice(300)).size, 1);
            assert.ok(drawMs() < Math.max(refreshMs, 1000 / 120));
            assert.ok(resolution.scale === 1 || drawMs() > 3);
        }
    }
});
