// What the arcade adds to its site: the flashing page, with whichever images have been built.
import { copyFileSync, cpSync, existsSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";

const PAGE = "tools/play/web/flash";
const PRESETS = "firmware/console/boards";
const TOOLS = "node_modules/esp-web-tools";
const FIRST_PRESET = "ili9341"; // Whose image is plain console.bin

/** @typedef {{image: string, name: string, about: string, chip: string}} Board */

/**
 * A preset opens with a sentence about its board.
 * @param {string} preset
 * @returns {Board}
 */
function readPreset(preset) {
    const text = readFileSync(join(PRESETS, preset), "utf8");
    return {
        image: preset === FIRST_PRESET ? "console" : `console-${preset}`,
        name: `Console: ${preset}`,
        about: /^# (.*?\.)(?: |$)/m.exec(text)?.[1] ?? "",
        chip: text.includes('CONFIG_IDF_TARGET="esp32"') ? "ESP32" : "ESP32-S3",
    };
}

/** @returns {Board[]} */
function listBoards() {
    const others = readdirSync(PRESETS).filter((preset) => preset !== FIRST_PRESET);
    return [
        { image: "console", name: "Console", about: "An ESP32-S3 with an ILI9341 panel.", chip: "ESP32-S3" },
        ...others.map(readPreset),
        { image: "skateboard", name: "Skateboard", about: "An ESP32-S3 with an MPU6050.", chip: "ESP32-S3" },
    ];
}

/** Where records, calibration and Wi-Fi settings start in flash. */
function storedDataAddress() {
    const row = /^nvs,.*?,.*?,(.*?),/m.exec(readFileSync("firmware/partitions.csv", "utf8"));
    return Number(row?.[1]);
}

/**
 * @param {Board} board
 * @param {string} image
 * @param {string} folder
 */
function addImage(board, image, folder) {
    if (!(statSync(image).size <= storedDataAddress())) throw new Error(`${image} would overwrite stored records`);
    copyFileSync(image, join(folder, `${board.image}.bin`));
    const manifest = {
        name: `Camber ${board.name.toLowerCase()}`,
        version: "",
        // Without this the tool erases the whole flash. With it, it asks, and its box starts unticked.
        new_install_prompt_erase: true,
        new_install_improv_wait_time: 0,
        builds: [{ chipFamily: board.chip, parts: [{ path: `${board.image}.bin`, offset: 0 }] }],
    };
    writeFileSync(join(folder, `${board.image}.json`), JSON.stringify(manifest));
}

/**
 * @param {string} site
 * @param {string} firmwareFolder
 * @param {(entry: string, file: string, define: Record<string, string>) => void} bundle
 */
export function addToSite(site, firmwareFolder, bundle) {
    const folder = join(site, "flash");
    cpSync(`${TOOLS}/dist/web`, join(folder, "esp-web-tools"), { recursive: true });
    copyFileSync(`${TOOLS}/LICENSE`, join(folder, "esp-web-tools/LICENSE"));
    copyFileSync(`${PAGE}/index.html`, join(folder, "index.html"));
    const boards = listBoards().map((board) => {
        const image = join(firmwareFolder, `${board.image}.bin`);
        const present = existsSync(image);
        if (present) addImage(board, image, folder);
        return { ...board, present };
    });
    bundle(`${PAGE}/flash.js`, "flash/flash.js", { BOARDS: JSON.stringify(boards) });
}
