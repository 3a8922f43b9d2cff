// settings.ini, in the dialect that the desktop reads and writes.

export const SETTINGS_VERSION = "1";

/** A value in quotes may hold # and ; and so may a bare one, before a digit. */
const PAIR = /^([^=:#;]+)[=:]\s*(?:"(.*?)"|'(.*?)'|((?:[^#;]|#(?=\d))*?))\s*(?:(?:;|#(?!\d)).*)?$/;
const NOTHING = /^(?:$|[#;[])/;
const LONGEST_LINE = 2000; // The pattern's time grows faster than the line.

/** @param {Uint8Array} bytes */
function decode(bytes) {
    const encoding = bytes[0] === 0xff ? "utf-16le" : bytes[0] === 0xfe ? "utf-16be" : "utf-8";
    return new TextDecoder(encoding).decode(bytes);
}

/**
 * @param {Uint8Array} bytes
 * @returns {{line: number, name: string, value: string}[]} A line that is no pair has no name.
 */
export function parseSettings(bytes) {
    const lines = decode(bytes).split(/\r{0,2}\n|\r/);
    return lines.flatMap((text, index) => {
        if (NOTHING.test(text.trim())) return [];
        const [, key = "", ...values] = PAIR.exec(text.trim().replace(/\s{4,}/g, " ").slice(0, LONGEST_LINE)) ?? [];
        const name = key.trim().toLowerCase().replace(/[\s-]+/g, "_");
        return [{ line: index + 1, name, value: values.find((value) => value != null) ?? "" }];
    });
}

/** @param {Map<string, string>} settings */
export function formatSettings(settings) {
    const pairs = [...new Map([["version", SETTINGS_VERSION], ...settings])];
    const lines = pairs.map(([name, value]) => `${name} = ${/[\s#;"']/.test(value) ? `"${value}"` : value}\n`);
    return new TextEncoder().encode(lines.join(""));
}

/**
 * The ways in which the game might spell what a person has typed.
 * @param {string} value
 */
export function spellings(value) {
    const word = value.toLowerCase();
    const answer = /^(on|true|1)$/.test(word) ? "yes" : /^(off|false|0)$/.test(word) ? "no" : word;
    return [value, word, answer, value && String(Number(value))];
}
