// The buttons in the corner, and the dialog behind "More": what only a browser has to offer.
import { dialog, element, openDialog, tell } from "./elements.js";
import { State } from "./module.js";
import { Tilt } from "./tilt.js";
import { exportFiles, Import } from "./transfer.js";

/** @import { Row } from "./elements.js" */
/** @import { Page } from "./page.js" */

const MOST_FAULTS_SHOWN = 8;
const LONGEST_FAULT = 300;

/**
 * What a game's own page.js may add.
 * @typedef {object} Additions
 * @property {Row[]} [rows] For the dialog
 * @property {(file: File) => boolean} [takeFile] Is offered a file that comes alone, before it is imported
 */

function toggleFullScreen() {
    const change = document.fullscreenElement ? document.exitFullscreen() : document.documentElement.requestFullscreen();
    change.catch(() => tell("This browser has refused full screen."));
}

/**
 * @param {Page} page
 * @param {File[]} files
 */
async function importFiles({ module, store, restart }, files) {
    const job = new Import(module);
    for (const file of files) await job.add(file);
    if (job.changedSettings) restart();
    const rows = job.faults.slice(0, MOST_FAULTS_SHOWN).map((fault) => fault.slice(0, LONGEST_FAULT));
    if (job.faults.length > rows.length) rows.push(`${job.faults.length - rows.length} more were left out.`);
    if (job.count > 0 && store.isFailing) rows.unshift("They cannot be saved here, and last until the page closes.");
    const heading = `${job.count} ${job.count === 1 ? "file" : "files"} imported`;
    openDialog(heading, rows.map((label) => ({ label })));
}

/**
 * @param {Page} page
 * @param {Additions} additions
 */
function acceptFiles(page, { takeFile }) {
    /** @param {File[]} files */
    function take(files) {
        if (files.length === 0) return;
        page.module.exports.interrupt();
        if (files.length > 1 || !takeFile?.(files[0])) void importFiles(page, files);
    }
    const chooser = /** @type {HTMLInputElement} */ (element("chooser"));
    chooser.onchange = () => {
        take([...(chooser.files ?? [])]);
        chooser.value = "";
    };
    addEventListener("dragover", (event) => event.preventDefault());
    addEventListener("drop", (event) => {
        event.preventDefault();
        take([...(event.dataTransfer?.files ?? [])]);
    });
}

/**
 * @param {Tilt} tilt
 * @returns {Row[]}
 */
function tiltRows(tilt) {
    if (!Tilt.isOffered) return [];
    const row = { label: "Steer by tilt", about: "Upright or sideways" };
    if (tilt.isOn) return [{ ...row, button: "Turn off", action: () => tilt.stop() }];
    return [{ ...row, button: "Turn on", action: () => tilt.start() }];
}

/**
 * @param {Page} page
 * @returns {Row[]}
 */
function usualRows({ name, module, store }) {
    const showsPanel = Boolean(module.exports.state() & State.PANEL);
    return [
        {
            label: "The console's panel",
            about: "What an ESP32 would show, pixel for pixel",
            button: showsPanel ? "Hide" : "Show",
            action: () => module.exports.showPanel(!showsPanel),
        },
        {
            label: "Keep your records",
            about: "With ghosts and settings, as the desktop's files",
            button: "Export",
            action: () => exportFiles(store, `${name}-data.zip`),
        },
        {
            label: "Bring records in",
            about: "From an export or the desktop. The better ones stay.",
            button: "Import",
            action: () => element("chooser").click(),
        },
    ];
}

/**
 * @param {Page} page
 * @param {WebAssembly.Instance} instance
 * @param {Additions} additions
 */
export function offerTools(page, instance, additions) {
    const tilt = new Tilt(instance);
    /** @type {Row[]} */
    let installRows = [];
    addEventListener("beforeinstallprompt", (event) => {
        const action = () => {
            installRows = [];
            /** @type {Event & {prompt: () => void}} */ (event).prompt();
        };
        installRows = [{ label: "Install", about: "It then opens like an app", button: "Install", action }];
    });
    acceptFiles(page, additions);

    element("toolbar").hidden = false;
    element("full-screen").hidden = !document.fullscreenEnabled;
    element("full-screen").onclick = () => {
        element("full-screen").blur();
        toggleFullScreen();
    };
    element("more").onclick = () => {
        element("more").blur(); // Or Enter would open this again, where it should work the game.
        page.module.exports.interrupt();
        openDialog("More", [...tiltRows(tilt), ...usualRows(page), ...(additions.rows ?? []), ...installRows]);
    };
    addEventListener("keydown", (event) => {
        if (event.key === "Enter" && event.altKey && !dialog().open) toggleFullScreen();
    });
}
