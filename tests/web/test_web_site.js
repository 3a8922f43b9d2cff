// The site as a whole: its addresses, its server, its releases, and another game on it.
import assert from "node:assert/strict";
import { execFileSync, spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { cpSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { gzipSync } from "node:zlib";
import { programs, until } from "../support/browser.js";
import { camber, DESKTOP, picture, press, root, skip } from "./site.js";
import { scratch, site } from "./suite.js";

/** @param {string} query */
const resultOf = async (query) => (await site.open(`index.html?${query}`)).textContent("#result");

test("a headless run prints what the desktop prints", async () => {
    for (const [game, query] of [
        ["race", "seed=7&autopilot&frames=4000"],
        ["slope", "seed=4294967295&autopilot&frames=4000"],
        ["race", "seed=0&frames=900&mode=arcade&difficulty=hard"],
        ["race", "seed=5&autopilot&frames=900&players=2&circuit=Palm+Bay"],
    ]) {
        const options = [...new URLSearchParams(query)].map(([name, value]) => `--${name}${value && `=${value}`}`);
        assert.equal(await resultOf(`game=${game}&${query}&fbclid=x`), camber(game, "--headless", ...options));
    }
});

test("without its flashing page it is at most 300 KB gzipped", () => {
    const files = readdirSync(site.folder).filter((file) => file !== "flash");
    const bytes = files.reduce((sum, file) => sum + gzipSync(readFileSync(join(site.folder, file))).length, 0);
    assert.ok(bytes <= 300000, `${bytes} bytes`);
});

test("a mistake in the address is named, as text", async () => {
    assert.match(await resultOf("game=race&seed=4294967296&frames=1"), / seed takes a whole number from 0 to 4294967295/);
    assert.match(await resultOf("game=<b>golf</b>"), /game takes race or slope, not '<b>golf<\/b>'/);
});

test("it can be installed, works offline, and takes up a new release", async () => {
    const visitor = await site.visitor({ ...DESKTOP, serviceWorkers: "allow" });
    let page = await site.open("", visitor);
    await until(() => page.evaluate(() => navigator.serviceWorker.controller != null));
    const { installabilityErrors } = await (await visitor.newCDPSession(page)).send("Page.getInstallabilityErrors");
    assert.deepEqual(installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito"), []);
    const old = await page.evaluate(() => document.documentElement.dataset.release);
    await page.close();

    site.online = false;
    page = await site.open("index.html?game=slope", visitor);
    await skip(page, 1);
    assert.equal(await page.title(), "Camber - Slope");
    await page.close();

    const next = join(scratch, "next");
    cpSync(site.folder, next, { recursive: true });
    for (const file of ["index.html", "service_worker.js"].map((name) => join(next, name)))
        writeFileSync(file, readFileSync(file, "utf8").replaceAll(old, "next-release"));
    Object.assign(site, { online: true, folder: next });
    page = await site.open("", visitor);
    await page.locator("html[data-release=next-release] #toolbar:not([hidden])").waitFor();
    assert.deepEqual(await page.evaluate(() => caches.keys()), [`${site.address} next-release`]);
});

test("the example game builds unchanged, is served on loopback, and plays", async () => {
    execFileSync(join(root, "scripts/web"), [join(root, "examples/marble")], { stdio: "pipe" });
    site.folder = join(root, "build/web-marble");
    const native = execFileSync(join(programs, "marble"), ["--headless", "--seed=3", "--frames=600"], { encoding: "utf8" });
    assert.equal(await resultOf("seed=3&frames=600"), native.trim());
    const page = await site.open("?seed=3");
    await skip(page, 1);
    const before = await picture(page);
    await press(page, "ArrowLeft");
    assert.equal(await page.title(), "Marble");
    assert.equal(await page.locator("body.playing").count(), 1);
    assert.notEqual(await picture(page), before);

    const server = spawn(join(root, "play"), ["--web", "examples/marble"], { cwd: root, stdio: ["ignore", "pipe", "ignore"] });
    try {
        const [address] = /http:\/\/127\.0\.0\.1:\d+\//.exec(await once(server.stdout, "data"));
        assert.match(await (await fetch(address)).text(), /<title>Marble</);
    } finally {
        server.kill();
    }
});

test("scripts/web refuses what it does not understand", () => {
    for (const args of [["--prot"], ["--port", "70000"], ["no/such/game"]]) {
        const { status, stderr } = spawnSync(join(root, "scripts/web"), args, { encoding: "utf8" });
        assert.equal(status, 2);
        assert.ok(stderr.includes(args[0]));
    }
});
