// The page that runs an app. It holds no game logic: it forwards events to the module, and gives
// the module a screen, a speaker and a store.
import { Display } from "./display.js";
import { element, tell } from "./elements.js";
import { forwardEvents, forwardGamepads, rumble } from "./input.js";
import { keyName } from "./key_codes.js";
import { Module, State } from "./module.js";
import { workOffline } from "./offline.js";
import { Speaker } from "./speaker.js";
import { Store } from "./store.js";
import { offerTools } from "./tools.js";

/** @import { Additions } from "./tools.js" */

const TICK_MS = 1000 / 60;
const MS_A_DAY = 24 * 60 * 60 * 1000;
const RETRY_MS = 1000;
const HEADLESS_TICKS_A_TURN = 2000; // Between turns the browser can answer its user.

/**
 * What a game's own page.js may use.
 * @typedef {object} Page
 * @property {string} name Of the app, in small letters
 * @property {Module} module
 * @property {Store} store
 * @property {() => void} restart
 */

const { name = "", release } = document.documentElement.dataset;
const lessMotion = matchMedia("(prefers-reduced-motion: reduce)");

function today() {
    const now = new Date();
    return Date.UTC(now.getFullYear(), now.getMonth(), now.getDate()) / MS_A_DAY;
}

/**
 * What module/page.h declares.
 * @param {Module} module
 * @param {Display} display
 * @param {Store} store
 * @returns {Record<string, (...numbers: number[]) => unknown>}
 */
function services(module, display, store) {
    const query = new URLSearchParams(location.search);
    return {
        parameter: (key, value, size) => module.putText(query.get(module.text(key)), value, size),
        today,
        keyName: (place, text, size) => module.putText(keyName(place), text, size),
        rumble,
        setTitle: (title) => (document.title = module.text(title)),
        show: (pixels, width, height) => display.show(pixels, width, height),
        tell: (text) => tell(module.text(text)),
        readFile(file, address, capacity) {
            const bytes = store.read(module.text(file));
            if (bytes && bytes.length <= capacity) module.bytes(address).set(bytes);
            return bytes?.length ?? -1;
        },
        writeFile: (file, address, size) => store.write(module.text(file), module.bytes(address, size)),
        readSetting: (key, value, size) => module.putText(store.settings().get(module.text(key)), value, size),
        writeSetting: (key, value) => store.writeSetting(module.text(key), module.text(value)),
    };
}

/** @param {Module} module */
function start(module) {
    const [nonce] = crypto.getRandomValues(new Uint32Array(1));
    if (module.exports.start(nonce, lessMotion.matches)) return;
    // The options are the command line's, but an address has no dashes before them.
    throw new Error(module.complaint.replace(/ --(?=\w)/g, " "));
}

/**
 * @param {Module} module
 * @param {Display} display
 */
async function runHeadless(module, display) {
    let totals;
    while (!(totals = module.exports.runFrames(HEADLESS_TICKS_A_TURN))) await new Promise((next) => setTimeout(next));
    document.body.classList.toggle("panel", Boolean(module.exports.state() & State.PANEL));
    display.fit();
    display.draw(0);
    element("result").textContent = module.text(totals);
}

/** Nobody touches the screen while steering by tilt or by gamepad. Returns the switch. */
function keepAwake() {
    /** @type {Promise<WakeLockSentinel | void> | undefined} */
    let lock;
    return (/** @type {boolean} */ wanted) => {
        if (wanted === Boolean(lock)) return;
        void lock?.then((sentinel) => sentinel?.release());
        lock = wanted ? navigator.wakeLock?.request().catch(() => {}) : undefined;
    };
}

/**
 * Runs until the module fails. A hidden page gets no frames, and so does no work.
 * @param {Module} module
 * @param {Display} display
 */
async function play(module, display) {
    const app = module.exports;
    const speaker = new Speaker(module, `sound_queue.js?${release}`);
    const setAwake = keepAwake();
    forwardEvents(app, display);
    lessMotion.onchange = () => app.reduceMotion(lessMotion.matches);
    document.addEventListener("visibilitychange", () => {
        if (!document.hidden) return;
        app.interrupt();
        app.advance(TICK_MS);
    });
    for (let lastMs = Infinity; ; ) {
        const nowMs = await new Promise(requestAnimationFrame);
        const periodMs = Math.max(nowMs - lastMs, 0);
        lastMs = nowMs;
        const resized = display.fit();
        forwardGamepads(app);
        app.advance(periodMs);
        const state = app.state();
        speaker.feed(Boolean(state & State.SILENT));
        if (resized || state & State.STALE) display.draw(resized || state & State.PANEL ? 0 : periodMs);
        document.body.classList.toggle("playing", Boolean(state & State.PLAYING));
        document.body.classList.toggle("panel", Boolean(state & State.PANEL));
        setAwake(Boolean(state & State.PLAYING));
    }
}

/** @param {(page: Page) => Additions} addToPage */
async function open(addToPage) {
    const module = new Module();
    const display = new Display(module);
    const store = new Store(name, () => module.exports.restoreBlobs?.());
    const instance = await module.load(`game.wasm?${release}`, services(module, display, store));
    start(module);
    if (module.exports.state() & State.HEADLESS) return runHeadless(module, display);

    const page = { name, module, store, restart: () => start(module) };
    offerTools(page, instance, addToPage(page));
    setInterval(() => store.retrySettings(), RETRY_MS);
    return play(module, display);
}

/** @param {(page: Page) => Additions} [addToPage] Called once the app has started */
export function openPage(addToPage = () => ({})) {
    if (!new URLSearchParams(location.search).has("frames")) workOffline();
    open(addToPage).catch((/** @type {Error} */ error) => {
        const isOld = typeof WebAssembly === "undefined" || error instanceof WebAssembly.CompileError;
        const cause = isOld ? "This browser lacks WebAssembly with SIMD. Try a newer one." : error.message;
        element("result").textContent = `The game cannot run. ${cause}`;
        console.error(error);
    });
}
