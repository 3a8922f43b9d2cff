// Serves a site to this machine alone, for scripts/web:  node serve.js SITE PORT
import { context } from "esbuild";

const [site, port] = process.argv.slice(2);
const server = await context({});
try {
    const served = await server.serve({ servedir: site, host: "127.0.0.1", port: Number(port) || undefined });
    console.log(`Open http://127.0.0.1:${served.port}/ in a browser. Ctrl+C stops the server.`);
} catch (error) {
    console.error(`scripts/web: ${/** @type {Error} */ (error).message}`);
    process.exit(1);
}
