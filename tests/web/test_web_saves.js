// Records, ghosts and settings: kept, shared between tabs, and exchanged with the desktop.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { test } from "node:test";
import { zipSync } from "fflate";
import { programs, until } from "../support/browser.js";
import { exported, finishLap, importFiles, oldFile, TRIAL } from "./data.js";
import { camber, press, skip } from "./site.js";
import { scratch, site } from "./suite.js";

/** @import { Page } from "playwright-core" */

/** @param {Page} page */
const stored = (page) => page.evaluate(() => ({ ...localStorage }));

/** @param {Page} page */
const storedSettings = async (page) => (await stored(page))["camber/settings.ini"];

/** @param {Record<string, unknown>} files */
const kindsOf = (files) => Object.keys(files).map((name) => name.replace(/[0-9a-f]{8}/, "*")).sort();

const TRIAL_FILES = ["tracks/*.records", "tracks/salt-flats-*.ghost"];

test("what is earned lasts, opens on the desktop, and comes back from it", async () => {
    const visitor = await site.visitor();
    let page = await site.open(TRIAL, visitor);
    await press(page, "KeyM");
    await finishLap(page);
    await page.close();
    const files = await exported(await site.open("", visitor));
    assert.deepEqual(kindsOf(files), ["settings.ini", ...TRIAL_FILES]);

    const folder = join(scratch, "camber");
    for (const [name, bytes] of Object.entries(files)) {
        mkdirSync(dirname(join(folder, name)), { recursive: true });
        writeFileSync(join(folder, name), bytes);
    }
    const env = { ...process.env, XDG_DATA_HOME: scratch, SDL_VIDEO_DRIVER: "dummy", SDL_AUDIO_DRIVER: "dummy" };
    env.DBUS_SESSION_BUS_ADDRESS = env.DBUS_SYSTEM_BUS_ADDRESS = "disabled:";
    const trial = ["race", "--mode=time-trial", "--circuit=Salt Flats", "--size=320x240", "--frames=2"];
    const { status, stderr } = spawnSync(join(programs, "camber"), trial, { env, encoding: "utf8" });
    assert.deepEqual([status, stderr], [0, ""]);
    const ghost = Object.keys(files).find((name) => name.endsWith(".ghost"));
    camber("race", "--headless", "--frames=1", "--ghost", join(folder, ghost));

    page = await site.open("");
    const folderZip = zipSync({
        camber: Object.fromEntries(Object.keys(files).map((name) => [name, readFileSync(join(folder, name))])),
        "__MACOSX/._camber": new Uint8Array(9),
    });
    assert.match(await importFiles(page, { "camber.zip": folderZip }), /^3 files imported/i);
    const back = await exported(page);
    for (const name of Object.keys(files).filter((each) => each !== "settings.ini")) assert.deepEqual(back[name], files[name]);
    assert.match(await storedSettings(page), /^mute = yes$/m);
});

test("two tabs lose nothing, even when one writes over the other", async () => {
    const visitor = await site.visitor();
    const [first, second] = [await site.open(TRIAL, visitor), await site.open(`${TRIAL}&difficulty=hard`, visitor)];
    const third = await site.open(TRIAL.replace("time-trial", "circuit"), visitor);
    await finishLap(first);
    const key = Object.keys(await stored(first)).find((name) => name.endsWith(".records"));
    const firstAlone = (await stored(first))[key];
    await until(async () => (await stored(third))[key]);
    await finishLap(third);
    const both = (await stored(third))[key];
    assert.ok(both.includes("trial/") && both.includes("lap/"));

    await until(async () => (await stored(second))[key] === both);
    await second.evaluate(([name, value]) => localStorage.setItem(name, value), [key, firstAlone]);
    await until(async () => (await stored(second))[key] === both);

    await importFiles(first, { "settings.ini": "volume = 2" });
    await until(() => storedSettings(second));
    await press(second, "KeyM");
    assert.match(await storedSettings(second), /^volume = 2$[^]*^mute = yes$/m);
});

test("with storage denied it plays, says so, and can still export", async () => {
    const visitor = await site.visitor();
    await visitor.addInitScript(() => {
        Object.defineProperty(window, "localStorage", {
            get() {
                throw new DOMException("denied", "SecurityError");
            },
        });
    });
    const page = await site.open(TRIAL, visitor);
    assert.match(await page.textContent("#message"), /does not let the page save/);
    await finishLap(page);
    assert.deepEqual(kindsOf(await exported(page)), TRIAL_FILES);
});

test("with storage full it says so, and saves once there is room", async () => {
    const page = await site.open(TRIAL);
    await page.evaluate(() => {
        let filler = "";
        for (let size = 1 << 23; size >= 1; size /= 2) {
            try {
                localStorage.setItem("filler", filler + "x".repeat(size));
                filler += "x".repeat(size);
            } catch {
                continue;
            }
        }
    });
    await press(page, "KeyM");
    await finishLap(page);
    assert.match(await page.textContent("#message"), /storage is full/);
    await page.evaluate(() => localStorage.removeItem("filler"));
    await skip(page, 1);
    await page.getByText("Saved.").waitFor();
    assert.deepEqual(kindsOf(await stored(page)), ["settings.ini", ...TRIAL_FILES].map((name) => `camber/${name}`));
});

test("a stored file that cannot be read is left alone, and another stands in", async () => {
    const page = await site.open("");
    await page.evaluate(() => localStorage.setItem("camber/scores.records", "not records"));
    assert.match(await importFiles(page, { "Scores (1).RECORDS": oldFile("v1.records") }), /^1 file imported/i);
    const items = await stored(page);
    assert.equal(items["camber/scores.records"], "not records");
    assert.ok(items["camber/scores-2.records"].length > 10);
    assert.match(await page.textContent("#message"), /scores.records cannot be read/);
});

test("an import names each file that it cannot use, and stores none of it", async () => {
    const page = await site.open("");
    const said = await importFiles(page, {
        "scores.records": oldFile("v1.records").subarray(0, -1),
        "holiday.records": oldFile("v1.records"),
        "<i>notes.txt": "hello",
        "cut.zip": zipSync({ "scores.records": oldFile("v1.records") }).subarray(0, 60),
        "bomb.zip": zipSync({ "arcade.records": new Uint8Array(4 << 20) }),
        "settings.ini": "version = 9\nvolume = 1",
    });
    for (const fault of [
        /^0 files imported/i,
        /scores.records is damaged/,
        /holiday.records is not a file/,
        /<i>notes.txt is not a file/,
        /cut.zip is damaged/,
        /arcade.records is not a file/,
        /settings.ini is from a newer release/,
    ])
        assert.match(said, fault);
    assert.deepEqual(await stored(page), {});
});

test("settings come in as people type and save them, and a mistake has its line", async () => {
    const typed = '[Sound]\r\n  Volume: 03 # quiet\r\nMUTE = On\r\ntilt-dead-zone = 1.50\r\ninitials = "A#" ; me\r\n';
    const wanted = 'version = 1\nvolume = 3\nmute = yes\ntilt_dead_zone = 1.5\ninitials = "A#"\n';
    const page = await site.open("");
    for (const bytes of [typed, `\ufeff${typed}`, Buffer.from(`\ufeff${typed}`, "utf16le")]) {
        await page.evaluate(() => localStorage.clear());
        await importFiles(page, { "settings.ini": bytes });
        assert.equal(await storedSettings(page), wanted);
    }
    const said = await importFiles(page, { "settings.ini": "volume = 11\nloud\nvolme = 2" });
    assert.match(said, /line 1: volume cannot be “11”[^]*line 2: expected[^]*no use for volme/);
    assert.equal(await storedSettings(page), wanted);
    assert.doesNotMatch(await importFiles(page, { "settings.ini": oldFile("v1-settings.ini") }), /line \d/);
});
