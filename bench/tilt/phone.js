// A phone in Chromium that tilts to each side in turn, for the tilt benchmark. The page gets sixty
// made-up motion events a second. For the first of each tilt, its time on the wall is printed.
//   node phone.js SERVER_FOLDER [flood]
import { readFileSync } from "node:fs";
import { Agent, request } from "node:https";
import { connect } from "node:net";
import { setTimeout as sleep } from "node:timers/promises";
import { launchChromium } from "../../tests/support/browser.js";

const [folder, floods] = process.argv.slice(2);
const invitation = () => readFileSync(`${folder}/phones/invitation`, "utf8").trim();

/** Runs in the page. The phone lies flat, and turns by at most 500° a second. */
function sense() {
    const PERIOD_MS = 1000 / 60;
    let degrees = 0;
    let lastMs = performance.now();
    window.targetDegrees = 0;
    setInterval(() => {
        const nowMs = performance.now();
        const most = (nowMs - lastMs) / 2;
        const turn = Math.min(Math.max(window.targetDegrees - degrees, -most), most);
        const startMs = degrees === 0 && turn !== 0 ? Date.now() : 0;
        degrees = Math.abs(turn) < most ? window.targetDegrees : degrees + turn;
        const angle = (degrees * Math.PI) / 180;
        const rotationRate = { alpha: 0, beta: (turn * 1000) / (nowMs - lastMs), gamma: 0 };
        const accelerationIncludingGravity = { x: -9.81 * Math.sin(angle), y: 0, z: 9.81 * Math.cos(angle) };
        lastMs = nowMs;
        dispatchEvent(new DeviceMotionEvent("devicemotion", { rotationRate, accelerationIncludingGravity }));
        if (startMs) console.log(String(startMs));
    }, PERIOD_MS);
}

/** A second phone posts as fast as it is answered, and a hundred connections say nothing. */
async function flood() {
    const agent = new Agent({ keepAlive: true, ca: readFileSync(`${folder}/certificate.pem`) });
    /**
     * @param {string | URL} url
     * @returns {Promise<string>}
     */
    const post = (url) =>
        new Promise((resolve) => {
            request(url, { method: "POST", agent, localAddress: "127.0.0.2" }, (reply) => {
                let text = "";
                reply.on("data", (piece) => (text += piece)).on("end", () => resolve(text));
            })
                .on("error", () => resolve(""))
                .end('{"rotation":1}');
        });
    const link = new URL(`/${JSON.parse(await post(`${invitation()}join`)).code}/tilt`, invitation());
    const stall = () =>
        connect({ host: link.hostname, port: Number(link.port), localAddress: "127.0.0.3" })
            .on("error", () => {})
            .on("close", () => setTimeout(stall, 100))
            .resume();
    for (let i = 0; i < 100; i++) stall();
    for (;;) await post(link);
}

const browser = await launchChromium();
process.on("SIGTERM", () => browser.close().then(() => process.exit()));
const page = await browser.newPage({ ignoreHTTPSErrors: true, viewport: { width: 360, height: 700 } });
/** @param {number} degrees */
const tiltTo = (degrees) => page.evaluate((target) => (window.targetDegrees = target), degrees);

await page.goto(invitation());
await page.evaluate(sense);
await page.getByText("In my hands").click();
await page.getByText("Lean right").waitFor();
await tiltTo(10);
await page.getByText("Ride!").waitFor();
page.on("console", (message) => message.type() === "log" && console.log(message.text()));
if (floods) void flood();
for (let side = -1; ; side = -side) {
    await tiltTo(0);
    await sleep(400);
    await tiltTo(side * 10);
    await sleep(200);
}
