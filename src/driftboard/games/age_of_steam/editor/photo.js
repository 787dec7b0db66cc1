/** A photo under the board, to trace over. It is kept in this browser and never sent anywhere. */

import { button, byId, el, on, recall, store, toast } from "/static/editor-kit.js";

const KEY = "driftboard.editor.photo";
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

/** @param {() => number[]} frame @returns {() => void} a function that draws the photo again */
export function tracePhoto(frame) {
  /** @type {Record<string, any> | null} */
  let photo = JSON.parse(recall(KEY) ?? "null");

  function draw() {
    byId("photo-fit").hidden = !photo;
    byId("art").setAttribute("opacity", photo?.opacity ?? 1);
    if (!photo) return byId("photo").removeAttribute("href");
    const [left, top, across, down] = frame();
    const [width, height] = [across * photo.width, down * photo.height];
    const transform = `translate(${left + across * (0.5 + photo.x)} ${top + down * (0.5 + photo.y)}) rotate(${photo.turn})`;
    for (const [name, value] of Object.entries({
      href: photo.url,
      x: -width / 2,
      y: -height / 2,
      width,
      height,
      transform,
    })) {
      if (byId("photo").getAttribute(name) !== String(value)) byId("photo").setAttribute(name, value);
    }
  }

  function keep() {
    if (!store(KEY, JSON.stringify(photo)) && photo)
      toast("This browser cannot keep the photo, so it will be gone after a reload.");
  }

  /** @param {Record<string, any> | null} next */
  function show(next) {
    photo = next;
    const sliders = SLIDERS.map(([key, label, min, max]) => {
      const input = (/** @type {any} */ { target }) => {
        if (photo) photo[key] = Number(target.value);
        draw();
      };
      return el(
        "label",
        {},
        label,
        el("input", { type: "range", min, max, step: (max - min) / 720, value: photo?.[key], input, change: keep }),
      );
    });
    byId("photo-fit").replaceChildren(
      ...sliders,
      button("Remove the photo", () => show(null)),
    );
    draw();
    keep();
  }

  on("photo-file", "change", async ({ target }) => {
    if (target.files[0])
      show({
        url: await shrunk(target.files[0]),
        ...Object.fromEntries(SLIDERS.map(([key, , , , usual]) => [key, usual])),
      });
  });
  show(photo);
  return draw;
}
