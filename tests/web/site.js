// A built site in Chromium, from a sub-folder of a plain server that knows few types.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { launchChromium, programs } from "../support/browser.js";

/** @import { Page, BrowserContextOptions } from "playwright-core" */

export const root = fileURLToPath(new URL("../..", import.meta.url));

export const DESKTOP = { viewport: { width: 640, height: 360 } };
export const PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true };

const FOLDER = "/some/folder/";
const TYPES = { ".html": "text/html", ".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml" };

/** @param {...string} args */
export const camber = (...args) => execFileSync(join(programs, "camber"), args, { encoding: "utf8" }).trim();

export class Site {
    /** What is served. A test may change it. */
    folder = join(root, "build/web");
    online = true;
    address = "";
    /** @type {string[]} Uncaught errors, and requests to anywhere else */
    #faults = [];
    #server = createServer(async (request, reply) => {
        if (!this.online) return request.socket.destroy();
        const path = new URL(request.url, this.address).pathname.replace(/\/$/, "/index.html");
        const file = path.startsWith(FOLDER) ? join(this.folder, path.slice(FOLDER.length)) : "";
        const body = await readFile(file).catch(() => null);
        const type = TYPES[extname(path)] ?? "application/octet-stream";
        reply.writeHead(body ? 200 : 404, { "content-type": type, "cache-control": "max-age=600" }).end(body);
    });

    /** @param {string[]} [args] For Chromium */
    static async start(args) {
        const site = new Site();
        await new Promise((listening) => site.#server.listen(0, "127.0.0.1", listening));
        site.address = `http://127.0.0.1:${site.#server.address().port}${FOLDER}`;
        site.browser = await launchChromium(args);
        return site;
    }

    /**
     * A new profile, with nothing stored.
     * @param {BrowserContextOptions & {realTime?: boolean}} options
     */
    async visitor({ realTime, ...options } = DESKTOP) {
        const context = await this.browser.newContext({ serviceWorkers: "block", ...options });
        await context.addInitScript(watchModule);
        if (!realTime) await context.addInitScript(stopClock);
        context.on("weberror", (error) => this.#faults.push(String(error.error().stack)));
        context.on("request", (request) => {
            if (!request.url().replace(/^blob:/, "").startsWith(new URL(this.address).origin)) this.#faults.push(`asked for ${request.url()}`);
        });
        return context;
    }

    /**
     * @param {string} path
     * @param {BrowserContextOptions | import("playwright-core").BrowserContext} [visitor]
     */
    async open(path, visitor = DESKTOP) {
        const page = await ("newPage" in visitor ? visitor : await this.visitor(visitor)).newPage();
        await page.goto(new URL(path, this.address).href);
        await page.locator("#toolbar:not([hidden]), #result:not(:empty), .document").waitFor({ state: "attached" });
        return page;
    }

    /** After each test. */
    async reset() {
        await Promise.all(this.browser.contexts().map((context) => context.close()));
        Object.assign(this, { online: true, folder: join(root, "build/web") });
        assert.deepEqual(this.#faults.splice(0), []);
    }

    async close() {
        await this.browser.close();
        this.#server.closeAllConnections();
        this.#server.close();
    }
}

/** Runs in the page, and lets a test reach the module's exports. */
function watchModule() {
    const instantiate = WebAssembly.instantiate;
    WebAssembly.instantiate = async (...args) => {
        const made = await instantiate(...args);
        window.app = made.instance.exports;
        return made;
    };
}

/** Runs in the page. Its screen then refreshes only when a test says so, however busy the machine. */
function stopClock() {
    let waiting;
    let nowMs = 0;
    window.requestAnimationFrame = (callback) => (waiting = callback);
    window.refresh = async (periodMs) => {
        waiting((nowMs += periodMs));
        await null; // The page's frame runs before this goes on.
    };
}

/**
 * Runs the game on by some seconds, and draws only their end.
 * @param {Page} page
 * @param {number} seconds
 */
export const skip = (page, seconds) =>
    page.evaluate(async (ticks) => {
        await window.refresh(0);
        for (let i = 0; i < ticks; i++) window.app.advance(1000 / 60);
        await window.refresh(0);
    }, Math.round(seconds * 60));

/**
 * What `--frames` would print now.
 * @param {Page} page
 */
export const totals = (page) =>
    page.evaluate(() => {
        const text = new Uint8Array(window.app.memory.buffer, window.app.runFrames(0));
        return JSON.parse(new TextDecoder().decode(text.subarray(0, text.indexOf(0))));
    });

/** @param {Page} page */
export const picture = (page) => page.evaluate(() => document.querySelector("canvas").toDataURL());

/** @param {Page} page */
export const pictureSize = (page) => page.locator("canvas").evaluate(({ width, height }) => [width, height]);

/**
 * @param {Page} page
 * @param {...string} keys
 */
export async function press(page, ...keys) {
    for (const key of keys) {
        await page.keyboard.press(key);
        await skip(page, 0.1);
    }
}

/**
 * Presses a button in the dialog behind "More".
 * @param {Page} page
 * @param {string} button
 */
export async function useTool(page, button) {
    await page.getByRole("button", { name: "More" }).click();
    await page.getByRole("button", { name: button }).click();
}
