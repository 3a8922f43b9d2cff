// The WebAssembly module, and the texts and bytes that pass in and out of its memory.

/**
 * What module/*.c marks with EXPORTED. A boolean comes back as 0 or 1.
 * @typedef {Record<string, (...values: (number | boolean)[]) => number>} Exports
 */

/** As in module/web.c */
export const State = { PLAYING: 1, SILENT: 2, STALE: 4, PANEL: 8, HEADLESS: 16 };

/** As StoreResult in store/envelope.h */
export const StoreResult = { OK: 0, OTHER_KIND: 1, DAMAGED: 2, NEWER: 3 };

const STANDARD_ERROR = 2;
const WASI_UNSUPPORTED = 52;

export class Module {
    /** @type {Exports} */
    exports = {};
    /** The last line that it has printed on standard error */
    complaint = "";
    #memory = new WebAssembly.Memory({ initial: 0 });
    #unfinishedLine = "";

    /**
     * @param {string} address
     * @param {WebAssembly.ModuleImports} page What module/page.h declares
     */
    async load(address, page) {
        const reply = await fetch(address);
        if (!reply.ok) throw new Error(`the server answered ${reply.status} for game.wasm`);
        // C's library can print, and do nothing else.
        const system = new Proxy({}, { get: (_, name) => (name === "fd_write" ? this.#print : () => WASI_UNSUPPORTED) });
        // Not instantiateStreaming, which fails on a server that does not know the type of .wasm.
        const imports = { page, wasi_snapshot_preview1: system };
        const { instance } = await WebAssembly.instantiate(await reply.arrayBuffer(), imports);
        this.exports = /** @type {Exports} */ (instance.exports);
        this.#memory = /** @type {WebAssembly.Memory} */ (instance.exports.memory);
        return instance;
    }

    /** It is replaced whenever the memory grows. */
    get buffer() {
        return this.#memory.buffer;
    }

    /**
     * @param {number} address
     * @param {number} [size]
     */
    bytes(address, size) {
        return new Uint8Array(this.buffer, address, size);
    }

    /** @param {number} address */
    text(address) {
        return new TextDecoder().decode(this.bytes(address, this.bytes(address).indexOf(0)));
    }

    /**
     * @param {string | null | undefined} text
     * @param {number} address
     * @param {number} size
     * @returns {boolean} Whether there was a text
     */
    putText(text, address, size) {
        const { written } = new TextEncoder().encodeInto(text ?? "", this.bytes(address, size - 1));
        this.bytes(address)[written] = 0;
        return text != null;
    }

    /**
     * Calls an export. A text passes as a C string, and bytes as their address and then their size.
     * @param {string} name
     * @param {...(string | Uint8Array)} values
     */
    call(name, ...values) {
        /** @type {number[]} */
        const addresses = [];
        const numbers = values.flatMap((value) => {
            const bytes = typeof value === "string" ? new TextEncoder().encode(`${value}\0`) : value;
            const address = this.exports.allocate(bytes.length);
            this.bytes(address).set(bytes);
            addresses.push(address);
            return typeof value === "string" ? [address] : [address, bytes.length];
        });
        const result = this.exports[name](...numbers);
        addresses.forEach((address) => this.exports.release(address));
        return result;
    }

    /** @type {(stream: number, pieces: number, count: number, writtenAt: number) => number} */
    #print = (stream, pieces, count, writtenAt) => {
        const places = new Uint32Array(this.buffer, pieces, 2 * count);
        let written = 0;
        for (let i = 0; i < places.length; i += 2) {
            this.#unfinishedLine += new TextDecoder().decode(this.bytes(places[i], places[i + 1]));
            written += places[i + 1];
        }
        new Uint32Array(this.buffer, writtenAt, 1)[0] = written;
        const lines = this.#unfinishedLine.split("\n");
        this.#unfinishedLine = lines.pop() ?? "";
        for (const line of lines) {
            console.log(line);
            if (stream === STANDARD_ERROR) this.complaint = line;
        }
        return 0;
    };
}
