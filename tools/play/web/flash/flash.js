// Lists the boards, and says plainly why one cannot be flashed.
import { element } from "../../../../platforms/web/page/elements.js";

/** @type {{image: string, name: string, about: string, present: boolean}[]} */
// @ts-expect-error ../site.js defines it.
const boards = BOARDS; // eslint-disable-line no-undef

function browserObstacle() {
    if (!isSecureContext) return "A browser reaches USB only from a page that came over HTTPS, or from localhost.";
    if (!("serial" in navigator)) {
        return "This browser cannot flash a board, as it has no Web Serial. Use Chrome or Edge on a computer.";
    }
    return "";
}

const ABSENT = "This site was built without firmware images. Run firmware/build, and then scripts/web again.";
const obstacle = browserObstacle();
element("obstacle").textContent = [obstacle, boards.some((board) => board.present) ? "" : ABSENT].join(" ").trim();
element("obstacle").hidden = !element("obstacle").textContent;

for (const { image, name, about, present } of boards) {
    const row = document.importNode(/** @type {HTMLTemplateElement} */ (element("board")).content, true);
    row.querySelector("b")?.append(name);
    row.querySelector("small")?.append(about);
    const button = row.querySelector("esp-web-install-button");
    button?.setAttribute("manifest", `${image}.json`);
    if (!present) button?.replaceWith("No\u00a0image");
    else if (obstacle) button?.remove();
    element("boards").append(row);
}
