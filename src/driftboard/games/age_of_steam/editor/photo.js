/** A photo under the board, to trace over. It is kept in this browser and never sent anywhere. */

import { button, byId, el, newId, on, parsed, recall, store } from "/static/editor-kit.js";

const LONGEST_SIDE = 1600;
/** @type {[string, string, number, number, number][]} key, label, lowest, highest, usual */
const SLIDERS = [
  ["opacity", "Board opacity", 0, 1, 0.5],
  ["width", "Width", 0.3, 2, 1],
  ["height", "Height", 0.3, 2, 1],
  ["x", "Across", -0.5, 0.5, 0],
  ["y", "Down", -0.5, 0.5, 0],
  ["turn", "Turn", -180, 180, 0],
];

/** @param {File} file */
async function shrunk(file) {
  const bitmap = await createImageBitmap(file).catch(() =>
    Promise.reject(new Error(`${file.name} is not a picture that this browser can read.`)),
  );
  const scale = Math.min(1, LONGEST_SIDE / Math.max(bitmap.width, bitmap.height));
  const canvas = el("canvas", { width: Math.ceil(bitmap.width * scale), height: Math.ceil(bitmap.height * scale) });
  canvas.getContext("2d")?.drawImage(bitmap, 0, 0, canvas.width, canvas.height);
  return canvas.toDataURL("image/jpeg", 0.8);
}

/** @param {import("/static/editor-kit.js").Shelf} shelf @returns {(frame: number[]) => void} a function that draws the photo again */
export function tracePhoto(shelf) {
  let loaded = { key: "", url: "" };
  /** @type {Set<string>} */
  const unkept = new Set();

  /** @param {Record<string, any> | null} photo */
  function lay(photo) {
    const old = shelf.draft.kept.photo;
    shelf.draft.update({ photo });
    shelf.release(old);
  }

  const sliders = SLIDERS.map(([key, , min, max]) => {
    const input = (/** @type {any} */ { target }) =>
      shelf.draft.update({ photo: { ...shelf.draft.kept.photo, [key]: Number(target.value) } });
    return el("input", { type: "range", name: key, min, max, step: (max - min) / 720, input });
  });
  byId("photo-fit").append(
    ...sliders.map((slider, n) => el("label", {}, SLIDERS[n][1], slider)),
    button("Remove the photo", () => lay(null)),
  );

  on("photo-file", "change", async ({ target }) => {
    if (!target.files[0]) return;
    const url = await shrunk(target.files[0]).finally(() => (target.value = ""));
    const key = `driftboard.photo.${newId()}`; // a picture never changes, so copies of a draft share it
    lay(null);
    if (!store(key, JSON.stringify({ url }))) unkept.add(key);
    lay({ key, ...Object.fromEntries(SLIDERS.map(([name, , , , usual]) => [name, usual])) });
  });

  return ([left, top, across, down]) => {
    const { photo } = shelf.draft.kept;
    if (photo && photo.key !== loaded.key) loaded = { key: photo.key, url: parsed(recall(photo.key))?.url };
    const shown = photo && loaded.url;
    byId("photo-fit").hidden = !shown;
    byId("photo-unkept").hidden = !unkept.has(photo?.key);
    byId("art").setAttribute("opacity", shown ? photo.opacity : 1);
    if (!shown) return byId("photo").removeAttribute("href");
    for (const slider of sliders) slider.value = photo[slider.name];
    const [width, height] = [across * photo.width, down * photo.height];
    const transform = `translate(${left + across * (0.5 + photo.x)} ${top + down * (0.5 + photo.y)}) rotate(${photo.turn})`;
    const attributes = { href: loaded.url, x: -width / 2, y: -height / 2, width, height, transform };
    for (const [name, value] of Object.entries(attributes)) {
      if (byId("photo").getAttribute(name) !== String(value)) byId("photo").setAttribute(name, String(value));
    }
  };
}
