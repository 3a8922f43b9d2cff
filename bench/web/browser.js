// The browser's half of main.c. Prints the mean ms to draw a frame, and then to hand it to the canvas.
//   node browser.js GAME FIRST_SEED VIEWS TICKS TRIES FRAMES_A_TRY
import { Site } from "../../tests/web/site.js";

const game = process.argv[2];
const [firstSeed, views, ticks, tries, framesATry] = process.argv.slice(3).map(Number);

/**
 * Runs in the page. A try is several frames, since the page's clock counts in tenths of a ms.
 * @param {[number, number]} counts
 */
async function measure([tries, framesATry]) {
    /** @param {() => void} work */
    async function bestMs(work) {
        let best = Infinity;
        for (let i = 0; i < tries; i++) {
            await new Promise((next) => setTimeout(next));
            const start = performance.now();
            for (let frame = 0; frame < framesATry; frame++) work();
            best = Math.min(best, (performance.now() - start) / framesATry);
        }
        return best;
    }
    const context = document.querySelector("canvas").getContext("2d");
    const put = context.putImageData.bind(context);
    let picture;
    context.putImageData = (drawn) => (picture = drawn);
    await bestMs(window.app.draw); // Until the optimising compiler has caught up
    return [await bestMs(window.app.draw), await bestMs(() => put(picture, 0, 0))];
}

const site = await Site.start();
const visitor = await site.visitor({ viewport: { width: 1920, height: 1080 } });
let means = [0, 0];
for (let view = 0; view < views; view++) {
    const page = await site.open(`?game=${game}&autopilot&seed=${(firstSeed + view) >>> 0}&frames=${ticks}`, visitor);
    const times = await page.evaluate(measure, [tries, framesATry]);
    means = means.map((mean, i) => mean + times[i] / views);
    await page.close();
}
await site.close();
console.log(means.join("\n"));
