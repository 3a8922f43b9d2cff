// Forwards keys, the mouse, fingers and gamepads to the module, which decides what they mean.
import { dialog, element } from "./elements.js";
import { describeKey } from "./key_codes.js";
import { State } from "./module.js";

/** @import { Display } from "./display.js" */
/** @import { Exports } from "./module.js" */

const GAMEPADS = 4; // As in module/input.c
const LEFT_TRIGGER = 6;
const RIGHT_TRIGGER = 7;
const RUMBLE_MS = 60;

/** In the order of FingerPhase in module/input.c */
const FINGER_EVENTS = /** @type {const} */ (["pointerdown", "pointermove", "pointerup", "pointercancel"]);

/**
 * Shortcuts, and the keys that work the page's own buttons, are the browser's.
 * @param {KeyboardEvent} event
 */
function belongsToBrowser(event) {
    const modified = (event.ctrlKey || event.altKey || event.metaKey) && !/^(Control|Alt|Meta)$/.test(event.key);
    const pressesButton = element("toolbar").matches(":focus-within") && [" ", "Enter"].includes(event.key);
    return dialog().open || modified || pressesButton;
}

/** @param {Exports} app */
function forwardKeys(app) {
    addEventListener("keydown", (event) => {
        if (belongsToBrowser(event)) return;
        const { place, meaning, letter } = describeKey(event);
        if (event.key === "Tab" && !event.shiftKey && app.state() & State.PANEL) {
            app.togglePanelMarks();
            event.preventDefault();
        } else if (event.repeat ? event.key !== "Tab" : place && app.key(place, meaning, letter, true)) {
            event.preventDefault();
            element("toolbar").querySelectorAll("button").forEach((button) => button.blur());
        }
    });
    addEventListener("keyup", (event) => app.key(describeKey(event).place, 0, 0, false));
    element("pause").onpointerdown = () => app.pause();
}

/**
 * @param {Exports} app
 * @param {Display} display
 */
function forwardPointers(app, display) {
    const stage = element("stage");
    FINGER_EVENTS.forEach((type, phase) => {
        stage.addEventListener(type, (event) => {
            const place = display.placeOf(event);
            if (event.pointerType !== "mouse") app.finger(event.pointerId, phase, ...place);
            else app.mouse(...place, type === "pointerdown" && event.button === 0);
        });
    });
    stage.oncontextmenu = (event) => event.preventDefault(); // A held finger would open it.
    if (matchMedia("(pointer: coarse)").matches) app.expectTouch();
}

/**
 * @param {Exports} app
 * @param {Display} display
 */
export function forwardEvents(app, display) {
    forwardKeys(app);
    forwardPointers(app, display);
    addEventListener("blur", () => app.interrupt());
    // The Esc that ends full screen never reaches the page.
    document.addEventListener("fullscreenchange", () => document.fullscreenElement ?? app.interrupt());
}

/** A page in another site's frame may be refused them. */
function gamepads() {
    try {
        return navigator.getGamepads();
    } catch {
        return [];
    }
}

/** @param {Exports} app */
export function forwardGamepads(app) {
    const pads = gamepads();
    for (let index = 0; index < GAMEPADS; index++) {
        const { connected = false, buttons = [], axes = [] } = pads[index] ?? {};
        const held = buttons.slice(0, 31).reduce((bits, { pressed }, bit) => bits | (Number(pressed) << bit), 0);
        const pedals = [LEFT_TRIGGER, RIGHT_TRIGGER].map((trigger) => buttons[trigger]?.value ?? 0);
        app.gamepad(index, connected, dialog().open ? 0 : held, axes[0] ?? 0, axes[1] ?? 0, ...pedals);
    }
}

/**
 * A light rumble is all in the quick motor, and the heavy one joins in as it grows.
 * @param {number} index
 * @param {number} level
 */
export function rumble(index, level) {
    const effect = { duration: RUMBLE_MS, strongMagnitude: level * level, weakMagnitude: level };
    gamepads()[index]?.vibrationActuator?.playEffect("dual-rumble", effect).catch(() => {});
}
