// What reaches the speaker, measured on the browser's own audio thread.
import assert from "node:assert/strict";
import { test } from "node:test";
import { until } from "../support/browser.js";
import { site } from "./suite.js";

const RACE = "?game=race&seed=7&autopilot";
const SMALL = { viewport: { width: 320, height: 240 }, realTime: true };

/**
 * Runs in the page. Notes how loud the game's sound is, and puts a slow tone in its place, in which
 * a lost, repeated or cut piece is a step.
 */
function listen() {
    Object.assign(window, { loudest: 0, heard: { frames: 0, peak: 0, step: 0, gaps: 0 } });
    let sent = 0;
    const { postMessage } = MessagePort.prototype;
    MessagePort.prototype.postMessage = function (piece, transfer) {
        piece.samples?.forEach((sample, i) => {
            window.loudest = Math.max(window.loudest, sample);
            piece.samples[i] = 24000 + 8000 * Math.sin((sent++ >> 1) / 100);
        });
        postMessage.call(this, piece, transfer);
    };
    const meter = `registerProcessor("meter", class extends AudioWorkletProcessor {
        heard = { frames: 0, peak: 0, step: 0, gaps: 0 };
        process([[left = []]]) {
            for (const level of left) {
                const { heard, last = level } = this;
                heard.frames += level > 0;
                heard.gaps += last > 0 && level === 0;
                heard.peak = Math.max(heard.peak, level);
                heard.step = Math.max(heard.step, Math.abs(level - last));
                this.last = level;
            }
            if (currentFrame % 2048 === 0) this.port.postMessage(this.heard);
            return true;
        }
    })`;
    const { connect } = AudioNode.prototype;
    AudioNode.prototype.connect = async function (destination) {
        window.output = this;
        connect.call(this, destination);
        if (!this.context.audioWorklet) return;
        await this.context.audioWorklet.addModule(URL.createObjectURL(new Blob([meter], { type: "text/javascript" })));
        const node = new AudioWorkletNode(this.context, "meter");
        node.port.onmessage = ({ data }) => (window.heard = data);
        connect.call(this, node);
        connect.call(node, destination);
    };
}

test("sound starts with the first key, has no click even through a stall, and rests when muted", async () => {
    const visitor = await site.visitor(SMALL);
    await visitor.addInitScript(listen);
    const page = await site.open(RACE, visitor);
    const heard = () => page.evaluate(() => window.heard);
    async function hearASecond() {
        const { frames } = await heard();
        await until(async () => (await heard()).frames > frames + 48000);
    }
    await page.keyboard.press("KeyX");
    await hearASecond();
    await page.evaluate(() => {
        for (const end = performance.now() + 600; performance.now() < end; );
    });
    await hearASecond();
    await page.keyboard.press("KeyM");
    await until(() => page.evaluate(() => window.output.context.state === "suspended"));

    const { peak, step, gaps } = await heard();
    assert.ok((await page.evaluate(() => window.loudest)) > 1000);
    assert.ok(peak > 0.95 && gaps >= 2, JSON.stringify({ peak, gaps }));
    assert.ok(step < 0.01, `a step of ${step}`);
});

test("there is sound without an audio thread, as over plain HTTP", async () => {
    const visitor = await site.visitor(SMALL);
    await visitor.addInitScript(listen);
    await visitor.addInitScript(() => delete BaseAudioContext.prototype.audioWorklet);
    const page = await site.open(RACE, visitor);
    await page.keyboard.press("KeyX");
    await until(() => page.evaluate(() => window.output != null));
    await page.evaluate(() =>
        window.output.addEventListener("audioprocess", ({ outputBuffer }) => {
            window.loudest = Math.max(window.loudest, ...outputBuffer.getChannelData(1));
        }),
    );
    await until(() => page.evaluate(() => window.loudest > 0.03));
});
