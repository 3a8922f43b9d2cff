// The files of the desktop's data folder, in localStorage: one item each, and one character a byte.
import { tell } from "./elements.js";
import { formatSettings, parseSettings } from "./settings_text.js";

export const SETTINGS_FILE = "settings.ini";

const DENIED = "This browser does not let the page save. You can play, and Export under More keeps your records.";
const FULL = "Cannot save: this site's storage is full. You can play, and Export under More keeps your records.";

/** @param {Uint8Array} bytes */
export const toCharacters = (bytes) => Array.from(bytes, (byte) => String.fromCharCode(byte)).join("");

/** @param {string} characters */
export const toBytes = (characters) => Uint8Array.from(characters, (character) => character.charCodeAt(0));

/** A browser that denies storage throws at the mere mention of it. */
function openStorage() {
    try {
        return localStorage;
    } catch {
        return null;
    }
}

export class Store {
    #storage = openStorage();
    #prefix;
    /** @type {Map<string, Uint8Array>} What could not be written, for an export to rescue */
    #unsaved = new Map();
    /** @type {Map<string, string>} */
    #unsavedSettings = new Map();

    /**
     * @param {string} name Of the app, since other pages may share the origin
     * @param {() => void} onChange Another tab has written a file.
     */
    constructor(name, onChange) {
        this.#prefix = `${name}/`;
        if (!this.#storage) tell(DENIED);
        addEventListener("storage", ({ key, newValue }) => {
            if (key?.startsWith(this.#prefix) && newValue != null) onChange();
        });
    }

    /** @param {string} file */
    read(file) {
        const characters = this.#storage?.getItem(this.#prefix + file);
        return characters == null ? null : toBytes(characters);
    }

    /**
     * @param {string} file
     * @param {Uint8Array} bytes
     */
    write(file, bytes) {
        const wasFailing = this.#unsaved.size > 0;
        const written = this.#put(file, bytes);
        if (written) this.#unsaved.delete(file);
        else this.#unsaved.set(file, bytes.slice());
        if (!written && !wasFailing) tell(this.#storage ? FULL : DENIED);
        if (wasFailing && this.#unsaved.size === 0) tell("Saved.");
        return written;
    }

    /**
     * @param {string} file
     * @param {Uint8Array} bytes
     */
    #put(file, bytes) {
        try {
            this.#storage?.setItem(this.#prefix + file, toCharacters(bytes));
            return this.#storage != null;
        } catch {
            return false;
        }
    }

    get isFailing() {
        return this.#unsaved.size > 0;
    }

    /** Every file, saved or not. */
    files() {
        const keys = Object.keys(this.#storage ?? {}).filter((key) => key.startsWith(this.#prefix));
        const names = keys.map((key) => key.slice(this.#prefix.length)).sort();
        return new Map([
            ...names.map((file) => /** @type {const} */ ([file, this.read(file) ?? new Uint8Array()])),
            ...this.#unsaved,
        ]);
    }

    /** They are read afresh each time, so that another tab's changes stay. */
    settings() {
        const entries = parseSettings(this.read(SETTINGS_FILE) ?? new Uint8Array());
        const stored = entries.map(({ name, value }) => /** @type {const} */ ([name, value]));
        return new Map([...stored.filter(([name]) => name), ...this.#unsavedSettings]);
    }

    /**
     * @param {string} name
     * @param {string} value
     */
    writeSetting(name, value) {
        this.#unsavedSettings.set(name, value);
        this.retrySettings();
    }

    retrySettings() {
        if (this.#unsavedSettings.size > 0 && this.write(SETTINGS_FILE, formatSettings(this.settings()))) {
            this.#unsavedSettings.clear();
        }
    }
}
