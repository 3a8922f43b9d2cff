// Has service_worker.js keep the site, and takes up each new release.
import { tell } from "./elements.js";

export function workOffline() {
    if (!("serviceWorker" in navigator)) return;
    let touched = false;
    for (const type of ["keydown", "pointerdown", "gamepadconnected"]) {
        addEventListener(type, () => (touched = true), { once: true, capture: true });
    }
    const hadWorker = navigator.serviceWorker.controller != null;
    navigator.serviceWorker.addEventListener("controllerchange", () => {
        if (hadWorker && touched) tell("A new release is ready. It starts when you next open the page.");
        else if (hadWorker) location.reload();
    });
    // Where this is refused, as it is with storage denied, the site simply needs its server.
    navigator.serviceWorker
        .register("service_worker.js", { updateViaCache: "none" })
        .then((registration) => registration.update())
        .catch(() => {});
}
