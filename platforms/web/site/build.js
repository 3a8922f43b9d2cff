// Puts a site together, for scripts/web:  node build.js GAME_FOLDER WASM_FOLDER FIRMWARE_FOLDER SITE
import { createHash } from "node:crypto";
import { copyFileSync, existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { pathToFileURL } from "node:url";
import { buildSync } from "esbuild";

const PAGE = "platforms/web/page";
const [gameFolder, wasmFolder, firmwareFolder, site] = process.argv.slice(2);

/**
 * @param {string} entry
 * @param {string} file
 * @param {Record<string, string>} [define]
 */
function bundle(entry, file, define) {
    const outfile = join(site, file);
    buildSync({ entryPoints: [entry], outfile, define, bundle: true, minify: true, target: "es2022" });
}

/** @param {string} text */
const sha256 = (text) => createHash("sha256").update(text).digest("base64url");

/** @param {string} title */
function writeManifest(title) {
    const manifest = {
        name: title,
        start_url: ".",
        display: "fullscreen",
        background_color: "#10122c",
        theme_color: "#10122c",
        icons: [
            { src: "icon.png", sizes: "192x192", type: "image/png" },
            { src: "icon.svg", sizes: "any", type: "image/svg+xml" },
        ],
    };
    writeFileSync(join(site, "manifest.json"), JSON.stringify(manifest));
}

/** Every file so far, with a hash of what it holds. */
function hashFiles() {
    return Object.fromEntries(readdirSync(site).map((file) => [file, sha256(readFileSync(join(site, file), "hex"))]));
}

async function build() {
    const modules = readdirSync(wasmFolder).filter((file) => file.endsWith(".wasm"));
    if (modules.length !== 1) throw new Error(`${gameFolder} must make one executable, not ${modules.length}`);
    const name = basename(modules[0], ".wasm");
    const title = name[0].toUpperCase() + name.slice(1);
    const ownPage = join(gameFolder, "page.js");
    const ownSite = join(gameFolder, "site.js");

    rmSync(site, { recursive: true, force: true });
    mkdirSync(site, { recursive: true });
    copyFileSync(join(wasmFolder, modules[0]), join(site, "game.wasm"));
    copyFileSync("packaging/camber.svg", join(site, "icon.svg"));
    copyFileSync(`${PAGE}/icon.png`, join(site, "icon.png"));
    bundle(existsSync(ownPage) ? ownPage : `${PAGE}/main.js`, "page.js");
    bundle(`${PAGE}/sound_queue.js`, "sound_queue.js");
    bundle(`${PAGE}/page.css`, "page.css");
    writeManifest(title);

    // With the release in their addresses, a browser's own cache cannot mix two releases' files.
    const html = readFileSync(`${PAGE}/index.html`, "utf8").replaceAll("@TITLE@", title).replaceAll("@NAME@", name);
    const release = sha256(JSON.stringify(hashFiles()) + html).slice(0, 12);
    writeFileSync(join(site, "index.html"), html.replaceAll("@RELEASE@", release));
    bundle(`${PAGE}/service_worker.js`, "service_worker.js", {
        SITE: JSON.stringify({ release, files: readdirSync(site) }),
    });

    const licences = ["LICENSE", "node_modules/fflate/LICENSE"].map((file) => readFileSync(file, "utf8"));
    writeFileSync(join(site, "licences.txt"), licences.join("\n\nfflate, in page.js:\n\n"));
    if (existsSync(ownSite)) (await import(pathToFileURL(ownSite).href)).addToSite(site, firmwareFolder, bundle);
}

try {
    await build();
    console.error(`The site is in ${site}`);
} catch (error) {
    console.error(`scripts/web: ${/** @type {Error} */ (error).message}`);
    process.exitCode = 1;
}
