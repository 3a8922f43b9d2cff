// The flashing page, as far as it goes without a board.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { mkdirSync, truncateSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { root } from "./site.js";
import { scratch, site } from "./suite.js";

const STORED_DATA_ADDRESS = 0x200000;

/** @param {Record<string, number>} sizes Of made-up images */
function buildWith(sizes) {
    const firmware = join(scratch, `firmware-${Object.keys(sizes)}`);
    mkdirSync(firmware);
    for (const [name, size] of Object.entries(sizes)) {
        writeFileSync(join(firmware, name), "");
        truncateSync(join(firmware, name), size);
    }
    site.folder = join(scratch, "site");
    const args = ["platforms/web/site/build.js", "tools/play/web", "build/wasm/web/bin", firmware, site.folder];
    return spawnSync("node", args, { cwd: root, encoding: "utf8" });
}

test("it says when the site has no images", async () => {
    assert.equal(buildWith({}).status, 0);
    const page = await site.open("flash/");
    assert.match(await page.getByRole("alert").innerText(), /built without firmware images/);
    assert.equal(await page.getByRole("button").count(), 0);
});

test("an image that would reach the stored records is refused", () => {
    const { status, stderr } = buildWith({ "console.bin": STORED_DATA_ADDRESS + 1 });
    assert.equal(status, 1);
    assert.match(stderr, /console.bin would overwrite stored records/);
});

test("it offers the images that there are, and erases nothing unless asked", async () => {
    assert.equal(buildWith({ "console.bin": 1000, "console-cyd.bin": 2000, "skateboard.bin": 3000 }).status, 0);
    const page = await site.open("flash/");
    const offers = await page.locator("esp-web-install-button").evaluateAll((buttons) =>
        Promise.all(
            buttons.map(async (button) => {
                const [{ chipFamily, parts }] = (await (await fetch(button.getAttribute("manifest"))).json()).builds;
                return [chipFamily, parts[0].offset, (await (await fetch(parts[0].path)).blob()).size];
            }),
        ),
    );
    assert.deepEqual(offers, [["ESP32-S3", 0, 1000], ["ESP32", 0, 2000], ["ESP32-S3", 0, 3000]]);

    await page.evaluate(() => {
        const silentPort = { open() {}, close() {}, readable: new ReadableStream(), writable: new WritableStream() };
        navigator.serial.requestPort = async () => Object.assign(new EventTarget(), silentPort);
    });
    await page.getByRole("button", { name: "Flash" }).first().click();
    await page.getByText("Install Camber console").click();
    assert.equal(await page.getByRole("checkbox").isChecked(), false);
    await page.getByText("Next").click();
    await page.getByText("Do you want to install").waitFor();
    assert.equal(await page.getByText("will be erased").count(), 0);

    const visitor = await site.visitor();
    await visitor.addInitScript(() => delete Navigator.prototype.serial);
    const other = await site.open("flash/", visitor);
    assert.match(await other.getByRole("alert").innerText(), /This browser cannot flash/);
    assert.equal(await other.getByRole("button").count(), 0);
});
