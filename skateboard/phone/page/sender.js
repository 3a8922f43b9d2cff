// Sends tilt messages as plain requests, since iOS opens no WebSocket to a host whose certificate
// it has only been told to accept. One is under way at a time, and only the newest waits, so that
// they arrive in order and none is stale.

const PATIENCE_MS = 1000;
const PAUSE_MS = 100; // After a failure
const SHORTEST_GAP_MS = 5; // The server's limit is one in 4 ms.
const FORBIDDEN = 403;

export class Sender {
    #sequence = 0;
    #isBusy = false;
    #offeredMs = -Infinity;
    /** @type {string | null} */
    #waiting = null;
    #report;

    /** @param {(outcome: "sent" | "lost" | "withdrawn") => void} report */
    constructor(report) {
        this.#report = report;
    }

    /**
     * @param {number} degrees
     * @param {number} timeMs
     */
    offer(degrees, timeMs) {
        if (timeMs - this.#offeredMs < SHORTEST_GAP_MS) return;
        this.#offeredMs = timeMs;
        this.#waiting = JSON.stringify({
            rotation: Number(degrees.toFixed(2)),
            sequence: this.#sequence++,
            time_ms: Math.round(timeMs),
        });
        if (!this.#isBusy) void this.#drain();
    }

    async #drain() {
        this.#isBusy = true;
        while (this.#waiting) {
            const body = this.#waiting;
            this.#waiting = null;
            const signal = AbortSignal.timeout(PATIENCE_MS);
            const reply = await fetch("tilt", { method: "POST", body, signal }).catch(() => null);
            this.#report(reply?.ok ? "sent" : reply?.status === FORBIDDEN ? "withdrawn" : "lost");
            if (!reply?.ok) await new Promise((resume) => setTimeout(resume, PAUSE_MS));
        }
        this.#isBusy = false;
    }
}
