// The site, and a scratch folder, for all the tests of one file.
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, afterEach } from "node:test";
import { Site } from "./site.js";

export const site = await Site.start();
export const scratch = mkdtempSync(join(tmpdir(), "camber-web-"));

afterEach(() => site.reset());
after(async () => {
    await site.close();
    rmSync(scratch, { recursive: true });
});
