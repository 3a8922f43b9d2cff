// Keeps one whole release of the site, so that it opens at once and with no network.

/**
 * TypeScript's own types for a worker cannot share a project with those for a page.
 * @typedef {{request: Request, waitUntil(work: Promise<void>): void, respondWith(reply: Promise<Response>): void}} WorkerEvent
 * @typedef {object} WorkerScope
 * @property {ServiceWorkerRegistration} registration
 * @property {{claim(): Promise<void>}} clients
 * @property {() => Promise<void>} skipWaiting
 * @property {(type: string, listener: (event: WorkerEvent) => void) => void} addEventListener
 */
const worker = /** @type {WorkerScope} */ (/** @type {unknown} */ (self));

/** @type {{release: string, files: string[]}} */
// @ts-expect-error site/build.js defines it.
const { release, files } = SITE; // eslint-disable-line no-undef

// Other sites may share the origin, and with it the caches.
const scope = worker.registration.scope;
const cacheName = `${scope} ${release}`;

/** It fails, and the old release stays, unless every file arrives and the page is of this release. */
async function install() {
    const cache = await caches.open(cacheName);
    await cache.addAll(files.map((file) => new Request(`${file}?${release}`, { cache: "reload" })));
    const page = await cache.match("index.html", { ignoreSearch: true });
    if (!(await page?.text())?.includes(release)) throw new Error("the server is between two releases");
    await worker.skipWaiting();
}

async function activate() {
    const old = (await caches.keys()).filter((name) => name.startsWith(`${scope} `) && name !== cacheName);
    await Promise.all(old.map((name) => caches.delete(name)));
    await worker.clients.claim();
}

/**
 * @param {string} file
 * @param {Request} request
 */
async function answer(file, request) {
    const kept = await caches.match(file, { cacheName, ignoreSearch: true });
    // A copy, since a page may not be answered with what came through a redirection.
    return kept ? new Response(kept.body, kept) : fetch(request);
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(activate()));
worker.addEventListener("fetch", (event) => {
    const { origin, pathname } = new URL(event.request.url);
    const file = (origin + pathname).replace(scope, "") || "index.html";
    if (files.includes(file)) event.respondWith(answer(file, event.request));
});

export {};
