// A browser's names for keys, and their USB usage numbers, which the bindings are stored as.

/**
 * @param {string} prefix
 * @param {Iterable<string | number>} endings
 */
const series = (prefix, endings) => Array.from(endings, (ending) => prefix + ending).join(" ");

/** Each run of names counts up from its number. */
const RUNS = {
    4: series("Key", "ABCDEFGHIJKLMNOPQRSTUVWXYZ"),
    30: series("Digit", "1234567890"),
    40: "Enter Escape Backspace Tab Space Minus Equal BracketLeft BracketRight Backslash",
    51: "Semicolon Quote Backquote Comma Period Slash CapsLock",
    72: "Pause Insert Home PageUp Delete End PageDown ArrowRight ArrowLeft ArrowDown ArrowUp",
    84: series("Numpad", ["Divide", "Multiply", "Subtract", "Add", "Enter", ..."1234567890", "Decimal"]),
    100: "IntlBackslash",
    224: "ControlLeft ShiftLeft AltLeft MetaLeft ControlRight ShiftRight AltRight MetaRight",
};

const usages = new Map(
    Object.entries(RUNS).flatMap(([first, names]) => names.split(" ").map((name, i) => [name, Number(first) + i])),
);

/** By place: the letter that a key has been seen to type, in the player's layout. */
const letters = new Map();

/**
 * As input_key in module/input.c takes them.
 * @param {KeyboardEvent} event
 */
export function describeKey({ code, key }) {
    const place = usages.get(code) ?? 0;
    const isLetter = /^[a-z]$/i.test(key);
    if (isLetter) letters.set(place, key);
    // In a layout that is not Latin, a letter key means what it would in the US.
    const ownName = isLetter ? `Key${key.toUpperCase()}` : key;
    const isSign = code.startsWith("Key") && /^[!-~]$/.test(key);
    const meaning = usages.get(ownName) ?? (isSign ? 0 : place);
    const letter = key === "Backspace" ? "\b" : /^[a-z0-9]$/i.test(key) ? key.toLowerCase() : "\0";
    return { place, meaning, letter: letter.charCodeAt(0) };
}

/** @param {number} place */
export function keyName(place) {
    const code = [...usages].find(([, usage]) => usage === place)?.[0];
    const name = letters.get(place) ?? code?.replace(/^(Key|Digit|Arrow)/, "").replace(/(.+)(Left|Right)$/, "$2 $1");
    return name?.toUpperCase();
}
