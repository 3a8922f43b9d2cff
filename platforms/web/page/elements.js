// The page's few pieces of HTML: a message and a dialog. Whatever they are given stays text.

const MESSAGE_MS = 4000;
const MESSAGE_MS_A_LETTER = 60;

/** @param {string} id */
export const element = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

let messageTimer = 0;

/**
 * Shows a message over the picture, in place of any earlier one.
 * @param {string} text
 * @param {boolean} [lasts] Otherwise it goes once there has been time to read it.
 */
export function tell(text, lasts = false) {
    element("message").textContent = text;
    clearTimeout(messageTimer);
    if (text && !lasts) messageTimer = setTimeout(() => tell(""), MESSAGE_MS + MESSAGE_MS_A_LETTER * text.length);
}

/**
 * @typedef {object} Row
 * @property {string} label
 * @property {string} [about]
 * @property {string} [button]
 * @property {() => unknown} [action] The dialog closes first.
 * @property {string} [field] A text to copy
 */

export const dialog = () => /** @type {HTMLDialogElement} */ (element("dialog"));

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {...(string | Node)} children
 */
function make(tag, ...children) {
    const made = document.createElement(tag);
    made.append(...children);
    return made;
}

/** @param {Row} row */
function makeRow({ label, about = "", button, action, field }) {
    const row = make("li", make("span", make("b", label), make("small", about)));
    if (field) {
        const input = Object.assign(make("input"), { value: field, readOnly: true, ariaLabel: label });
        input.onfocus = () => input.select();
        row.append(input);
    }
    if (button) {
        const control = Object.assign(make("button", button), { ariaLabel: `${button}: ${label}` });
        control.onclick = () => {
            dialog().close();
            action?.();
        };
        row.append(control);
    }
    return row;
}

/**
 * @param {string} heading
 * @param {Row[]} rows
 */
export function openDialog(heading, rows) {
    element("heading").textContent = heading;
    element("rows").replaceChildren(...rows.map(makeRow));
    element("close").onclick = () => dialog().close();
    if (!dialog().open) dialog().showModal();
    element("rows").querySelector("button")?.focus();
}
