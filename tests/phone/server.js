// camber-server with its page for phones, on loopback, with its secrets in a temporary folder.
import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { createServer } from "node:net";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";
import { programs, until } from "../support/browser.js";

const script = fileURLToPath(new URL("../../deploy/camber-server", import.meta.url));
const env = {
    ...process.env,
    CAMBER_RELAY: resolve(programs, "camber-relay"),
    ASAN_OPTIONS: "detect_leaks=0", // LeakSanitizer cannot run in a program that has given up root.
    DBUS_SESSION_BUS_ADDRESS: "disabled:",
    DBUS_SYSTEM_BUS_ADDRESS: "disabled:",
    SDL_AUDIO_DRIVER: "dummy",
};

/**
 * Starts a program that ends with this one, and gathers what it prints.
 * @param {string[]} argv
 * @param {Record<string, string>} [moreEnv]
 */
export function launch(argv, moreEnv = {}) {
    const child = spawn("setpriv", ["--pdeathsig", "TERM", ...argv], { env: { ...env, ...moreEnv } });
    const started = { child, lines: /** @type {string[]} */ ([]), errors: "", ended: once(child, "close") };
    createInterface(child.stdout).on("line", (line) => started.lines.push(line));
    child.stderr.on("data", (text) => (started.errors += text));
    return started;
}

async function freePorts() {
    const holders = [0, 1, 2].map(() => createServer().listen(0, "127.0.0.1"));
    await Promise.all(holders.map((holder) => once(holder, "listening")));
    const [broker, relay, phone] = holders.map((holder) => holder.address().port);
    await Promise.all(holders.map((holder) => once(holder.close(), "close")));
    return { broker, relay, phone };
}

export class Server {
    folder = mkdtempSync(join(tmpdir(), "camber party "));
    /** @type {ReturnType<typeof launch>[]} */
    #running = [];

    /**
     * Does not wait.
     * @param {string[]} words
     * @param {Record<string, string>} [moreEnv]
     */
    async launch(words, moreEnv) {
        this.ports ??= await freePorts();
        const ports = Object.entries(this.ports).map(([part, port]) => `--${part}-port=${port}`);
        this.script = launch([script, ...words, "--dir", this.folder, "--bind", "127.0.0.1", ...ports], moreEnv);
        this.#running.push(this.script);
        return this.script;
    }

    /** @param {string[]} options */
    async start(...options) {
        const started = await this.launch(["start", "broker", "relay", "phones", ...options]);
        await until(() => started.child.exitCode !== null || started.lines.at(-1)?.startsWith("Games need"));
        if (started.child.exitCode !== null) throw new Error(started.errors);
        return this;
    }

    /** @param {string[]} words */
    command(...words) {
        return spawnSync(script, [...words, "--dir", this.folder], { env, encoding: "utf8" });
    }

    /** @param {string} name */
    file(name) {
        return join(this.folder, name);
    }

    /** The link in the QR code */
    invitation() {
        return until(() => {
            try {
                return readFileSync(this.file("phones/invitation"), "utf8").trim();
            } catch {
                return "";
            }
        });
    }

    /**
     * Follows a board as a game would. The result gives its last rotation.
     * @param {string} board
     */
    watch(board) {
        const watcher = launch([
            ...[resolve(programs, "camber"), "watch", "--relay", `127.0.0.1:${this.ports.relay}`],
            ...["--secret-file", this.file("games.secret"), "--board", board],
        ]);
        this.#running.push(watcher);
        const rotation = () => JSON.parse(watcher.lines.at(-1) ?? "{}").rotation;
        return { rotation, lines: watcher.lines };
    }

    async stop() {
        for (const { child, ended } of this.#running.splice(0)) {
            child.kill();
            await ended;
        }
    }

    async remove() {
        await this.stop();
        rmSync(this.folder, { recursive: true });
    }
}
