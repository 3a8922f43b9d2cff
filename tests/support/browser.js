// Headless Chromium and patience, for the tests and benchmarks of pages.
import { execFileSync } from "node:child_process";
import { setTimeout as sleep } from "node:timers/promises";
import { chromium } from "playwright-core";

const PATIENCE_MS = 30000; // Generous, since the machine may be busy

/** The folder of the built programs */
export const programs = process.env.CAMBER_BIN_DIR ?? "build/bench/bin";

/**
 * The program that $CHROMIUM names, or else `chromium` in PATH.
 * @param {string[]} [args]
 */
export function launchChromium(args = []) {
    const name = process.env.CHROMIUM ?? "chromium";
    const executablePath = execFileSync("sh", ["-c", 'command -v "$0"', name], { encoding: "utf8" }).trim();
    return chromium.launch({ executablePath, args: ["--disable-quic", ...args] });
}

/**
 * Waits until the condition holds, and returns its value.
 * @template T
 * @param {() => T | Promise<T>} condition
 */
export async function until(condition) {
    for (const end = performance.now() + PATIENCE_MS; performance.now() < end; await sleep(10)) {
        const value = await condition();
        if (value) return value;
    }
    throw new Error(`waited in vain for ${condition}`);
}
