// camber-server party: the server and a real window, which start and stop together.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { once } from "node:events";
import { rmSync } from "node:fs";
import { connect } from "node:net";
import { after, afterEach, test } from "node:test";
import { until } from "../support/browser.js";
import { launch, Server } from "./server.js";

const server = new Server();
const display = launch(["Xvfb", "-noreset", "-displayfd", "1", "-screen", "0", "800x600x24", "-nolisten", "tcp"]);
const env = { SDL_VIDEO_DRIVER: "x11", XDG_DATA_HOME: server.file("player") };

afterEach(() => server.stop());
after(async () => {
    await server.remove();
    display.child.kill();
});

/** @param {string[]} words */
async function openParty(...words) {
    const DISPLAY = `:${await until(() => display.lines[0])}`;
    const party = await server.launch(["party", ...words, "--size", "640x480"], { ...env, DISPLAY });
    const scan = () =>
        spawnSync("sh", ["-c", "import -window root screen.pgm && zbarimg --nodbus --raw -q screen.pgm"], {
            cwd: server.folder,
            env: { ...process.env, DISPLAY },
            encoding: "utf8",
        }).stdout.trim();
    const showsInvitation = () => until(async () => scan() === (await server.invitation()));
    await until(() => party.lines.at(-1)?.startsWith("Games need"));
    return { party, showsInvitation };
}

/** @param {number} port */
async function isOpen(port) {
    const socket = connect(port, "127.0.0.1");
    const connects = await once(socket, "connect").then(Boolean, () => false);
    socket.destroy();
    return connects;
}

const allClosed = async () => !(await Promise.all(Object.values(server.ports).map(isOpen))).includes(true);

test("the window shows each new invitation, and Ctrl-C ends everything", async () => {
    const { party, showsInvitation } = await openParty();
    await showsInvitation();
    rmSync(server.file("phones/invitation"));
    await showsInvitation();
    party.child.kill("SIGINT");
    assert.deepEqual(await party.ended, [0, null]);
    assert.ok(await allClosed());
    assert.equal(spawnSync("grep", ["-rs", "games.secret", env.XDG_DATA_HOME]).stdout.length, 0);
});

test("a game waits for its first rider behind the code, and does not outlive a killed party", async () => {
    const { party, showsInvitation } = await openParty("slope");
    await showsInvitation();
    party.child.kill("SIGKILL");
    await party.ended; // When the last program has let go of its output
    await until(allClosed);
});

test("the game's end is the party's, with its status", async () => {
    const played = await server.launch(["party", "race", "--headless", "--frames=5", "--seed", "3"], env);
    assert.deepEqual(await played.ended, [0, null]);
    assert.equal(JSON.parse(played.lines.at(-1)).ticks, 5);
    assert.ok(await allClosed());

    const mistyped = await server.launch(["party", "race", "--sede", "3"], env);
    assert.deepEqual(await mistyped.ended, [2, null]);
    assert.match(mistyped.errors, /--sede/);
    assert.match(server.command("party", "chess").stderr, /race or slope/);
});
