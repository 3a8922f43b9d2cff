// Earning, exporting and importing, as a player does them.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { unzipSync } from "fflate";
import { root, skip, useTool } from "./site.js";

/** @import { Page } from "playwright-core" */

/** @param {string} name Of a file that release 0.1.0 wrote */
export const oldFile = (name) => readFileSync(join(root, "tests/files/samples", name));

/** On this address a car that is left alone finishes a lap. */
export const TRIAL = "?game=race&seed=1&mode=time-trial&circuit=Salt+Flats";

/** @param {Page} page */
export const finishLap = (page) => skip(page, 240);

/**
 * @param {Page} page
 * @returns {Promise<Record<string, Uint8Array>>}
 */
export async function exported(page) {
    if (await page.locator("dialog[open]").count()) await page.keyboard.press("Escape");
    await page.evaluate(() => window.app.interrupt());
    await skip(page, 0.1);
    const [download] = await Promise.all([page.waitForEvent("download"), useTool(page, "Export")]);
    return unzipSync(readFileSync(await download.path()));
}

/**
 * Returns what the page then says.
 * @param {Page} page
 * @param {Record<string, Uint8Array | string>} files
 */
export async function importFiles(page, files) {
    if (await page.locator("dialog[open]").count()) await page.keyboard.press("Escape");
    const chosen = Object.entries(files).map(([name, bytes]) => ({ name, mimeType: "", buffer: Buffer.from(bytes) }));
    await page.setInputFiles("#chooser", chosen);
    return page.locator("dialog[open]").innerText();
}
