// Export and import: the desktop's data folder, as a zip or as single files.
import { unzipSync, zipSync } from "fflate";
import { StoreResult } from "./module.js";
import { parseSettings, SETTINGS_VERSION, spellings } from "./settings_text.js";

/** @import { Module } from "./module.js" */
/** @import { Store } from "./store.js" */

const MAX_ZIP_MB = 64;
export const MAX_FILE_BYTES = 64 << 10; // No stored file comes near it.
const MAX_FILES = 2000;

/** As SettingImport in module/saves.c */
const Setting = { TAKEN: 0, REFUSED: 1, UNKNOWN: 2 };

export const FAULTS = {
    [StoreResult.OTHER_KIND]: "is not a file that this page can use",
    [StoreResult.DAMAGED]: "is damaged or incomplete",
    [StoreResult.NEWER]: "is from a newer release",
};

/**
 * @param {Store} store
 * @param {string} name Of the download
 */
export function exportFiles(store, name) {
    const zip = /** @type {Uint8Array<ArrayBuffer>} */ (zipSync(Object.fromEntries(store.files())));
    const link = document.createElement("a");
    link.href = URL.createObjectURL(new Blob([zip], { type: "application/zip" }));
    link.download = name;
    link.click();
}

export class Import {
    count = 0;
    changedSettings = false;
    /** @type {string[]} */
    faults = [];
    #module;

    /** @param {Module} module */
    constructor(module) {
        this.#module = module;
    }

    /** @param {File} file */
    async add(file) {
        const isZip = /\.zip$/i.test(file.name);
        if (file.size > (isZip ? MAX_ZIP_MB << 20 : MAX_FILE_BYTES)) {
            this.faults.push(`${file.name} ${isZip ? `is over ${MAX_ZIP_MB} MB` : FAULTS[StoreResult.OTHER_KIND]}.`);
            return;
        }
        const contents = await file.arrayBuffer().catch(() => null);
        if (!contents) this.faults.push(`${file.name} cannot be read. If it is a folder, zip it first.`);
        else if (isZip) this.#addZip(file.name, new Uint8Array(contents));
        else this.#addFile(file.name, new Uint8Array(contents));
    }

    /**
     * @param {string} zipName
     * @param {Uint8Array} bytes
     */
    #addZip(zipName, bytes) {
        let entries = 0;
        /** @type {import("fflate").UnzipFileFilter} */
        const filter = ({ name, size, originalSize }) => {
            if (++entries > MAX_FILES) throw new RangeError();
            if (/(^|[/\\])(\.[^/\\]*)?$/.test(name)) return false; // A folder, or a hidden file
            const fits = Math.max(size, originalSize) <= MAX_FILE_BYTES;
            if (!fits) this.faults.push(`${name} ${FAULTS[StoreResult.OTHER_KIND]}.`);
            return fits;
        };
        let files = {};
        try {
            files = unzipSync(bytes, { filter });
        } catch {
            const fault = entries > MAX_FILES ? `holds over ${MAX_FILES} files` : FAULTS[StoreResult.DAMAGED];
            this.faults.push(`${zipName} ${fault}.`);
        }
        for (const [path, contents] of Object.entries(files)) this.#addFile(path, contents);
    }

    /**
     * @param {string} path
     * @param {Uint8Array} bytes
     */
    #addFile(path, bytes) {
        const name = path.replace(/.*[/\\]/s, "").toLowerCase();
        if (/\.ini(\.txt)?$/.test(name)) return this.#addSettings(path, bytes);
        const result = this.#module.call("importBlob", name, bytes);
        if (result === StoreResult.OK) this.count++;
        else this.faults.push(`${path} ${FAULTS[result]}.`);
    }

    /**
     * @param {string} path
     * @param {Uint8Array} bytes
     */
    #addSettings(path, bytes) {
        const entries = parseSettings(bytes);
        if (entries.some(({ name, value }) => name === "version" && Number(value) > Number(SETTINGS_VERSION))) {
            this.faults.push(`${path} ${FAULTS[StoreResult.NEWER]}.`);
            return;
        }
        const seen = new Set(["version"]);
        const unused = [];
        let taken = false;
        for (const { line, name, value } of entries) {
            const where = `${path}, line ${line}:`;
            if (!name) {
                this.faults.push(`${where} expected “key = value”.`);
            } else if (seen.has(name)) {
                if (name !== "version") this.faults.push(`${where} ${name} is already given.`);
            } else {
                const result = this.#addSetting(name, value);
                if (result === Setting.UNKNOWN) unused.push(name);
                if (result === Setting.REFUSED) this.faults.push(`${where} ${name} cannot be “${value}”.`);
                taken ||= result === Setting.TAKEN;
                seen.add(name);
            }
        }
        if (unused.length > 0) this.faults.push(`${path}: a browser has no use for ${unused.join(", ")}.`);
        this.count += Number(taken);
        this.changedSettings ||= taken;
    }

    /**
     * @param {string} name
     * @param {string} value
     */
    #addSetting(name, value) {
        for (const spelling of spellings(value)) {
            const result = this.#module.call("importSetting", name, spelling);
            if (result !== Setting.REFUSED) return result;
        }
        return Setting.REFUSED;
    }
}
